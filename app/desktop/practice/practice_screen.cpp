#include "app/desktop/practice/practice_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/practice/binary/binary_workspace.h"
#include "app/desktop/practice/checking_wording.h"
#include "app/desktop/practice/help_panel.h"
#include "app/desktop/practice/hints/message_panel.h"
#include "app/desktop/practice/sudoku/sudoku_workspace.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

/// Its widgets belong to whatever lays them out.
std::unique_ptr<Workspace> workspaceFor(PracticeController &controller, const KeyMap &keys)
{
    using Made = std::unique_ptr<Workspace>;
    return controller.game().puzzle().visit(Overloaded{
        [&](const Grid &clues) -> Made { return std::make_unique<SudokuWorkspace>(controller, clues, keys); },
        [&](const BinaryPuzzle &puzzle) -> Made {
            return std::make_unique<BinaryWorkspace>(controller, puzzle, keys);
        },
    });
}

} // namespace

PracticeScreen::PracticeScreen(PracticeController &controller, const KeyMap &keys)
    : m_controller(controller)
    , m_input(keys, Scope::Practice)
    , m_workspace(workspaceFor(controller, keys))
    , m_help(new HelpPanel(controller, keys))
    , m_time(new Text({}, 1.2, theme().dimChalk))
    , m_status(Text::caption())
    , m_undo(sideButton(tr("Undo")))
    , m_redo(sideButton(tr("Redo")))
    , m_pause(sideButton({}))
{
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLayout *heading =
        row({new Text(Wording::name(controller.game().puzzle().kind()), Text::headingSize), {m_time, 1}});
    QLayout *exits =
        row({{m_pause->onClick(this, [this] { m_controller.setPaused(!m_controller.isPaused()); }), 1},
             {sideButton(tr("Options…"))->onClick(this, &PracticeScreen::optionsRequested), 1},
             {sideButton(tr("Back"))->onClick(this, &Screen::backRequested), 1}});
    QLayout *tools =
        m_workspace->toolbox({m_undo->onClick(this, [this] { m_controller.travel({-1}); }),
                              m_redo->onClick(this, [this] { m_controller.travel({1}); }),
                              sideButton(tr("Erase"))->onClick(m_workspace.get(), &Workspace::erase),
                              sideButton(tr("Check"))->onClick(&m_controller, &PracticeController::check)});
    setBoardAndColumn(m_workspace->board(), column({heading, exits, {m_help, 1}, tools, m_status}));

    connect(&controller, &PracticeController::changed, this, &PracticeScreen::refresh);
    connect(&controller, &PracticeController::errorsChanged, this, &PracticeScreen::refresh);
    connect(&controller, &PracticeController::timeChanged, this, &PracticeScreen::refreshStatus);
    connect(&controller, &PracticeController::filledByHint, this,
            [this](const Answer &answer) { m_workspace->moveTo(answer.spot); });
    connect(&controller.ladder(), &HintLadder::changed, this, &PracticeScreen::refresh);
    connect(&controller.ladder(), &HintLadder::changed, this, &PracticeScreen::followHint);
    connect(m_workspace.get(), &Workspace::cursorMoved, &controller.ladder(), &HintLadder::lookAt);
    connect(m_help, &HelpPanel::lessonRequested, this, &PracticeScreen::lessonRequested);
    connect(m_help, &HelpPanel::rungRequested, this, &PracticeScreen::climbTo);
    connect(m_help, &HelpPanel::anotherRequested, this, &PracticeScreen::anotherRequested);
    connect(m_help, &HelpPanel::leaveRequested, this, &Screen::backRequested);
    connect(&m_input, &BoardInput::pressed, this, &PracticeScreen::press);
    connect(&m_input, &BoardInput::pointed, m_workspace.get(), &Workspace::point);
    m_input.setHasKeypad(m_workspace->hasKeypad());
    refresh();
}

void PracticeScreen::showMessage(const QString &title, const QString &text)
{
    m_help->messages().setMessage({title, {text}});
}

