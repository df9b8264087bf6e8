#include "app/desktop/practice/hints/technique_wording.h"

namespace sudoduel {

QString TechniqueWording::nameOf(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case Pointing:
        return tr("Pointing pair");
    case BoxLine:
        return tr("Box-line reduction");
    case NakedPair:
        return tr("Naked pair");
    case HiddenPair:
        return tr("Hidden pair");
    case NakedTriple:
        return tr("Naked triple");
    case XWing:
        return tr("X-wing");
    case HiddenTriple:
        return tr("Hidden triple");
    case Swordfish:
        return tr("Swordfish");
    case Skyscraper:
        return tr("Skyscraper");
    case Kite:
        return tr("Two-string kite");
    case XyWing:
        return tr("XY-wing");
    case XyzWing:
        return tr("XYZ-wing");
    case WWing:
        return tr("W-wing");
    case UniqueRectangle:
        return tr("Unique rectangle");
    case SimpleColouring:
        return tr("Simple colouring");
    case NakedQuad:
        return tr("Naked quad");
    case Jellyfish:
        return tr("Jellyfish");
    case HiddenQuad:
        return tr("Hidden quad");
    case TurbotFish:
        return tr("Turbot fish");
    case EmptyRectangle:
        return tr("Empty rectangle");
    case FinnedXWing:
        return tr("Finned X-wing");
    case SashimiXWing:
        return tr("Sashimi X-wing");
    case RemotePair:
        return tr("Remote pair");
    case BugPlusOne:
        return tr("BUG+1");
    case HiddenRectangle:
        return tr("Hidden rectangle");
    case FinnedSwordfish:
        return tr("Finned swordfish");
    case SashimiSwordfish:
        return tr("Sashimi swordfish");
    case FinnedJellyfish:
        return tr("Finned jellyfish");
    case SashimiJellyfish:
        return tr("Sashimi jellyfish");
    case MultiColouring:
        return tr("Multi-colouring");
    case SueDeCoq:
        return tr("Sue de Coq");
    case XChain:
        return tr("X-chain");
    case XyChain:
        return tr("XY-chain");
    case Loop:
        return tr("Continuous loop");
    case AlternatingChain:
        return tr("Alternating inference chain");
    case GroupedLoop:
        return tr("Grouped loop");
    case GroupedChain:
        return tr("Grouped chain");
    case AlsXz:
        return tr("ALS-XZ");
    case AlsXyWing:
        return tr("ALS-XY-wing");
    }
    return {};
}

QString TechniqueWording::gistOf(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case Pointing:
        return tr("A digit's places in a box all lie in one line.");
    case BoxLine:
        return tr("A digit's places in a line all lie in one box.");
    case NakedPair:
    case NakedTriple:
    case NakedQuad:
        return tr("Some cells of one row, column or box have only as many candidates as there are cells.");
    case HiddenPair:
    case HiddenTriple:
    case HiddenQuad:
        return tr("Some digits of one row, column or box have only as many places as there are digits.");
    case XWing:
    case Swordfish:
    case Jellyfish:
        return tr("In some lines, a digit is confined to as many lines that cross them.");
    case Skyscraper:
        return tr("Two parallel lines have two places each for a digit, and one pair of ends is level.");
    case Kite:
        return tr("A row and a column have two places each for a digit, and meet in a box.");
    case XyWing:
        return tr("A cell with two candidates sees two more such cells, which share a third digit.");
    case XyzWing:
        return tr("A cell with three candidates sees two cells that each have two of them.");
    case WWing:
        return tr(
            "Two cells have the same two candidates, and one of those has only two places between them.");
    case UniqueRectangle:
    case HiddenRectangle:
        return tr(
            "Four cells in two boxes are close to holding the same two digits, which could be swapped.");
    case SimpleColouring:
        return tr("Wherever a digit has only two places, give them opposite colours.");
    case TurbotFish:
        return tr(
            "A digit has only two places, twice over, and an end of one pair sees an end of the other.");
    case EmptyRectangle:
        return tr(
            "A digit's places in a box lie in one row and one column, and a line elsewhere has only two.");
    case FinnedXWing:
    case SashimiXWing:
    case FinnedSwordfish:
    case SashimiSwordfish:
    case FinnedJellyfish:
    case SashimiJellyfish:
        return tr("A digit would form a fish, but for a few extra places in one box: its fins.");
    case RemotePair:
        return tr("Cells with the same two candidates form a chain, each seeing the next.");
    case BugPlusOne:
        return tr("Every empty cell but one has exactly two candidates.");
    case MultiColouring:
        return tr("A digit can be coloured in two separate clusters, which see each other.");
    case SueDeCoq:
        return tr("Where a line crosses a box, some cells share their digits out with other cells of both.");
    case XChain:
        return tr("Pairs of places for one digit form a chain, each seeing the next.");
    case XyChain:
        return tr("Cells with two candidates form a chain, each sharing a digit with the next.");
    case Loop:
    case GroupedLoop:
        return tr("A chain of candidates, false and true in turn, comes back to its start.");
    case AlternatingChain:
    case GroupedChain:
        return tr("Suppose that one candidate is false, and follow what is then true and false in turn.");
    case AlsXz:
    case AlsXyWing:
        return tr("Almost locked sets, with one more candidate than cells, compete for a digit.");
    }
    return {};
}

} // namespace sudoduel
