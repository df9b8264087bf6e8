#pragma once

#include "app/desktop/kit/input/board_input.h"
#include "app/desktop/kit/screens/board_screen.h"
#include "app/desktop/practice/game/workspace.h"
#include "core/learn/topic.h"

namespace sudoduel {

class HelpPanel;
class Text;

/// One practice game, of any puzzle. The controller must outlive it.
class PracticeScreen : public BoardScreen
{
    Q_OBJECT

public:
    PracticeScreen(PracticeController &controller, const KeyMap &keys);

    Workspace &workspace() const { return *m_workspace; }
    HelpPanel &help() const { return *m_help; }
    void showMessage(const QString &title, const QString &text);
    bool handlePad(const PadEvent &event) override;

signals:
    void optionsRequested();
    void lessonRequested(sudoduel::Topic topic);
    void anotherRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void press(Press press);
    void climbTo(Rung rung);
    /// Takes the cursor to the cell that the hint lights, so that the next key lands there.
    void followHint();
    void goBack();
    void refresh();
    void refreshStatus();

    PracticeController &m_controller;
    BoardInput m_input;
    std::unique_ptr<Workspace> m_workspace;
    HelpPanel *m_help;

    Text *m_time;
    Text *m_status;

    Button *m_undo;
    Button *m_redo;
    Button *m_pause;
};

} // namespace sudoduel
