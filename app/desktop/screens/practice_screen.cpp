#include "app/desktop/screens/practice_screen.h"

#include "app/desktop/access/announcement.h"
#include "app/desktop/look/wording.h"
#include "app/desktop/practice/help_panel.h"
#include "app/desktop/practice/message_panel.h"
#include "app/desktop/practice/practice_board.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/keypad.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/text.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

/// A click on it leaves the keyboard with the board.
Button *sideButton(const QString &text)
{
    auto *button = new Button(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

PracticeScreen::PracticeScreen(PracticeController &controller, const KeyMap &keys)
    : m_controller(controller)
    , m_input(keys, Scope::Practice)
    , m_board(new PracticeBoard)
    , m_help(new HelpPanel(controller, keys))
    , m_keypad(new Keypad)
    , m_time(new Text({}, 1.2, theme().dimChalk))
    , m_status(Text::caption())
    , m_undo(sideButton(tr("Undo")))
    , m_redo(sideButton(tr("Redo")))
    , m_pause(sideButton({}))
{
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_time->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *left = new QWidget;
    left->setLayout(
        column({row({new Text(tr("Practice"), 2.2), {m_time, 1}, gap(0.6)}), {m_board, 1}, m_status}));
    auto *right = new QWidget;
    right->setLayout(column(
        {row({{m_pause->onClick(this, [this] { m_controller.setPaused(!m_controller.isPaused()); }), 1},
              {sideButton(tr("More…"))->onClick(this, &PracticeScreen::optionsRequested), 1},
              {sideButton(tr("Back"))->onClick(this, &Screen::backRequested), 1}}),
         {m_help, 1},
         toolbox()}));
    for (QWidget *half : {left, right})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setContent(row({{left, 32}, {right, 23}}), 55.6, m_board);

    connect(&controller, &PracticeController::changed, this, &PracticeScreen::refresh);
    connect(&controller, &PracticeController::errorsChanged, this, &PracticeScreen::refresh);
    connect(&controller, &PracticeController::timeChanged, this, &PracticeScreen::refreshStatus);
    connect(&controller, &PracticeController::filledByHint, this,
            [this](const NextDigit &next) { m_board->select(next.fill.candidate.cell); });
    connect(&controller.ladder(), &HintLadder::changed, this, &PracticeScreen::refresh);
    connect(m_board, &PracticeBoard::cursorMoved, &controller.ladder(), &HintLadder::lookAt);
    connect(m_help, &HelpPanel::rungRequested, this, &PracticeScreen::climbTo);
    connect(m_help, &HelpPanel::anotherRequested, this, &PracticeScreen::anotherRequested);
    connect(m_help, &HelpPanel::leaveRequested, this, &Screen::backRequested);
    connect(&m_input, &BoardInput::pressed, this, &PracticeScreen::press);
    connect(&m_input, &BoardInput::pointed, m_keypad, &Keypad::setPointed);
    connect(m_keypad, &Keypad::pressed, this,
            [this](Digit digit, bool secondary) { enter(digit, secondary ? Tool::Centre : m_tool); });
    refresh();
}

QLayout *PracticeScreen::toolbox()
{
    const std::array names{tr("Digit"), tr("Centre"), tr("Corner"), tr("Colour")};
    for (std::size_t index = 0; index < names.size(); ++index)
        m_tools[index] =
            sideButton(names[index])->onClick(this, [this, index] { setTool(static_cast<Tool>(index)); });
    m_undo->onClick(this, [this] { m_controller.travel({-1}); });
    m_redo->onClick(this, [this] { m_controller.travel({1}); });
    return row({{m_keypad, 2},
                {column({m_tools[0], m_tools[2], m_undo,
                         sideButton(tr("Erase"))->onClick(this, &PracticeScreen::erase)}),
                 1},
                {column({m_tools[1], m_tools[3], m_redo,
                         sideButton(tr("Check"))->onClick(&m_controller, &PracticeController::check)}),
                 1}});
}

void PracticeScreen::showMessage(const QString &title, const QString &text)
{
    m_help->messages().setMessage({title, {text}});
}

void PracticeScreen::keyPressEvent(QKeyEvent *event)
{
    m_input.handle(*event);
}

bool PracticeScreen::handlePad(const PadEvent &event)
{
    m_input.handle(event);
    return true;
}

void PracticeScreen::press(Press press)
{
    m_board->setFocus();
    if (const std::optional<Digit> digit = digitOf(press.control)) {
        const Tool plain = press.jotting ? Tool::Centre : m_tool;
        return enter(*digit, press.corner ? Tool::Corner : plain);
    }
    if (const std::optional<Cell> cell = moved(m_board->cursorCell(), press.control))
        return m_board->select(*cell, press.jotting);
    switch (press.control) {
    case Control::ToggleJotting:
        return setTool(static_cast<Tool>((indexOf(m_tool) + (press.jotting ? 3 : 1)) % m_tools.size()));
    case Control::ClearJottings:
        return erase();
    case Control::Hint:
        return climbTo(std::min(static_cast<Rung>(indexOf(m_controller.ladder().rung()) + 1), Rung::Fill));
    case Control::Accept:
        return m_help->messages().takeFirstOffer();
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
    case Control::Margin:
        return m_board->selectNextMargin();
    case Control::Pause:
        return m_controller.setPaused(!m_controller.isPaused());
    case Control::Back:
        return goBack();
    default:
        return;
    }
}

void PracticeScreen::enter(Digit digit, Tool tool)
{
    if (const std::optional<Unit> line = m_board->margin())
        return m_controller.writeMargin(*line, digit);
    // Nobody means to enter one digit in several cells.
    const CellSet cells = m_board->selection();
    m_controller.write(cells, tool == Tool::Digit && cells.size() > 1 ? Tool::Centre : tool, digit);
}

void PracticeScreen::erase()
{
    if (const std::optional<Unit> line = m_board->margin())
        m_controller.writeMargin(*line, std::nullopt);
    else
        m_controller.erase(m_board->selection());
}

void PracticeScreen::setTool(Tool tool)
{
    m_tool = tool;
    announce(*this, m_tools[indexOf(tool)]->text());
    refresh();
}

void PracticeScreen::climbTo(Rung rung)
{
    m_controller.askForHint(rung, m_board->cursorCell());
}

void PracticeScreen::goBack()
{
    if (m_controller.ladder().rung() != Rung::None)
        m_controller.ladder().close();
    else if (m_board->margin() || m_board->selection().size() > 1)
        m_board->select(m_board->cursorCell());
    else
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
    const HintLadder &ladder = m_controller.ladder();
    PracticeBoard::Face face{game.clues(),
                             game.sheet(),
                             m_controller.shownErrors(),
                             {ladder.rung()},
                             m_controller.isPaused() ? tr("Paused") : QString()};
    if (ladder.grid())
        face.hint.grid = *ladder.grid();
    if (ladder.focus())
        face.hint.focus = *ladder.focus();
    m_board->setFace(face);

    Keypad::State keypad{m_controller.isPaused() || m_tool == Tool::Colour ? std::nullopt
                                                                           : std::optional(game.grid())};
    keypad.swatches = m_tool == Tool::Colour;
    m_keypad->setState(keypad);
    for (std::size_t index = 0; index < m_tools.size(); ++index)
        m_tools[index]->accented(index == indexOf(m_tool) ? theme().cursor : QColor());
    m_undo->setEnabled(game.canUndo() && !game.isSolved());
    m_redo->setEnabled(game.canRedo() && !game.isSolved());
    m_pause->setText(m_controller.isPaused() ? tr("Resume") : tr("Pause"));
    refreshStatus();
}

void PracticeScreen::refreshStatus()
{
    m_time->setText(
        tr("%1 · %2").arg(Wording::name(m_controller.grade()),
                          Wording::clock(std::chrono::floor<std::chrono::seconds>(m_controller.elapsed()))));
    const QString checking = tr("Checking: %1").arg(Wording::name(m_controller.settings().checking()));
    const QString &error = m_controller.saveError();
    m_status->setWordWrap(!error.isEmpty());
    m_status->setColour(error.isEmpty() ? theme().dimChalk : theme().error);
    if (!error.isEmpty())
        m_status->setText(tr("Not saved! %1").arg(error));
    else
        m_status->setText(m_controller.game().toBookmark() ? tr("%1 · Bookmark set").arg(checking)
                                                           : checking);
}

} // namespace sudoduel
