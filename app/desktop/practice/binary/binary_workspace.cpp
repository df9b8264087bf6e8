#include "app/desktop/practice/binary/binary_workspace.h"

#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/practice/binary/binary_board.h"
#include "app/desktop/practice/binary/binary_rules.h"

namespace sudoduel {

BinaryWorkspace::BinaryWorkspace(PracticeController &controller, const BinaryPuzzle &puzzle,
                                 const KeyMap &keys)
    : m_controller(controller)
    , m_puzzle(puzzle)
    , m_keys(keys)
    , m_board(new BinaryBoard(puzzle))
{
    connect(m_board, &BinaryBoard::cursorMoved, this, &Workspace::cursorMoved);
    connect(m_board, &BinaryBoard::painted, this, &BinaryWorkspace::paint);
}

QWidget *BinaryWorkspace::board() const
{
    return m_board;
}

QLayout *BinaryWorkspace::toolbox(const Buttons &buttons)
{
    return column(
        {new KeyTable(m_keys, {2, 3},
                      [puzzle = m_puzzle, &keys = m_keys] { return BinaryRules::keysFor(puzzle, keys); }),
         rowOf(buttons)});
}

void BinaryWorkspace::refresh(const QString &curtain)
{
    const HintLadder &ladder = m_controller.ladder();
    BinaryFace face{m_puzzle, toBits(m_controller.game().board()), m_controller.shownErrors(), ladder.rung()};
    face.curtain = curtain;
    if (ladder.hints())
        face.hints = std::get<BinaryHints>(ladder.hints()->found);
    if (ladder.focus())
        face.focus = face.hints.cells[*ladder.focus()];
    m_board->setFace(face);
}

Spot BinaryWorkspace::cursor() const
{
    return m_board->cursorSpot();
}

void BinaryWorkspace::moveTo(Spot spot)
{
    m_board->select(spot);
}

void BinaryWorkspace::press(Press press)
{
    const auto toggle = [this](Bit value) {
        put(valueAtCursor() == value ? std::nullopt : std::optional(value));
    };
    if (const QPoint step = directionOf(press.control); !step.isNull()) {
        const int side = sideOf(m_puzzle);
        const std::optional<Bit> carried = valueAtCursor();
        moveTo({(cursor().row() + side + step.y()) % side, (cursor().column() + side + step.x()) % side});
        if (press.jotting)
            put(carried);
    } else if (press.control == Control::Digit1) {
        toggle(Bit::One);
    } else if (press.control == Control::Zero || press.control == Control::Digit2) {
        toggle(Bit::Zero);
    } else if (press.control == Control::ToggleJotting || isPointing(press.control)) {
        put(m_board->cycled(cursor(), press.jotting || press.control == Control::PointToJot));
    }
}

void BinaryWorkspace::paint(const SpotSet &spots, std::optional<Bit> value)
{
    m_controller.enter(spots, value ? std::optional(entryOf(*value)) : std::nullopt);
}

std::optional<Bit> BinaryWorkspace::valueAtCursor() const
{
    return toBits(m_controller.game().board())[cursor()];
}

} // namespace sudoduel
