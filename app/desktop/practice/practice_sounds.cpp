#include "app/desktop/practice/practice_sounds.h"

#include "app/desktop/kit/audio/speaker.h"
#include "app/desktop/practice/game/practice_controller.h"

#include <utility>

namespace sudoduel {
namespace {

bool completesUnit(CellSet entered, CellSet done)
{
    for (const Cell cell : entered) {
        for (const Unit unit : unitsOf(cell)) {
            if (unit.cells().isSubsetOf(done))
                return true;
        }
    }
    return false;
}

} // namespace

PracticeSounds::PracticeSounds(Speaker &speaker, PracticeController &controller, QObject *parent)
    : QObject(parent)
    , m_speaker(speaker)
    , m_controller(controller)
    , m_sheet(controller.game().sheet())
    , m_errors(controller.shownErrors())
    , m_rung(controller.ladder().rung())
{
    connect(&controller, &PracticeController::changed, this, &PracticeSounds::hearChange);
    connect(&controller, &PracticeController::errorsChanged, this, [this] {
        if (!takeNewErrors().empty() && !m_controller.isPaused())
            m_speaker.play(Sound::Mistake);
    });
    connect(&controller, &PracticeController::checked, this, [this](const SpotSet &wrong) {
        m_speaker.play(wrong.empty() ? Sound::Correct : Sound::Mistake);
    });
    connect(&controller.ladder(), &HintLadder::changed, this, &PracticeSounds::hearLadder);
}

void PracticeSounds::hearChange()
{
    const Sheet before = std::exchange(m_sheet, m_controller.game().sheet());
    const SpotSet newErrors = takeNewErrors();
    if (before == m_sheet)
        return;

    SpotSet entered;
    SpotSet removed;
    for (const Spot cell : spotsWithin(m_controller.game().puzzle().side())) {
        if (m_sheet.cells[cell].entry != before.cells[cell].entry)
            (m_sheet.cells[cell].entry ? entered : removed).insert(cell);
    }
    if (m_controller.game().isSolved())
        m_speaker.play(Sound::Solved);
    else if (!entered.empty())
        hearEntries(entered, newErrors);
    else
        m_speaker.play(removed.empty() ? Sound::Jot : Sound::Removal);
}

void PracticeSounds::hearEntries(const SpotSet &entered, const SpotSet &newErrors)
{
    if (!newErrors.empty() || entered - m_errors != entered)
        return m_speaker.play(Sound::Mistake);
    // In the other modes, an entry that is not shown as wrong may still be.
    if (m_controller.settings().checking() != Checking::AtOnce)
        return m_speaker.play(Sound::Entry);
    m_speaker.play(Sound::Correct);
    const PracticeGame &game = m_controller.game();
    if (game.puzzle().sudoku()
        && completesUnit(entered.toCells(), toGrid(game.board()).filledCells() - m_errors.toCells()))
        m_speaker.play(Sound::Line);
}

void PracticeSounds::hearLadder()
{
    const Rung before = std::exchange(m_rung, m_controller.ladder().rung());
    if (m_rung > before)
        m_speaker.play(Sound::Hint);
}

SpotSet PracticeSounds::takeNewErrors()
{
    const SpotSet before = std::exchange(m_errors, m_controller.shownErrors());
    return m_errors - before;
}

} // namespace sudoduel
