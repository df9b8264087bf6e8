#include "app/desktop/practice/type_in_screen.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/keypad.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "app/files/puzzles/puzzle_file.h"
#include "app/files/puzzles/slip_text.h"
#include "core/sudoku/technique_solver.h"

#include <QKeyEvent>

namespace sudoduel {
namespace {

/// No Sudoku with fewer has one solution.
constexpr int fewestClues = 17;

} // namespace

TypeInScreen::TypeInScreen(const KeyMap &keys, const Grid &clues, const QString &origin)
    : m_input(keys, Scope::Practice)
    , m_clues(clues)
    , m_board(new PracticeBoard(false))
    , m_verdict(Text::paragraph())
    , m_play(new Button(tr("Play it")))
{
    auto *keypad = new Keypad;
    connect(keypad, &Keypad::pressed, this, [this](Digit digit) { type(digit, 1); });
    connect(&m_input, &BoardInput::pressed, this, &TypeInScreen::press);
    connect(&m_input, &BoardInput::pointed, keypad, &Keypad::setPointed);
    Button *blank = (new Button(tr("Blank")))->onClick(this, [this] { type(std::nullopt, 1); });
    blank->setFocusPolicy(Qt::NoFocus);
    m_play->accented(theme().hintShade)->onClick(this, [this] { emit playRequested(m_clues); });
    const QString help =
        tr("Type the clues row by row. %1 leaves a cell blank, and %2 starts the puzzle.")
            .arg(keys.shortLabelOf(Control::ToggleJotting), keys.shortLabelOf(Control::Accept));
    setContent(column({titleRow(origin.isEmpty() ? tr("Type a puzzle in") : tr("Check the clues")),
                       {row({{m_board, 32},
                             {column({Text::paragraph(origin.isEmpty() ? help : origin, theme().dimChalk),
                                      {m_verdict, 2},
                                      {keypad, 5},
                                      blank,
                                      m_play}),
                              17}}),
                        1}}),
               51, m_board);
    refresh();
}

void TypeInScreen::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Delete)
        return type(std::nullopt, 0);
    m_input.handle(*event);
    if (event->isAccepted())
        return;
    // Puzzles are printed with these for blanks.
    event->setAccepted(key == Qt::Key_Period || key == Qt::Key_Comma);
    if (event->isAccepted())
        type(std::nullopt, 1);
}

bool TypeInScreen::handlePad(const PadEvent &event)
{
    m_input.handle(event);
    return true;
}

void TypeInScreen::press(Press press)
{
    if (digitOf(press.control) || press.control == Control::ToggleJotting || press.control == Control::Zero) {
        type(digitOf(press.control), 1);
    } else if (press.control == Control::ClearJottings) {
        if (!m_clues.isFilled(m_board->cursorCell()))
            type(std::nullopt, -1);
        type(std::nullopt, 0);
    } else if (const std::optional<Cell> cell = moved(m_board->cursorCell(), press.control)) {
        m_board->select(*cell);
    } else if (press.control == Control::Accept) {
        m_play->click();
    } else if (press.control == Control::Back) {
        emit backRequested();
    }
}

void TypeInScreen::type(std::optional<Digit> digit, int step)
{
    const Cell cell = m_board->cursorCell();
    if (digit)
        m_clues.set(cell, *digit);
    else
        m_clues.clear(cell);
    m_board->select(Cell::fromIndex(std::clamp(cell.index() + step, 0, Cell::count - 1)));
    refresh();
}

void TypeInScreen::refresh()
{
    const int count = m_clues.filledCells().size();
    const CellSet clashes = clashesIn(m_clues);
    m_board->setFace({m_clues, {}, clashes});
    const bool tooFew = count < fewestClues && clashes.empty();
    const std::optional<QString> problem =
        tooFew ? tr("Clues so far: %1. With fewer than %2, there is more than one solution.")
                     .arg(count)
                     .arg(fewestClues)
               : explainUnplayable(m_clues);
    m_play->setEnabled(!problem);
    m_verdict->setColour(problem ? theme().cursor : theme().tiers[0]);
    m_verdict->setText(problem ? (*problem + u' ' + (tooFew ? QString() : pointAtSlip(m_clues))).trimmed()
                               : tr("This puzzle has exactly one solution. Grade: %1.")
                                     .arg(Wording::name(solveByTechniques(m_clues).grade)));
}

} // namespace sudoduel
