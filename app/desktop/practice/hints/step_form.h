#pragma once

#include "core/sudoku/hints.h"

namespace sudoduel {

/// Techniques of one form rest on the same argument, so they are told and drawn alike.
enum class StepForm : std::uint8_t {
    Intersection,
    NakedSubset,
    HiddenSubset,
    Fish,
    XyzWing,
    Colouring,
    UniqueRectangle,
    HiddenRectangle,
    BugPlusOne,
    SueDeCoq,
    AlsXz,
    AlsXyWing,
    RemotePair,
    Chain,
};

StepForm formOf(Technique technique);

/// A chain is walked one strong link at a time, together with the weak link that leads to it.
constexpr int stageOfLink(std::size_t index)
{
    return static_cast<int>((index + 1) / 2);
}

/// An argument is walked one constraint at a time, together with what that leaves in the cell.
inline bool beginsStage(const Reason &reason)
{
    return reason.by || reason.kind == deduction::Inference::Kind::Suppose;
}

} // namespace sudoduel
