#include "app/desktop/controllers/practice_controller.h"

#include "app/files/statistics.h"
#include "core/sudoku/grader.h"

namespace sudoduel {
namespace {

/// How long a wrong entry may stand before delayed checking shows it.
constexpr Millis slipTime = 3s;
/// A longer gap between ticks means that the computer or the program was asleep.
constexpr Millis longestTick = 3s;
constexpr Millis timeSavingInterval = 10s;

} // namespace

PracticeController::PracticeController(Clock &clock, const DataFolder &folder, Settings &settings,
                                       std::unique_ptr<SaveFile> file)
    : m_clock(clock)
    , m_folder(folder)
    , m_settings(settings)
    , m_file(std::move(file))
    , m_game(m_file->game().play())
    , m_grade(solveByTechniques(m_game.clues()).grade)
    , m_counted(m_game.elapsed())
    , m_countedAt(clock.now())
    , m_tickTimer(clock.makeTimer([this] { tick(); }))
    , m_slipTimer(clock.makeTimer([this] {
        emit errorsChanged();
        awaitSlips();
    }))
{
    connect(&m_ladder, &HintLadder::changed, this, &PracticeController::creditFocus);
    connect(&m_ladder, &HintLadder::digitFound, this, &PracticeController::fill);
    afterChange(m_game.grid());
    tick();
}

PracticeController::~PracticeController()
{
    if (!m_file->game().moves.empty())
        make(practice::Wait{});
}

Millis PracticeController::elapsed() const
{
    const Millis gap = m_clock.now() - m_countedAt;
    return m_counted + (isPlayable() && gap <= longestTick ? gap : 0ms);
}

CellSet PracticeController::shownErrors() const
{
    const Checking checking = m_settings.checking();
    CellSet shown = m_checked;
    if (checking == Checking::Clashes)
        shown |= clashesIn(m_game.grid()) - m_game.clues().filledCells();
    for (const Cell cell : m_game.wrongEntries()) {
        const auto entered = m_enteredAt.find(cell);
        const bool hasStood = entered == m_enteredAt.end() || m_clock.now() - entered->second >= slipTime;
        if (checking == Checking::AtOnce || (checking == Checking::Delayed && hasStood))
            shown.insert(cell);
    }
    return shown;
}

void PracticeController::write(CellSet cells, Tool tool, Digit digit)
{
    edit(written(m_game.sheet(), m_game.clues(), cells, tool, digit, m_settings.autoClean()));
}

void PracticeController::erase(CellSet cells)
{
    edit(erased(m_game.sheet(), cells));
}

void PracticeController::writeMargin(Unit line, std::optional<Digit> digit)
{
    Sheet sheet = m_game.sheet();
    if (digit)
        sheet.margins[line.index()].toggle(*digit);
    else
        sheet.margins[line.index()] = {};
    edit(sheet);
}

void PracticeController::edit(const Sheet &sheet)
{
    const practice::Edit change = practice::Edit::between(m_game.sheet(), sheet);
    if (!isPlayable() || change.isEmpty())
        return;
    const Grid before = m_game.grid();
    make(change);
    afterChange(before);
}

void PracticeController::travel(practice::Travel travel)
{
    if (!isPlayable() || !(travel.steps < 0 ? m_game.canUndo() : travel.steps > 0 && m_game.canRedo()))
        return;
    const Grid before = m_game.grid();
    make(travel);
    afterChange(before);
}

void PracticeController::setBookmark()
{
    if (!isPlayable())
        return;
    make(practice::Bookmark{});
    emit changed();
}

void PracticeController::check()
{
    if (!isPlayable())
        return;
    m_checked = m_game.wrongEntries();
    m_ladder.close();
    emit changed();
    emit checked(m_checked);
}

void PracticeController::askForHint(Rung rung, std::optional<Cell> selected)
{
    if (!isPlayable())
        return;
    if (m_ladder.rung() == Rung::None)
        make(practice::Hinted{});
    m_ladder.climbTo(rung, selected);
}

void PracticeController::applyHint()
{
    const CellHint *hint = m_ladder.rung() == Rung::Why ? m_ladder.focus() : nullptr;
    if (!hint)
        return;
    const auto [cell, digit] = hint->candidate;
    if (hint->single)
        return write({cell}, Tool::Digit, digit);
    // The marks become what is known, so that ones that were partial or wrong do not linger.
    Sheet sheet = m_game.sheet();
    sheet.cells[cell].centre = m_ladder.grid()->candidates.in(cell)-DigitSet{digit};
    edit(sheet);
}

void PracticeController::setPaused(bool paused)
{
    if (paused == m_paused || m_game.isSolved())
        return;
    tick();
    m_paused = paused;
    if (paused && !m_file->game().moves.empty())
        make(practice::Wait{});
    tick();
    m_ladder.close();
    emit changed();
}

void PracticeController::saveNow()
{
    make(practice::Wait{});
    emit timeChanged();
}

void PracticeController::setChecking(Checking checking)
{
    m_settings.setChecking(checking);
    emit changed();
}

void PracticeController::make(const decltype(PracticeMove::what) &what)
{
    m_counted = elapsed();
    m_countedAt = m_clock.now();
    const PracticeMove move{m_counted, what};
    m_game.apply(move);
    const auto saved = m_file->record(move);
    m_saveError = saved ? QString() : saved.error();
}

void PracticeController::afterChange(const Grid &before)
{
    const Grid grid = m_game.grid();
    for (const Cell cell : CellSet::all()) {
        if (grid.at(cell) == before.at(cell))
            continue;
        m_checked.erase(cell);
        m_enteredAt[cell] = m_clock.now();
    }
    if (m_game.isSolved())
        finish();
    m_ladder.setPosition(m_game.position());
    emit changed();
    awaitSlips();
}

void PracticeController::awaitSlips()
{
    std::optional<Millis> next;
    for (const auto &[cell, at] : m_enteredAt) {
        if (at + slipTime > m_clock.now())
            next = std::min(at + slipTime, next.value_or(Millis::max()));
    }
    if (next)
        m_slipTimer->startAt(*next);
}

void PracticeController::fill(const NextDigit &next)
{
    Sheet sheet = m_game.sheet();
    practice::Hinted hinted;
    for (const CellHint &step : next.eliminations) {
        hinted.proved.push_back(step.candidate);
        sheet.cells[step.candidate.cell].centre.erase(step.candidate.digit);
    }
    if (!hinted.proved.empty())
        make(hinted);
    edit(written(sheet, m_game.clues(), {next.fill.candidate.cell}, Tool::Digit, next.fill.candidate.digit,
                 m_settings.autoClean()));
    emit filledByHint(next);
}

/// Once it has been explained, the player may write it down in their own way, and be believed.
void PracticeController::creditFocus()
{
    const CellHint *hint = m_ladder.rung() == Rung::Why ? m_ladder.focus() : nullptr;
    if (hint && !hint->single
        && !m_game.position().proved[hint->candidate.cell].contains(hint->candidate.digit))
        make(practice::Hinted{{hint->candidate}});
}

void PracticeController::finish()
{
    // The save goes only once the statistics have it; until then, opening it finishes it again.
    if (const auto recorded = recordSolve(
            m_folder, {m_file->id(), header().origin, m_grade, m_game.elapsed(), m_game.hintsTaken()}))
        m_file->discard();
    else
        m_saveError = recorded.error();
}

void PracticeController::tick()
{
    m_counted = elapsed();
    m_countedAt = m_clock.now();
    if (!m_file->game().moves.empty() && m_counted - m_game.elapsed() >= timeSavingInterval)
        make(practice::Wait{});
    if (isPlayable())
        m_tickTimer->startAt(m_countedAt + 1s - m_counted % 1s);
    emit timeChanged();
}

} // namespace sudoduel
