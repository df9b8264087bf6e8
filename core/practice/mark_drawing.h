#pragma once

#include "core/sudoku/candidates.h"

#include <span>
#include <vector>

namespace sudoduel {

/// The colour of a single mark. Two pairs are what multi-colouring takes.
enum class Tint : std::uint8_t { None, Green, Blue, Violet, Red };
constexpr int tintCount = 5;

enum class LinkKind : std::uint8_t { None, Strong, Weak };
constexpr int linkKindCount = 3;

struct TintedMark
{
    Candidate mark;
    Tint tint = Tint::None;

    bool operator==(const TintedMark &) const = default;
};

/// It has no direction.
struct MarkLink
{
    Candidate from;
    Candidate to;
    LinkKind kind = LinkKind::None;

    bool operator==(const MarkLink &) const = default;
};

/// The tints and links that a player has drawn on a Sudoku's marks. They are claims, and nothing checks them.
class MarkDrawing
{
public:
    static constexpr int mostLinks = 200;

    /// What to set to make one drawing into another.
    struct Changes
    {
        std::vector<TintedMark> tints;
        std::vector<MarkLink> links;

        bool empty() const { return tints.empty() && links.empty(); }
    };

    Tint tintOf(Candidate mark) const;
    LinkKind linkBetween(Candidate one, Candidate other) const;
    /// In reading order, and with none that is `None`.
    std::span<const TintedMark> tints() const { return m_tints; }
    std::span<const MarkLink> links() const { return m_links; }

    /// `None` takes it away.
    void set(TintedMark tinted);
    /// The same, but a link beyond the limit, or from a mark to itself, is left out.
    void set(MarkLink link);

    Changes changesTo(const MarkDrawing &other) const;
    void apply(const Changes &changes);

    bool operator==(const MarkDrawing &) const = default;

private:
    // Sorted lists, because the undo history holds a copy for each step and most are empty.
    std::vector<TintedMark> m_tints;
    std::vector<MarkLink> m_links;
};

} // namespace sudoduel
