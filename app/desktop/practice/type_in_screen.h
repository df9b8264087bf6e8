#pragma once

#include "app/desktop/kit/input/board_input.h"
#include "app/desktop/kit/screens/screen.h"
#include "core/puzzle/grid.h"

namespace sudoduel {

class PracticeBoard;
class Text;

/// Clues typed in or corrected, with a running verdict on whether they make a puzzle.
class TypeInScreen : public Screen
{
    Q_OBJECT

public:
    /// `origin` says where the clues came from, if anywhere.
    TypeInScreen(const KeyMap &keys, const Grid &clues, const QString &origin);

    bool handlePad(const PadEvent &event) override;

signals:
    /// The clues have one solution.
    void playRequested(const sudoduel::Grid &clues);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void press(Press press);
    /// Sets or clears the cursor's cell, and moves on in reading order.
    void type(std::optional<Digit> digit, int step);
    void refresh();

    BoardInput m_input;
    Grid m_clues;
    PracticeBoard *m_board;
    Text *m_verdict;
    Button *m_play;
};

} // namespace sudoduel
