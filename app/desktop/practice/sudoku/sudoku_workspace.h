#pragma once

#include "app/desktop/practice/game/workspace.h"

namespace sudoduel {

class Keypad;
class PracticeBoard;

/// Digits, two kinds of marks and colours, written with the keypad on one cell or several.
class SudokuWorkspace final : public Workspace
{
    Q_OBJECT

public:
    SudokuWorkspace(PracticeController &controller, const Grid &clues);

    QWidget *board() const override;
    QLayout *toolbox(const Buttons &buttons) override;
    void refresh(const QString &curtain) override;
    Spot cursor() const override;
    void moveTo(Spot spot) override;
    Place place() const override;
    void returnTo(const Place &place) override;
    bool narrowSelection() override;
    void press(Press press) override;
    void erase() override;
    bool hasKeypad() const override { return true; }
    void point(std::optional<Digit> digit) override;

private:
    void enter(Digit digit, Tool tool);
    void setTool(Tool tool);
    void refreshTools();

    PracticeController &m_controller;
    Grid m_clues;
    Tool m_tool = Tool::Digit;
    PracticeBoard *m_board;
    Keypad *m_keypad;
    std::array<Button *, 4> m_tools{};
};

} // namespace sudoduel
