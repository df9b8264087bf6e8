#include "app/desktop/practice/sudoku/sudoku_workspace.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/keypad.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/practice/sudoku/practice_board.h"

namespace sudoduel {

SudokuWorkspace::SudokuWorkspace(PracticeController &controller, const Grid &clues)
    : m_controller(controller)
    , m_clues(clues)
    , m_board(new PracticeBoard)
    , m_keypad(new Keypad)
{
    const std::array names{tr("Digit"), tr("Centre"), tr("Corner"), tr("Colour")};
    for (std::size_t index = 0; index < names.size(); ++index)
        m_tools[index] =
            sideButton(names[index])->onClick(this, [this, index] { setTool(static_cast<Tool>(index)); });
    connect(m_board, &PracticeBoard::cursorMoved, this, [this](Cell cell) { emit cursorMoved(cell); });
    connect(m_keypad, &Keypad::pressed, this,
            [this](Digit digit, bool secondary) { enter(digit, secondary ? Tool::Centre : m_tool); });
}

QWidget *SudokuWorkspace::board() const
{
    return m_board;
}

QLayout *SudokuWorkspace::toolbox(const Buttons &buttons)
{
    return row({{m_keypad, 2},
                {column({m_tools[0], m_tools[2], buttons.undo, buttons.erase}), 1},
                {column({m_tools[1], m_tools[3], buttons.redo, buttons.check}), 1}});
}

void SudokuWorkspace::refresh(const QString &curtain)
{
    const HintLadder &ladder = m_controller.ladder();
    PracticeBoard::Face face{
        m_clues, m_controller.game().sheet(), m_controller.shownErrors().toCells(), {ladder.rung()}, curtain};
    if (ladder.hints())
        face.hint.grid = std::get<HintGrid>(ladder.hints()->found);
    if (ladder.focus())
        face.hint.focus = face.hint.grid.cells[*ladder.focus()];
    m_board->setFace(face);
    refreshTools();
}

void SudokuWorkspace::refreshTools()
{
    const bool counts = !m_controller.isPaused() && m_tool != Tool::Colour;
    m_keypad->setState({.grid = counts ? std::optional(toGrid(m_controller.game().board())) : std::nullopt,
                        .swatches = m_tool == Tool::Colour});
    for (std::size_t index = 0; index < m_tools.size(); ++index)
        m_tools[index]->accented(index == indexOf(m_tool) ? theme().cursor : QColor());
}

Spot SudokuWorkspace::cursor() const
{
    return m_board->cursorCell();
}

void SudokuWorkspace::moveTo(Spot spot)
{
    m_board->select(spot.toCell());
}

Workspace::Place SudokuWorkspace::place() const
{
    return {cursor(), m_board->selection(), m_board->margin(), m_tool};
}

void SudokuWorkspace::returnTo(const Place &place)
{
    m_board->setSelection(place.cursor.toCell(), place.selection, place.margin);
    m_tool = place.tool;
    refreshTools();
}

bool SudokuWorkspace::narrowSelection()
{
    const bool isWider = m_board->margin() || m_board->selection().size() > 1;
    if (isWider)
        m_board->select(m_board->cursorCell());
    return isWider;
}

void SudokuWorkspace::press(Press press)
{
    const Tool plain = press.jotting ? Tool::Centre : m_tool;
    if (const std::optional<Digit> digit = digitOf(press.control))
        enter(*digit, press.corner ? Tool::Corner : plain);
    else if (const std::optional<Cell> cell = moved(m_board->cursorCell(), press.control))
        m_board->select(*cell, press.jotting);
    else if (press.control == Control::ToggleJotting)
        setTool(static_cast<Tool>((indexOf(m_tool) + (press.jotting ? 3 : 1)) % m_tools.size()));
    else if (press.control == Control::Margin)
        m_board->selectNextMargin();
}

void SudokuWorkspace::erase()
{
    if (const std::optional<Unit> line = m_board->margin())
        m_controller.writeMargin(*line, std::nullopt);
    else
        m_controller.erase(m_board->selection(), m_tool);
}

void SudokuWorkspace::point(std::optional<Digit> digit)
{
    m_keypad->setPointed(digit);
}

void SudokuWorkspace::enter(Digit digit, Tool tool)
{
    if (const std::optional<Unit> line = m_board->margin())
        return m_controller.writeMargin(*line, digit);
    // Nobody means to enter one digit in several cells.
    const CellSet cells = m_board->selection();
    m_controller.write(cells, tool == Tool::Digit && cells.size() > 1 ? Tool::Centre : tool, digit);
}

void SudokuWorkspace::setTool(Tool tool)
{
    m_tool = tool;
    announce(*m_board, m_tools[indexOf(tool)]->text());
    refreshTools();
}

} // namespace sudoduel
