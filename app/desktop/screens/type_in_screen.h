#pragma once

#include "app/desktop/input/key_map.h"
#include "app/desktop/screens/screen.h"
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

signals:
    /// The clues have one solution.
    void playRequested(const sudoduel::Grid &clues);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Sets or clears the cursor's cell, and moves on in reading order.
    void type(std::optional<Digit> digit, int step);
    void refresh();

    const KeyMap &m_keys;
    Grid m_clues;
    PracticeBoard *m_board;
    Text *m_verdict;
    Button *m_play;
};

} // namespace sudoduel
