#pragma once

#include "app/desktop/kit/input/board_input.h"
#include "app/desktop/kit/screens/board_screen.h"
#include "core/learn/topic.h"

namespace sudoduel {

class ExerciseBoard;
class MessagePanel;

/// What a lesson and a drill share: a board, and beside it a topic's name and words that the board follows.
/// The keys and the controller work the buttons, unless the board is being played.
class ExerciseScreen : public BoardScreen
{
    Q_OBJECT

public:
    Topic topic() const { return m_topic; }
    bool handlePad(const PadEvent &event) override;

protected:
    ExerciseScreen(const KeyMap &keys, Topic topic);

    /// Ends a constructor. `controls` go under the words.
    void arrange(QLayout *controls);
    ExerciseBoard &board() const { return *m_board; }
    MessagePanel &words() const { return *m_words; }
    BoardInput &input() { return m_input; }
    virtual bool isPlayed() const { return false; }

    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    static bool scrolls(Control control);

    const KeyMap &m_keys;
    Topic m_topic;
    BoardInput m_input;
    ExerciseBoard *m_board;
    MessagePanel *m_words;
};

} // namespace sudoduel
