#include "core/practice/practice_game.h"

#include <algorithm>
#include <map>

namespace sudoduel {

practice::Edit practice::Edit::between(const Sheet &before, const Sheet &after)
{
    Edit edit;
    for (const Spot spot : spotsWithin(Spot::largestSide)) {
        if (before.cells[spot] != after.cells[spot])
            edit.cells.emplace_back(spot, after.cells[spot]);
    }
    for (int index = 0; index < std::ssize(after.margins); ++index) {
        if (before.margins[index] != after.margins[index])
            edit.margins.emplace_back(Unit::fromIndex(index), after.margins[index]);
    }
    edit.drawing = before.drawing.changesTo(after.drawing);
    return edit;
}

PracticeGame::PracticeGame(const Puzzle &puzzle)
    : m_puzzle(puzzle)
    , m_clues(puzzle.clues())
    , m_open(puzzle.openSpots().list())
    , m_solution(puzzle.solution().value())
{}

void PracticeGame::apply(const PracticeMove &move)
{
    m_elapsed = std::max(m_elapsed, move.at);
    std::visit(Overloaded{
                   [this](const practice::Edit &change) { edit(change); },
                   [this](practice::Travel travel) {
                       m_step +=
                           std::clamp(travel.steps, -m_step, static_cast<int>(m_history.size()) - 1 - m_step);
                   },
                   [this](practice::Bookmark) {
                       m_bookmark = m_step;
                       m_bookmarkedSheet = sheet();
                   },
                   [this](const practice::Hinted &hinted) {
                       m_hintsTaken += hinted.proved.empty() ? 1 : 0;
                       for (const Candidate candidate : hinted.proved)
                           m_proved[candidate.cell].insert(candidate.digit);
                   },
                   [](practice::Wait) {},
               },
               move.what);
}

void PracticeGame::edit(const practice::Edit &change)
{
    Sheet next = sheet();
    for (const auto &[spot, notes] : change.cells) {
        if (spot.isWithin(m_puzzle.side()) && notes.entry <= Digit(m_puzzle.valueCount()))
            next.cells[spot] = m_clues[spot] ? CellNotes{.colour = notes.colour} : notes;
    }
    for (const auto &[line, digits] : change.margins)
        next.margins.at(line.index()) = digits;

    const Grid *clues = m_puzzle.sudoku();
    if (clues)
        next.drawing.apply(change.drawing);
    m_cleaned.resize(m_step + 1);
    m_cleaned.push_back(clues ? m_cleaned.back().after(*clues, sheet(), next) : CleanedMarks());
    m_history.resize(m_step + 1);
    m_history.push_back(next);
    if (m_bookmark > m_step)
        m_bookmark.reset();
    if (m_step < longestHistory) {
        ++m_step;
        return;
    }
    m_history.pop_front();
    m_cleaned.pop_front();
    m_bookmark = m_bookmark > 0 ? std::optional(*m_bookmark - 1) : std::nullopt;
}

Entries PracticeGame::boardOf(const Sheet &sheet) const
{
    Entries board = m_clues;
    for (const Spot spot : m_open)
        board[spot] = sheet.cells[spot].entry;
    return board;
}

Position PracticeGame::positionOf(const Sheet &sheet) const
{
    Position position{toGrid(boardOf(sheet)), toGrid(m_solution), {}, m_proved};
    for (const Cell cell : position.grid.emptyCells())
        position.marks[cell] = sheet.cells[cell].centre;
    return position;
}

PracticePosition PracticeGame::position() const
{
    return m_puzzle.visit(Overloaded{
        [this](const Grid &) { return PracticePosition(positionOf(sheet())); },
        [this](const BinaryPuzzle &puzzle) {
            return PracticePosition(BinaryPosition{puzzle, toBits(board()), toBits(m_solution)});
        },
    });
}

int PracticeGame::filledCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_open, [this](Spot spot) { return sheet().cells[spot].entry.has_value(); }));
}

bool PracticeGame::isSolved() const
{
    const std::optional<Digit> unspoken = m_puzzle.unspokenValue();
    return std::ranges::all_of(m_open, [&](Spot spot) {
        const std::optional<Digit> entry = sheet().cells[spot].entry;
        return (entry ? entry : unspoken) == m_solution[spot];
    });
}

SpotSet PracticeGame::wrongEntriesIn(const Sheet &sheet) const
{
    SpotSet wrong;
    for (const Spot spot : m_open) {
        if (sheet.cells[spot].entry && sheet.cells[spot].entry != m_solution[spot])
            wrong.insert(spot);
    }
    return wrong;
}

SpotSet PracticeGame::wrongMarksIn(const Sheet &sheet) const
{
    return m_puzzle.sudoku() ? marksLackingAnswer(positionOf(sheet)) : CellSet();
}

/// With every candidate, since the answer alone would give itself away.
Sheet PracticeGame::withWrongMarksRenewed(Sheet sheet) const
{
    for (const Cell cell : wrongMarksIn(sheet).toCells())
        sheet.cells[cell].centre = Candidates(toGrid(boardOf(sheet))).in(cell);
    return sheet;
}

Sheet PracticeGame::withMarksFilledIn() const
{
    return withAllMarks(withWrongMarksRenewed(sheet()), *m_puzzle.sudoku());
}

std::optional<practice::Travel> PracticeGame::toBookmark() const
{
    return m_bookmark ? std::optional(practice::Travel{*m_bookmark - m_step}) : std::nullopt;
}

practice::Travel PracticeGame::rewind() const
{
    int step = m_step;
    while (step > 0 && !(wrongEntriesIn(m_history[step]) | wrongMarksIn(m_history[step])).empty())
        --step;
    return {step - m_step};
}

/// The step that wrote what the cell now holds.
int PracticeGame::stepOfEntry(Spot spot) const
{
    int step = m_step;
    while (step > 0 && m_history[step - 1].cells[spot].entry == sheet().cells[spot].entry)
        --step;
    return step;
}

Sheet PracticeGame::repaired() const
{
    std::multimap<int, Spot> entriesByStep;
    for (const Spot spot : m_open) {
        if (sheet().cells[spot].entry)
            entriesByStep.emplace(stepOfEntry(spot), spot);
    }

    Sheet result = sheet();
    SpotSet removed;
    for (const auto &[step, spot] : entriesByStep) {
        const Digit entry = *sheet().cells[spot].entry;
        const Sheet &before = m_history[std::max(step - 1, 0)];
        Entries seen = boardOf(before);
        seen[spot].reset();
        Entries sound = seen;
        for (const Spot tainted : (wrongEntriesIn(before) | removed).list())
            sound[tainted].reset();
        if (m_solution[spot] == entry
            && (seen == sound || m_puzzle.followsAtOnce(sound, spot, entry)
                || !m_puzzle.followsAtOnce(seen, spot, entry)))
            continue;

        removed.insert(spot);
        result.cells[spot].entry.reset();
    }
    return withWrongMarksRenewed(withCleanedMarksBack(result));
}

} // namespace sudoduel
