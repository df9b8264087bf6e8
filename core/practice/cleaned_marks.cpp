#include "core/practice/cleaned_marks.h"

#include "core/sudoku/candidates.h"

namespace sudoduel {
namespace {

constexpr int firstMargin = 2 * Cell::count;

auto &marksAt(auto &sheet, int place)
{
    if (place >= firstMargin)
        return sheet.margins[place - firstMargin];
    auto &notes = sheet.cells[Cell::fromIndex(place % Cell::count)];
    return place < Cell::count ? notes.centre : notes.corner;
}

/// The digits of the entries that see a place.
DigitSet enteredAround(const Sheet &sheet, int place)
{
    DigitSet digits;
    for (const Cell cell : place >= firstMargin ? Unit::fromIndex(place - firstMargin).cells()
                                                : peersOf(Cell::fromIndex(place % Cell::count))) {
        if (const std::optional<Digit> entry = sheet.cells[cell].entry)
            digits.insert(*entry);
    }
    return digits;
}

} // namespace

CleanedMarks CleanedMarks::after(const Grid &clues, const Sheet &before, const Sheet &next) const
{
    Sheet entered;
    bool entriesChanged = false;
    for (const Cell cell : clues.emptyCells()) {
        if (next.cells[cell].entry != before.cells[cell].entry) {
            entered.cells[cell].entry = next.cells[cell].entry;
            entriesChanged = true;
        }
    }
    const bool fillsAll = !entriesChanged && next == withAllMarks(next, clues);

    CleanedMarks result = *this;
    for (int place = 0; place < std::ssize(m_marks); ++place) {
        const DigitSet had = marksAt(before, place);
        const DigitSet has = marksAt(next, place);
        DigitSet &cleaned = result.m_marks[place];
        if (had == has && (cleaned.empty() || !entriesChanged))
            continue;
        const DigitSet ruledOut = enteredAround(next, place);
        const DigitSet lost = (had - has) & (fillsAll ? ruledOut : enteredAround(entered, place));
        // Where the player has wiped the marks, one that came back alone would pass for the answer.
        const bool isWiped = has.empty() && had != lost;
        cleaned = isWiped ? DigitSet() : ((cleaned | lost) & ruledOut) - has;

        // Filling a cell in leaves out what the entries would have cleaned, had the marks come first.
        const Cell cell = Cell::fromIndex(place % Cell::count);
        if (fillsAll && place < Cell::count && !(has - had).empty()) {
            if (const DigitSet allowed = Candidates(clues).in(cell); has == allowed - ruledOut)
                cleaned = allowed & ruledOut;
        }
    }
    return result;
}

Sheet CleanedMarks::givenBack(Sheet sheet) const
{
    for (int place = 0; place < std::ssize(m_marks); ++place)
        marksAt(sheet, place) |= m_marks[place] - enteredAround(sheet, place);
    return sheet;
}

} // namespace sudoduel
