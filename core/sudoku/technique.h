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

/// The named ways to rule candidates out. Those that grade a puzzle come first, in the order in which a
/// person tends to try them.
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

    TurbotFish,
    EmptyRectangle,
    FinnedXWing,
    SashimiXWing,
    RemotePair,
    BugPlusOne,
    HiddenRectangle,
    FinnedSwordfish,
    SashimiSwordfish,
    FinnedJellyfish,
    SashimiJellyfish,
    MultiColouring,
    SueDeCoq,
    XChain,
    XyChain,
    Loop,
    AlternatingChain,
    GroupedLoop,
    GroupedChain,
    AlsXz,
    AlsXyWing,
};
/// Of those that grade a puzzle.
constexpr int techniqueCount = 18;
constexpr int allTechniqueCount = 39;

/// A digit in one cell, or somewhere in a group of cells that share a box and a line.
struct ChainNode
{
    Digit digit;
    CellSet cells;

    bool operator==(const ChainNode &) const = default;
};

/// A strong link says that `to` is true if `from` is false, and a weak one that it is false if `from` is
/// true.
struct ChainLink
{
    ChainNode from;
    ChainNode to;
    bool isStrong = false;
    /// Where the two places of one digit meet. A link between two digits of one cell has none.
    std::optional<Unit> unit;

    bool operator==(const ChainLink &) const = default;
};

/// What keeps a unique rectangle from holding only its two digits. Solvers number these 1 to 6.
enum class RectangleEscape : std::uint8_t {
    /// Only one corner has other candidates, so it loses the two.
    OneCorner,
    /// The roof has one other candidate, which must go in it.
    OneExtraDigit,
    /// The roof's other candidates form a naked subset with other cells of a unit.
    Subset,
    /// One of the two must go in the roof, which so loses the other.
    ConfinedDigit,
    /// The roof is a diagonal, and one of the two is confined to the corners, so the roof loses it.
    Diagonal,
};

/// One use of a technique: a whole pattern, with all that it rules out.
///
/// - Pointing, box-line reduction and subsets have only `cells`, `digits` and `units`.
/// - Fish: `units` are the base lines, `covers` those that cross them, and `parts[0]` any fins.
/// - XY-wing, XYZ-wing: `parts` are the pivot and the pincers.
/// - Simple colouring: `parts` are its two colours, and `units` those of its strong links. Multi-colouring
///   adds the colours of a second cluster; the first and the third see each other. If the first sees the
///   fourth too, it is the first that goes.
/// - Remote pair: it has a `chain`, and `parts` are its cells in turn. What sees both parts loses both
/// digits.
/// - Unique rectangle: `parts` are the roof, which is the corners with other candidates, and a subset's other
///   cells. `keys` has a confined digit, and `units` says where it is confined, or where the subset is.
/// - Hidden rectangle: `parts` are the corner with two candidates and the one opposite, whose row and column
///   are the `units`. `keys` has the digit that they confine to the corners.
/// - BUG+1: `parts[0]` is the cell with three candidates, and `keys` has the digit that it must be.
/// - Sue de Coq: `parts` are the cells where the `units` cross, the line's other cells and the box's.
/// - ALS-XZ: `parts` are the two sets, and `keys` the one or two digits that only one of them can hold.
/// - ALS-XY-wing: `parts` are the two outer sets and the middle one, and `keys` join each to the middle.
/// - All the others have a `chain`, and so has the XY-wing.
struct Step
{
    Technique technique = Technique::Pointing;
    /// The cells, digits and units that form the pattern.
    CellSet cells;
    DigitSet digits;
    UnitSet units;
    /// For each digit, the cells that lose it.
    std::array<CellSet, Digit::count> eliminations{};

    /// Strong and weak links in turn, each from where the last one ended. An open chain begins and ends with
    /// a strong link, so one of its ends is true. A loop has a last, weak link back to its start, so one end
    /// of each weak link is true.
    std::vector<ChainLink> chain;
    std::array<CellSet, 4> parts{};
    std::vector<Digit> keys;
    UnitSet covers;
    RectangleEscape escape = RectangleEscape::OneCorner;

    bool isLoop() const { return !chain.empty() && !chain.back().isStrong; }

    /// Records that `targets` lose `digit`, as far as they still have it.
    void ruleOut(const Candidates &candidates, Digit digit, CellSet targets);
    bool rulesOut(Candidate candidate) const;
    bool rulesOutAnything() const;
    std::vector<Candidate> targets() const;
    void applyTo(Candidates &candidates) const;
};

using Steps = std::vector<Step>;

/// Techniques of one level are about as easy to find as each other.
enum class TechniqueLevel : std::uint8_t { Basic, Simple, Pattern, LargePattern, Chain, Advanced };

/// Which missing candidates a step relies on.
enum class StepBasis : std::uint8_t {
    /// Any in its cells.
    Cells,
    /// Its digits in its units, or only in the box or the line among them.
    Units,
    Box,
    Line,
    /// Those that make its links strong.
    Links,
    /// Any in its cells and parts, and its keys in its units.
    Rectangle,
    Board,
};

struct TechniqueRule
{
    Technique technique;
    /// The name used in JSON output.
    std::string_view id;
    Grade grade;
    /// Every use that rules something out; one may be listed twice.
    Steps (*find)(const Candidates &);
    TechniqueLevel level = TechniqueLevel::Basic;
    StepBasis basis = StepBasis::Board;
    /// Whether it holds only because the puzzle has one solution.
    bool needsUniqueness = false;
};

/// Those that grade a puzzle, in the order of the enum.
std::span<const TechniqueRule> techniqueRules();
/// Every technique, from the easiest to the hardest.
std::span<const Technique> techniquesByEase();
/// Takes hyphens for spaces, and either case.
std::optional<Technique> techniqueFromId(std::string_view id);
const TechniqueRule &ruleOf(Technique technique);

} // namespace sudoduel
