#include "core/practice/practice_game.h"

#include "core/sudoku/solver.h"

#include <algorithm>
#include <map>

namespace sudoduel {
namespace {

bool isSingleIn(const Grid &grid, Candidate candidate)
{
    return std::ranges::count(findSingles(Candidates(grid)), candidate, &Single::candidate) > 0;
}

} // namespace

practice::Edit practice::Edit::between(const Sheet &before, const Sheet &after)
{
    Edit edit;
    for (const Cell cell : CellSet::all()) {
        if (before.cells[cell] != after.cells[cell])
            edit.cells.emplace_back(cell, after.cells[cell]);
    }
    for (int index = 0; index < std::ssize(after.margins); ++index) {
        if (before.margins[index] != after.margins[index])
            edit.margins.emplace_back(Unit::fromIndex(index), after.margins[index]);
    }
    return edit;
}

PracticeGame::PracticeGame(const Grid &clues)
    : m_clues(clues)
    , m_solution(solve(clues, 1).first)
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
                   [this](practice::Bookmark) { m_bookmark = m_step; },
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
    for (const auto &[cell, notes] : change.cells)
        next.cells[cell] = m_clues.isFilled(cell) ? CellNotes{.colour = notes.colour} : notes;
    for (const auto &[line, digits] : change.margins)
        next.margins.at(line.index()) = digits;

    m_history.resize(m_step + 1);
    m_history.push_back(next);
    if (m_bookmark > m_step)
        m_bookmark.reset();
    if (m_step < longestHistory) {
        ++m_step;
        return;
    }
    m_history.pop_front();
    m_bookmark = m_bookmark > 0 ? std::optional(*m_bookmark - 1) : std::nullopt;
}

Position PracticeGame::position() const
{
    Position position{grid(), m_solution, {}, m_proved};
    for (const Cell cell : position.grid.emptyCells())
        position.marks[cell] = sheet().cells[cell].centre;
    return position;
}

CellSet PracticeGame::wrongEntriesIn(const Sheet &sheet) const
{
    CellSet wrong;
    for (const Cell cell : m_clues.emptyCells()) {
        if (sheet.cells[cell].entry && sheet.cells[cell].entry != m_solution.at(cell))
            wrong.insert(cell);
    }
    return wrong;
}

std::optional<practice::Travel> PracticeGame::toBookmark() const
{
    return m_bookmark ? std::optional(practice::Travel{*m_bookmark - m_step}) : std::nullopt;
}

practice::Travel PracticeGame::rewind() const
{
    int step = m_step;
    while (step > 0 && !wrongEntriesIn(m_history[step]).empty())
        --step;
    return {step - m_step};
}

/// The step that wrote what the cell now holds.
int PracticeGame::stepOfEntry(Cell cell) const
{
    int step = m_step;
    while (step > 0 && m_history[step - 1].cells[cell].entry == sheet().cells[cell].entry)
        --step;
    return step;
}

Sheet PracticeGame::repaired() const
{
    std::multimap<int, Cell> entriesByStep;
    for (const Cell cell : grid().filledCells() - m_clues.filledCells())
        entriesByStep.emplace(stepOfEntry(cell), cell);

    Sheet result = sheet();
    CellSet removed;
    for (const auto &[step, cell] : entriesByStep) {
        const Candidate entry{cell, *sheet().cells[cell].entry};
        const Sheet &before = m_history[std::max(step - 1, 0)];
        Grid seen = before.gridOver(m_clues);
        seen.clear(cell);
        Grid sound = seen;
        for (const Cell tainted : wrongEntriesIn(before) | removed)
            sound.clear(tainted);
        if (m_solution.at(cell) == entry.digit && (isSingleIn(sound, entry) || !isSingleIn(seen, entry)))
            continue;

        removed.insert(cell);
        result.cells[cell].entry.reset();
        for (const Cell peer : peersOf(cell)) {
            result.cells[peer].centre |= before.cells[peer].centre - m_history[step].cells[peer].centre;
            result.cells[peer].corner |= before.cells[peer].corner - m_history[step].cells[peer].corner;
        }
        for (const Unit line : unitsOf(cell) - unitsOfKind(UnitKind::Box))
            result.margins[line.index()] |=
                before.margins[line.index()] - m_history[step].margins[line.index()];
    }
    return result;
}

} // namespace sudoduel
