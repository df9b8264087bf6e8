#include "app/desktop/learn/lesson_wording.h"

namespace sudoduel {

LessonWording::Lesson LessonWording::of(Topic topic)
{
    const std::optional<Technique> technique = topic.technique();
    return technique ? ofTechnique(*technique) : ofBasic(*topic.basic());
}

LessonWording::Lesson LessonWording::ofBasic(Basic basic)
{
    using enum Basic;
    switch (basic) {
    case Rules:
        return {
            tr("Fill the grid so that every row, every column and every box of nine cells holds each digit "
               "from 1 to 9 exactly once. Rows, columns and boxes are all called units. A puzzle has only "
               "one solution, and you never have to guess."),
            tr("Enter any digit in the outlined cell that is not yet in its row, its column or its box.")};
    case LastCell:
        return {tr("When a row, column or box has only one empty cell, only one digit is missing from it. "
                   "Count from 1 to 9 to find which."),
                tr("Find a row, column or box with only one empty cell, and enter the digit that it lacks.")};
    case HiddenInBox:
        return {tr("Every box needs every digit. Pick a digit that a box lacks, and follow the rows and "
                   "columns that already have it: it cannot go where they cross the box. If only one empty "
                   "cell is left, it goes there. Most of any puzzle is solved this way."),
                tr("Find a box in which some digit fits in only one cell, and enter it there.")};
    case HiddenInLine:
        return {tr("Rows and columns need every digit too. Pick one with few empty cells, and try a digit "
                   "that it lacks in each of them. If all but one of those cells have that digit in another "
                   "of their units, it goes in the one that is left."),
                tr("Find a row or column in which some digit fits in only one cell, and enter it there.")};
    case NakedSingle:
        return {tr("Now ask the other way round: which digits fit in this cell? If its row, column and box "
                   "hold eight different digits between them, the cell must be the ninth."),
                tr("Only one digit is missing from all three units of the outlined cell. Enter it.")};
    case PencilMarks:
        return {tr("A digit that a cell could still take is a candidate. On hard puzzles, solvers note the "
                   "candidates as small pencil marks. Two cells see each other if they share a unit, so a "
                   "new digit strikes its mark from every cell that it sees. All the techniques from here on "
                   "strike candidates, until a single appears."),
                tr("The digit in the outlined cell is new. Strike a pencil mark that it rules out.")};
    case Links:
        return {tr("Two candidates have a strong link if one of them must be true: they are a digit's only "
                   "two places in a unit, or a cell's only two candidates. They have a weak link if they "
                   "cannot both be true: they are one digit in cells that see each other, or two digits in "
                   "one cell. Strong links are drawn solid, and weak ones dashed."),
                tr("The struck candidate in the outlined cell is false. Follow a strong link from it, and "
                   "enter the digit that must then be true.")};
    }
    return {};
}

LessonWording::Lesson LessonWording::ofTechnique(Technique technique)
{
    // The tasks that several techniques share.
    const QString nakedSubset = tr("Find %1 cells of one unit that have only %1 different candidates between "
                                   "them. Strike one of those digits from another cell of the unit.");
    const QString hiddenSubset = tr("Find %1 digits that can only go in the same %1 cells of a unit. Strike "
                                    "any other candidate from one of those cells.");
    const QString largeFish =
        tr("Find rows that keep a digit within as many columns, or columns that keep it within as many rows. "
           "Strike that digit from a crossing line, outside the fish.");
    const QString finnedFish = tr("Find a fish that is spoilt only by fins in one box. Strike its digit from "
                                  "a cell of that box that lies on a crossing line, outside the fish.");
    const QString twoLinks = tr("Find two strong links on one digit that a weak link joins. Strike that "
                                "digit from a cell that sees both free ends.");
    const QString openChain = tr("Find a chain that begins and ends with a strong link. Strike a candidate "
                                 "that would make both of its ends false.");
    const QString loop = tr("Find a loop of strong and weak links in turn. Strike a candidate that would "
                            "make both ends of one of its weak links false.");

    using enum Technique;
    switch (technique) {
    case Pointing:
        return {tr("Sometimes all the places for a digit in a box lie in one row or column. You do not know "
                   "which of them it takes, but either way that line gets the digit inside this box. So the "
                   "rest of the line cannot have it."),
                tr("Find a box in which a digit's candidates all lie in one row or column. Strike that digit "
                   "from a cell of that line outside the box.")};
    case BoxLine:
        return {tr("This is pointing, turned round. If all the places for a digit in a row or column lie in "
                   "one box, the box gets the digit on that line. So the box's other cells cannot have it."),
                tr("Find a row or column in which a digit's candidates all lie in one box. Strike that digit "
                   "from a cell of that box that is off the line.")};
    case NakedPair:
        return {tr("If two cells of a unit have the same two candidates and no others, one cell takes one "
                   "digit and the other takes the other. Both digits are used up, so no other cell of the "
                   "unit can have either."),
                tr("Find two cells of one unit with the same two candidates and no others. Strike either "
                   "digit from another cell of that unit.")};
    case HiddenPair:
        return {
            tr("If two digits can only go in the same two cells of a unit, they need both of those cells. "
               "There is no room there for anything else, so the cells lose their other candidates."),
            tr("Find two digits that have the same two places in a unit, and no others. Strike any other "
               "candidate from one of those two cells.")};
    case NakedTriple:
        return {tr("Three cells of a unit that have only three different candidates between them use those "
                   "three digits up. A cell need not have all three: 1 2, 2 3 and 1 3 are a triple too. The "
                   "rest of the unit loses those digits."),
                nakedSubset.arg(3)};
    case HiddenTriple:
        return {tr("If three digits can only go in the same three cells of a unit, they fill those cells. A "
                   "digit need not be a candidate in all three. The cells lose their other candidates."),
                hiddenSubset.arg(3)};
    case NakedQuad:
        return {tr("Four cells of a unit that have only four different candidates between them use those "
                   "four digits up. The rest of the unit loses them. Start from the cells with the fewest "
                   "candidates."),
                nakedSubset.arg(4)};
    case HiddenQuad:
        return {tr("If four digits can only go in the same four cells of a unit, they fill those cells, "
                   "which lose their other candidates. Look in units that are almost empty, at the digits "
                   "with the fewest places."),
                hiddenSubset.arg(4)};
    case XWing:
        return {tr("Look at one digit only. If it has just two places in each of two rows, and those lie in "
                   "the same two columns, they are the corners of a rectangle. The digit must take two "
                   "opposite corners, which gives one to each column. So the rest of both columns loses it. "
                   "Rows and columns can swap parts."),
                tr("Find two rows in which a digit has only two places, in the same two columns. Strike it "
                   "from another cell of those columns. Or do the same with rows and columns swapped.")};
    case Swordfish:
        return {
            tr("An X-wing is the smallest fish, and this is the next. If three rows keep a digit within the "
               "same three columns, each of those columns gets it from one of the rows. A row may have two "
               "places or three. The rest of the columns, which are the crossing lines, lose the digit."),
            largeFish};
    case Jellyfish:
        return {tr("This is a fish of four lines. If four rows keep a digit within the same four columns, "
                   "they give it to all four, and the rest of those columns lose it. As with every fish, "
                   "rows and columns can swap parts."),
                largeFish};
    case FinnedXWing:
        return {tr("An X-wing may be spoilt by an extra candidate or two, called fins, in the box of one "
                   "corner. Either a fin is true, or the X-wing holds. So a candidate is false if the X-wing "
                   "would strike it and it also sees every fin."),
                finnedFish};
    case SashimiXWing:
        return {tr("This is a finned X-wing that lacks the corner next to its fins. The reasoning still "
                   "holds: either a fin is true, or the digit is forced into the corners that are left. "
                   "Strike what the X-wing would strike, if it sees every fin."),
                finnedFish};
    case FinnedSwordfish:
        return {
            tr("Three lines would form a swordfish, but for fins in one box. Either a fin is true, or the "
               "swordfish holds. A cell on a crossing line that sees every fin loses the digit both ways."),
            finnedFish};
    case SashimiSwordfish:
        return {tr("This is a finned swordfish in which a line has only one place left without its fins. "
                   "Either a fin is true, or the three lines keep the digit within their three crossing "
                   "lines. Cells on those that see every fin lose it."),
                finnedFish};
    case FinnedJellyfish:
        return {
            tr("Four lines would form a jellyfish, but for fins in one box. Either a fin is true, or the "
               "jellyfish holds. A cell on a crossing line that sees every fin loses the digit both ways."),
            finnedFish};
    case SashimiJellyfish:
        return {tr("This is a finned jellyfish in which a line has only one place left without its fins. "
                   "Either a fin is true, or the four lines keep the digit within their four crossing lines. "
                   "Cells on those that see every fin lose it."),
                finnedFish};
    case Skyscraper:
        return {tr("A digit has just two places in each of two rows, or of two columns. One end of each lies "
                   "on the same crossing line, like the ground under two towers. Those two cannot both be "
                   "true, so at least one of the tops is. A cell that sees both tops loses the digit."),
                twoLinks};
    case Kite:
        return {tr("A digit has just two places in a row, and just two in a column: the kite's strings. One "
                   "end of each lies in the same box, so those two cannot both be true. At least one of the "
                   "far ends is, and the cell that sees both loses the digit."),
                twoLinks};
    case TurbotFish:
        return {tr("Skyscrapers and kites are two shapes of one idea: two strong links on a digit, joined by "
                   "a weak link. Any units will do, boxes too. If one free end is false, the links make the "
                   "other true. So a cell that sees both loses the digit."),
                twoLinks};
    case EmptyRectangle:
        return {tr("In some box, a digit's candidates all lie on one row and one column, so one of those two "
                   "lines gets it there. Now find a strong link outside the box with one end on one of those "
                   "lines. Either that end is true and pushes the digit onto the other line, or the far end "
                   "is true."),
                tr("Find such a box and strong link. Strike the digit from the cell on the box's other line "
                   "that sees the link's far end.")};
    case XyWing:
        return {tr("Take three cells with two candidates each. The pivot has X and Y, and sees two pincers: "
                   "one with X and Z, and one with Y and Z. Whichever digit the pivot takes, one of the "
                   "pincers becomes Z. So a cell that sees both pincers cannot be Z."),
                tr("Find a pivot and two pincers, each with two candidates. Strike the digit that the "
                   "pincers share from a cell that sees both.")};
    case XyzWing:
        return {
            tr("This is an XY-wing whose pivot has Z as well as X and Y. Now the Z may be in the pivot or in "
               "either pincer, but it is in one of the three. So a cell must see all three to lose it."),
            tr("Find a pivot with three candidates that sees two pincers with two of them each. Strike the "
               "digit that all three share from a cell that sees all three.")};
    case WWing:
        return {tr("Two cells have the same two candidates, X and Y, and do not see each other. Each sees "
                   "one end of a strong link on X. One end of that link is true, so one of the two cells is "
                   "not X, and must be Y. A cell that sees both cannot be Y."),
                tr("Find two cells with the same two candidates, and a strong link on one of those that "
                   "joins them. Strike the other digit from a cell that sees both.")};
    case RemotePair:
        return {tr("Follow four or more cells that all have the same two candidates, each seeing the next. "
                   "Their digits must alternate along the way. Two of them that are an odd number of steps "
                   "apart hold both digits between them, like a naked pair at a distance."),
                tr("Find a path of cells with the same two candidates. Strike either digit from a cell that "
                   "sees two of them an odd number of steps apart.")};
    case UniqueRectangle:
        return {tr("Take four cells in two rows, two columns and two boxes. If they held only the same two "
                   "digits, you could swap those, and the puzzle would have two solutions. It has one, so "
                   "some other candidate in the corners must be true. If only one corner has others, it "
                   "loses both digits."),
                tr("Find four such corners that share two candidates. Strike a candidate that would leave "
                   "them with only those two digits.")};
    case HiddenRectangle:
        return {
            tr("This is a unique rectangle with many other candidates. Start at a corner that has only the "
               "two digits, and look at the opposite one. If one of the digits has no place outside the "
               "rectangle in that corner's row and column, the other digit there would allow two solutions."),
            tr("Find a rectangle with a corner of two candidates. If the opposite corner's row and column "
               "keep one of them in the rectangle, strike the other from that corner.")};
    case BugPlusOne:
        return {tr("If every empty cell had two candidates, and every candidate two places in each unit, the "
                   "puzzle could not have exactly one solution. So when a single cell with three candidates "
                   "is all that prevents this, it must take the digit that has three places in its units."),
                tr("Find the only cell with three candidates. Keep the digit that has three places in its "
                   "row, and strike one of the other two.")};
    case SimpleColouring:
        return {
            tr("Pick a digit, and follow its strong links, giving the two ends of each link opposite "
               "colours. One colour is true throughout, and the other false. A cell that sees both colours "
               "loses the digit. And if two cells of one colour see each other, that whole colour is false."),
            tr("Colour a digit's strong links in your head. Strike it from a cell that sees both colours, or "
               "from a colour that sees itself.")};
    case MultiColouring:
        return {tr("Colour two separate clusters of a digit's strong links, each with its own two colours. "
                   "If a colour of one sees a colour of the other, those cannot both be true. So at least "
                   "one of their opposites is true, and a cell that sees both opposites loses the digit."),
                tr("Find two clusters of one digit with colours that see each other. Strike it from a cell "
                   "that sees both opposite colours.")};
    case XChain:
        return {tr("Join the places of one digit by strong and weak links in turn, with a strong link first "
                   "and last. If the first place is false, the next is true, the next false, and so on, "
                   "until the last is true. So one end is true, and a cell that sees both loses the digit."),
                tr("Find a chain on one digit that begins and ends with a strong link. Strike that digit "
                   "from a cell that sees both ends.")};
    case XyChain:
        return {tr("Walk through cells with two candidates, each seeing the next. If the first is not Z, it "
                   "is its other digit, which forces the second cell, and so on. If that makes the last cell "
                   "Z, one end or the other is Z. A cell that sees both ends cannot be."),
                tr("Find a chain of cells with two candidates whose ends have the same digit left over. "
                   "Strike it from a cell that sees both ends.")};
    case AlternatingChain:
        return {
            tr("X-chains and XY-chains are special cases of this one, which may use any link and change its "
               "digit on the way. As long as strong and weak links take turns, with a strong one first and "
               "last, one of its ends is true. Whatever would make both ends false is false itself."),
            openChain};
    case Loop:
        return {tr("A chain may mix links in units with links in cells. If a weak link joins its two ends, "
                   "it closes into a loop, around which every second candidate is true. So each weak link "
                   "has a true end. A weak link in a unit clears its digit from the rest of that unit, and "
                   "one in a cell clears the cell's other candidates."),
                loop};
    case GroupedChain:
        return {tr("An open chain can pass through groups too, which gives it strong links in units where a "
                   "digit has more than two places. One of its ends is still true. If an end is a group, a "
                   "cell must see all of it to lose the digit."),
                openChain};
    case GroupedLoop:
        return {tr("Two or three places of a digit that share a box and a line can act as one point of a "
                   "loop. Such a group is true if the digit is anywhere in it. Each weak link still has a "
                   "true end, so a candidate that sees all of both ends is false."),
                loop};
    case SueDeCoq:
        return {tr("Take two or three cells where a line crosses a box, with at least two more candidates "
                   "than cells. Add cells from the rest of the line and from the rest of the box, with no "
                   "digit common to those two sides, until there are as many cells as digits. Then each "
                   "digit is used exactly once."),
                tr("Find such a set of cells. Strike one of its digits from another cell that sees every "
                   "place which that digit has in the set.")};
    case AlsXz:
        return {tr("An almost locked set, or ALS, is some cells of a unit with one more candidate than "
                   "cells. If it loses one digit, it must hold all the others. Take two such sets with a "
                   "digit X whose places all see each other, so that one set must lose it. Any other digit Z "
                   "that they share is then in one of them."),
                tr("Find two almost locked sets that cannot both hold X. Strike another digit that they "
                   "share from a cell that sees all its places in both.")};
    case AlsXyWing:
        return {tr("This is an XY-wing made of almost locked sets. The middle set competes for X with one "
                   "outer set, and for Y with the other. It can do without only one of them, so one outer "
                   "set loses its digit and must hold all its others. A digit Z that both outer sets have is "
                   "then in one of them."),
                tr("Find three almost locked sets joined in this way. Strike a digit that the outer two "
                   "share from a cell that sees all its places in both.")};
    }
    return {};
}

} // namespace sudoduel
