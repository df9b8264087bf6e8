#pragma once

#include "app/desktop/practice/game/workspace.h"
#include "app/desktop/practice/sudoku/drawing_tools.h"
#include "app/desktop/practice/sudoku/practice_board.h"

namespace sudoduel {

class KeyMap;
class SudokuToolbox;
class Text;

/// Gives digits and clicks their meaning on a Sudoku, by the tool in hand and the order of entry.
class SudokuWorkspace final : public Workspace
{
    Q_OBJECT

public:
    /// The keys must outlive it.
    SudokuWorkspace(PracticeController &controller, const Grid &clues, const KeyMap &keys);

    QWidget *board() const override { return m_board; }
    QLayout *toolbox(const Buttons &buttons) override;
    void refresh(const QString &curtain) override;
    Spot cursor() const override { return m_board->cursorCell(); }
    void moveTo(Spot spot) override { m_board->select(spot.toCell()); }
    Place place() const override;
    void returnTo(const Place &place) override;
    bool narrowSelection() override;
    bool letGo() override;
    void press(Press press) override;
    void erase() override;
    bool hasKeypad() const override { return true; }
    void point(std::optional<Digit> digit) override;

private:
    void pressDigit(Digit digit, Press press);
    void click(const PracticeBoard::Click &click);
    /// Uses the tool with that digit on what is selected. `isSecondary` makes a centre mark, or turns a tint
    /// or link backwards.
    void use(Digit digit, bool isSecondary);
    void write(Digit digit, Tool tool);
    void choose(std::optional<Digit> digit);
    void select(CellSet cells);
    void setTool(BoardTool tool);
    /// Takes it, or puts it down for the one before.
    void toggleTool(BoardTool tool);
    void togglePairs();
    void toggleDigitFirst();

    /// Nothing for the tools that do not write in cells.
    std::optional<Tool> writingTool() const;
    /// Whether a click, or the key that accepts, writes the chosen digit.
    bool isLoaded() const;
    QString tip() const;
    void showAids();

    PracticeController &m_controller;
    Grid m_clues;
    const KeyMap &m_keys;
    DrawingTools m_drawing;
    BoardTool m_tool = BoardTool::Digit;
    BoardTool m_previousTool = BoardTool::Digit;
    /// It is lit, and with digit-first entry it is what gets written.
    std::optional<Digit> m_chosen;
    PracticeBoard *m_board;
    SudokuToolbox *m_toolbox;
    Text *m_tip;
};

} // namespace sudoduel
