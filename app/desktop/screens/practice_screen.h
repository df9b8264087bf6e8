#pragma once

#include "app/desktop/controllers/practice_controller.h"
#include "app/desktop/input/board_input.h"
#include "app/desktop/screens/screen.h"

namespace sudoduel {

class HelpPanel;
class Keypad;
class PracticeBoard;
class Text;

/// One practice game. The controller must outlive it.
class PracticeScreen : public Screen
{
    Q_OBJECT

public:
    PracticeScreen(PracticeController &controller, const KeyMap &keys);

    void showMessage(const QString &title, const QString &text);
    bool handlePad(const PadEvent &event) override;

signals:
    void optionsRequested();
    void anotherRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QLayout *toolbox();
    void press(Press press);
    void enter(Digit digit, Tool tool);
    void erase();
    void setTool(Tool tool);
    void climbTo(Rung rung);
    void goBack();
    void refresh();
    void refreshStatus();

    PracticeController &m_controller;
    BoardInput m_input;
    Tool m_tool = Tool::Digit;
    PracticeBoard *m_board;
    HelpPanel *m_help;
    Keypad *m_keypad;
    Text *m_time;
    Text *m_status;
    std::array<Button *, 4> m_tools{};
    Button *m_undo;
    Button *m_redo;
    Button *m_pause;
};

} // namespace sudoduel
