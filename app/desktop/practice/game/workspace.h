#pragma once

#include "app/desktop/kit/input/control.h"
#include "app/desktop/practice/game/practice_controller.h"

class QLayout;
class QWidget;

namespace sudoduel {

class Button;

/// What a digit does on a Sudoku. The first four write, and are those of `Tool`.
enum class BoardTool : std::uint8_t { Digit, Centre, Corner, Colour, Tint, Link, Light };
constexpr int boardToolCount = 7;
static_assert(indexOf(BoardTool::Colour) == indexOf(Tool::Colour));

/// The part of the practice screen that differs between puzzles: the board, and how one writes on it.
class Workspace : public QObject
{
    Q_OBJECT

public:
    /// Those that every puzzle has, for the toolbox to place.
    struct Buttons
    {
        Button *undo;
        Button *redo;
        Button *erase;
        Button *check;
    };

    /// Where the player is and what they write with, which outlasts a visit to another screen.
    struct Place
    {
        Spot cursor;
        // For a Sudoku only.
        CellSet selection;
        std::optional<Unit> margin;
        BoardTool tool = BoardTool::Digit;
        std::optional<Digit> chosen;
    };

    virtual QWidget *board() const = 0;
    virtual QLayout *toolbox(const Buttons &buttons) = 0;
    /// Shows the controller's present state, with `curtain` instead of the board unless it is empty.
    virtual void refresh(const QString &curtain) = 0;

    virtual Spot cursor() const = 0;
    virtual void moveTo(Spot spot) = 0;
    virtual Place place() const = 0;
    virtual void returnTo(const Place &place) = 0;
    /// Back to the cursor's cell alone. False if that is all that was selected.
    virtual bool narrowSelection() = 0;
    /// Drops one thing that the player has in hand, such as a selection. False if there was none.
    virtual bool letGo() { return narrowSelection(); }

    /// Ignores what is neither a move nor a way of writing.
    virtual void press(Press press) = 0;
    virtual void erase() = 0;
    /// Whether a controller picks values by pointing, which point() then shows.
    virtual bool hasKeypad() const = 0;
    virtual void point(std::optional<Digit> digit) = 0;

signals:
    void cursorMoved(sudoduel::Spot spot);
};

/// A click on it leaves the keyboard with the board.
Button *sideButton(const QString &text);
/// The longer words get the more room, which a narrow column needs.
QLayout *rowOf(const Workspace::Buttons &buttons);

} // namespace sudoduel
