#pragma once

#include "core/sudoku/candidates.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sudoduel {

enum class Grade : std::uint8_t { Beginner, Easy, Medium, Hard, Expert };
constexpr int gradeCount = 5;

/// The name used in files and on the command line.
std::string_view idOf(Grade grade);
std::optional<Grade> gradeFromId(std::string_view id);

/// The named ways to rule candidates out, in the order in which a person tends to try them.
enum class Technique : std::uint8_t {
    Pointing,
    BoxLine,
    NakedPair,
    HiddenPair,
    NakedTriple,
    XWing,
    HiddenTriple,
    Swordfish,
    Skyscraper,
    Kite,
    XyWing,
    XyzWing,
    WWing,
    UniqueRectangle,
    SimpleColouring,
    NakedQuad,
    Jellyfish,
    HiddenQuad,
};
constexpr int techniqueCount = 18;

/// One use of a technique.
struct Step
{
    Technique technique = Technique::Pointing;
    /// The cells, digits and units that form the pattern.
    CellSet cells;
    DigitSet digits;
    UnitSet units;
    /// For each digit, the cells that lose it.
    std::array<CellSet, Digit::count> eliminations{};

    /// Records that `targets` lose `digit`, as far as they still have it.
    void ruleOut(const Candidates &candidates, Digit digit, CellSet targets);
    bool rulesOut(Candidate candidate) const;
    bool rulesOutAnything() const;
    std::vector<Candidate> targets() const;
    void applyTo(Candidates &candidates) const;
};

using Steps = std::vector<Step>;

struct TechniqueRule
{
    Technique technique;
    /// The name used in JSON output.
    std::string_view id;
    Grade grade;
    /// Every use that rules something out; one may be listed twice.
    Steps (*find)(const Candidates &);
};

/// In the order of the enum.
std::span<const TechniqueRule> techniqueRules();
const TechniqueRule &ruleOf(Technique technique);

} // namespace sudoduel
