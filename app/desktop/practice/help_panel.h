#pragma once

#include "app/desktop/practice/game/practice_controller.h"

#include <QWidget>

namespace sudoduel {

class Button;
class KeyMap;
class MessagePanel;

/// The ladder's four rungs, and everything that practice has to say: hints, checks and the end.
class HelpPanel : public QWidget
{
    Q_OBJECT

public:
    HelpPanel(PracticeController &controller, const KeyMap &keys);

    MessagePanel &messages() const { return *m_messages; }

signals:
    void rungRequested(sudoduel::Rung rung);
    void anotherRequested();
    void leaveRequested();

private:
    void refresh();
    void showHint();
    void showCheck(const SpotSet &wrong);
    void showStanding();

    PracticeController &m_controller;
    const KeyMap &m_keys;
    std::array<Button *, 4> m_rungs{};
    MessagePanel *m_messages;
};

} // namespace sudoduel
