#include "app/desktop/practice/game/practice_controller.h"

#include "app/files/statistics.h"
#include "core/sudoku/guidance.h"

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
    , m_grade(header().grade())
    , m_counted(m_game.elapsed())
    , m_countedAt(clock.now())
    , m_tickTimer(clock.makeTimer([this] { tick(); }))
    , m_slipTimer(clock.makeTimer([this] {
        emit errorsChanged();
        awaitSlips();
    }))
{
    connect(&m_ladder, &HintLadder::changed, this, &PracticeController::creditFocus);
    connect(&m_ladder, &HintLadder::answered, this, &PracticeController::fill);
    connect(&m_ladder, &HintLadder::narrowed, this, &PracticeController::narrow);
    afterChange(m_game.board());
    tick();
}

PracticeController::~PracticeController()
{
    if (!m_file->game().moves.empty() && !m_game.isSolved())
        make(practice::Wait{});
}

Millis PracticeController::elapsed() const
{
    const Millis gap = m_clock.now() - m_countedAt;
    return m_counted + (isPlayable() && gap <= longestTick ? gap : 0ms);
}

SpotSet PracticeController::shownErrors() const
{
    const Checking checking = m_settings.checking();
    SpotSet shown = m_checked;
    for (const Spot spot : checking == Checking::Clashes ? m_game.puzzle().clashesIn(m_game.board()).list()
                                                         : std::vector<Spot>()) {
        if (m_game.sheet().cells[spot].entry)
            shown.insert(spot);
    }
    for (const Spot spot : m_game.wrongEntries().list()) {
        const auto entered = m_enteredAt.find(spot);
        const bool hasStood = entered == m_enteredAt.end() || m_clock.now() - entered->second >= slipTime;
        if (checking == Checking::AtOnce || (checking == Checking::Delayed && hasStood))
            shown.insert(spot);
    }
    return shown;
}

void PracticeController::write(CellSet cells, Tool tool, Digit digit)
{
    edit(m_game.withCleanedMarksBack(
        written(m_game.sheet(), *m_game.puzzle().sudoku(), cells, tool, digit, m_settings.autoClean())));
}

void PracticeController::erase(CellSet cells, Tool tool)
{
    edit(m_game.withCleanedMarksBack(erasedWith(tool, m_game.sheet(), cells)));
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

void PracticeController::enter(const SpotSet &spots, std::optional<Digit> value)
{
    const SpotSet open = m_game.puzzle().openSpots();
    Sheet sheet = m_game.sheet();
    for (const Spot spot : spots.list())
        sheet.cells[spot].entry = open.contains(spot) ? value : std::nullopt;
    edit(sheet);
}

void PracticeController::edit(const Sheet &sheet)
{
    const practice::Edit change = practice::Edit::between(m_game.sheet(), sheet);
    if (!isPlayable() || change.isEmpty())
        return;
    const Entries before = m_game.board();
    make(change);
    afterChange(before);
}

void PracticeController::travel(practice::Travel travel)
{
    if (m_paused || !(travel.steps < 0 ? m_game.canUndo() : travel.steps > 0 && m_game.canRedo()))
        return;
    const Entries before = m_game.board();
    make(travel);
    afterChange(before);
    // The timer had stopped if the puzzle was solved.
    tick();
}

void PracticeController::sweep(Sweep kind)
{
    if (!isPlayable())
        return;
    const Sheet before = m_game.sheet();
    m_ladder.close();
    switch (kind) {
    case Sweep::FillMarks:
        edit(m_game.withMarksFilledIn());
        break;
    case Sweep::Rewind:
        travel(m_game.rewind());
        break;
    case Sweep::Repair:
        edit(m_game.repaired());
        break;
    case Sweep::ReturnToBookmark:
        if (const std::optional<practice::Travel> way = m_game.toBookmark())
            travel(*way);
        else
            edit(*m_game.bookmarkedSheet());
        break;
    }
    emit swept(kind, before);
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
    m_checked = m_game.wrongEntries() | m_game.wrongMarks();
    m_ladder.close();
    emit changed();
    emit checked(m_checked);
}

void PracticeController::askForHint(Rung rung, std::optional<Spot> selected)
{
    if (!isPlayable())
        return;
    if (m_ladder.rung() == Rung::None)
        make(practice::Hinted{});
    m_ladder.climbTo(rung, selected);
}

void PracticeController::applyHint()
{
    if (const std::optional<std::size_t> focus = m_ladder.focus(); focus && m_ladder.rung() == Rung::Why)
        m_ladder.climbTo(Rung::Fill, m_ladder.hints()->shades()[*focus].spot);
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
    paused ? m_ladder.putAside() : m_ladder.bringBack();
    emit changed();
}

bool PracticeController::saveNow()
{
    make(practice::Wait{});
    emit timeChanged();
    return m_saveError.isEmpty();
}

void PracticeController::setChecking(Checking checking)
{
    m_settings.setChecking(checking);
    emit changed();
}

void PracticeController::setUniquenessHints(bool allowed)
{
    m_settings.setUniquenessHints(allowed);
    showLadderPosition();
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

void PracticeController::afterChange(const Entries &before)
{
    const Entries board = m_game.board();
    for (const Spot spot : spotsWithin(m_game.puzzle().side())) {
        if (board[spot] == before[spot])
            continue;
        m_checked.erase(spot);
        m_enteredAt[spot] = m_clock.now();
    }
    const SpotSet mended = m_checked - m_game.wrongEntries() - m_game.wrongMarks();
    m_checked = m_checked - mended;
    if (m_game.isSolved())
        finish();
    showLadderPosition();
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

void PracticeController::showLadderPosition()
{
    PracticePosition position = m_game.position();
    if (Position *sudoku = std::get_if<Position>(&position))
        sudoku->allowsUniqueness = m_settings.uniquenessHints();
    m_ladder.setPosition(position);
}

void PracticeController::fill(const Answer &answer)
{
    if (const Grid *clues = m_game.puzzle().sudoku()) {
        edit(written(m_game.sheet(), *clues, {answer.spot.toCell()}, Tool::Digit, answer.value,
                     m_settings.autoClean()));
    } else {
        Sheet sheet = m_game.sheet();
        sheet.cells[answer.spot].entry = answer.value;
        edit(sheet);
    }
    emit filledByHint(answer);
}

void PracticeController::narrow(const CellHint &hint, const Candidates &candidates)
{
    credit(hint);
    edit(withStepTaken(m_game.sheet(), hint, candidates));
    // The marks may have said so already, and are believed from now on.
    showLadderPosition();
    emit narrowedByHint(hint);
}

void PracticeController::credit(const CellHint &hint)
{
    const PerCell<DigitSet> proved = std::get<Position>(m_game.position()).proved;
    std::vector<Candidate> fresh = targetsOf(hint);
    std::erase_if(fresh, [&proved](Candidate target) { return proved[target.cell].contains(target.digit); });
    if (!fresh.empty())
        make(practice::Hinted{fresh});
}

/// Once it has been explained, the player may write it down in their own way, and be believed.
void PracticeController::creditFocus()
{
    if (const CellHint *hint = m_ladder.sudokuHint(); hint && m_ladder.rung() == Rung::Why)
        credit(*hint);
}

void PracticeController::finish()
{
    // The save goes only once the statistics have it; until then, opening it finishes it again.
    // An undo brings it back under the same id, which the statistics count once.
    if (const auto recorded =
            recordSolve(m_folder, {m_file->id(), header().origin, m_grade, m_game.elapsed(),
                                   m_game.hintsTaken(), m_game.puzzle().kind(), m_game.puzzle().side()}))
        m_file->remove();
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