void PracticeScreen::keyPressEvent(QKeyEvent *event)
{
    if (m_controller.game().isSolved() && qobject_cast<Button *>(focusWidget())
        && event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down)
        return Screen::keyPressEvent(event);
    m_input.handle(*event);
}

bool PracticeScreen::handlePad(const PadEvent &event)
{
    // A solved board has no use for these, and the buttons beside it have.
    if (m_controller.game().isSolved()
        && (event.button == PadButton::A || !directionOf(event.button).isNull())) {
        if (!m_workspace->board()->hasFocus())
            return false;
        if (event.kind == PadEvent::Kind::Pressed)
            m_help->messages().focusFirstOffer();
        return true;
    }
    m_input.handle(event);
    return true;
}

void PracticeScreen::press(Press press)
{
    m_workspace->board()->setFocus();
    switch (press.control) {
    case Control::ClearJottings:
        return m_workspace->erase();
    case Control::Hint:
        return climbTo(rungAfter(m_controller.ladder().rung()));
    case Control::Accept:
        if (m_help->messages().hasOffer())
            return m_help->messages().takeFirstOffer();
        return m_workspace->press(press);
    case Control::Undo:
    case Control::Redo:
        return m_controller.travel({press.control == Control::Undo ? -1 : 1});
    case Control::ScrollUp:
    case Control::ScrollDown:
        return m_help->messages().scrollByPages(press.control == Control::ScrollUp ? -1 : 1);
    case Control::More:
        return emit optionsRequested();
    case Control::Check:
        return m_controller.check();
    case Control::Pause:
        return m_controller.setPaused(!m_controller.isPaused());
    case Control::Back:
        return goBack();
    default:
        return m_workspace->press(press);
    }
}

void PracticeScreen::climbTo(Rung rung)
{
    // A digit typed into several cells, or into a margin, would not land in the one that is lit.
    if (rung > Rung::Where)
        m_workspace->narrowSelection();
    m_controller.askForHint(rung, m_workspace->cursor());
}

void PracticeScreen::followHint()
{
    const HintLadder &ladder = m_controller.ladder();
    if (const std::optional<std::size_t> focus = ladder.focus()) {
        if (const Spot spot = ladder.hints()->shades()[*focus].spot; spot != m_workspace->cursor())
            m_workspace->moveTo(spot);
    }
}

void PracticeScreen::goBack()
{
    if (m_controller.ladder().rung() != Rung::None)
        m_controller.ladder().close();
    else if (!m_workspace->letGo())
        emit backRequested();
}

void PracticeScreen::hideEvent(QHideEvent *event)
{
    // The window system hides it when the window is minimised.
    if (event->spontaneous())
        m_controller.setPaused(true);
}

void PracticeScreen::refresh()
{
    const PracticeGame &game = m_controller.game();
    m_workspace->refresh(m_controller.isPaused() ? tr("Paused") : QString());
    m_undo->setEnabled(game.canUndo());
    m_redo->setEnabled(game.canRedo());
    m_pause->setText(m_controller.isPaused() ? tr("Resume") : tr("Pause"));
    refreshStatus();
}

void PracticeScreen::refreshStatus()
{
    m_time->setText(
        tr("%1 · %2").arg(Wording::name(m_controller.grade()), Wording::clock(m_controller.elapsed())));
    const QString checking =
        tr("Checking: %1").arg(CheckingWording::name(m_controller.settings().checking()));
    const QString &error = m_controller.saveError();
    m_status->setWordWrap(!error.isEmpty());
    m_status->setColour(error.isEmpty() ? theme().dimChalk : theme().error);
    if (!error.isEmpty())
        m_status->setText(tr("Not saved! %1").arg(error));
    else
        m_status->setText(m_controller.game().bookmarkedSheet() ? tr("%1 · Bookmark set").arg(checking)
                                                                : checking);
}

} // namespace sudoduel
