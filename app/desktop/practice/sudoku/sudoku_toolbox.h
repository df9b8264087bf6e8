#pragma once

#include "app/desktop/practice/game/workspace.h"

#include <QWidget>

namespace sudoduel {

class Keypad;

/// The keypad and the buttons of a Sudoku, packed close so that hints have room.
class SudokuToolbox : public QWidget
{
    Q_OBJECT

public:
    SudokuToolbox();

    static QString nameOf(BoardTool tool);

    Keypad &keypad() const { return *m_keypad; }
    /// Puts them in a row at the bottom.
    void addButtons(const Workspace::Buttons &buttons);
    void showState(BoardTool tool, bool lightsPairs);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void toolChosen(sudoduel::BoardTool tool);
    void pairsToggled();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    Keypad *m_keypad;
    std::array<Button *, boardToolCount> m_tools{};
    Button *m_pairs;
};

} // namespace sudoduel
