#pragma once

#include "app/desktop/practice/game/practice_controller.h"
#include "app/desktop/practice/hints/message.h"
#include "core/learn/topic.h"

#include <QWidget>

namespace sudoduel {

class Button;
class KeyMap;
class MessagePanel;

/// The button that climbs the ladder, and everything that practice has to say: hints, checks and the end.
class HelpPanel : public QWidget
{
    Q_OBJECT

public:
    HelpPanel(PracticeController &controller, const KeyMap &keys);

    MessagePanel &messages() const { return *m_messages; }
    /// Of the lesson that it offers.
    std::optional<Topic> topic() const { return m_topic; }
    /// A technique that the puzzle needs. The panel names it, with its lesson, while it has no other news.
    void setGoal(std::optional<Technique> technique);
    /// What it goes on to say of a solved game.
    void setEpilogue(const QStringList &paragraphs);
    void addBelow(QWidget *widget);

signals:
    void rungRequested(sudoduel::Rung rung);
    void lessonRequested(sudoduel::Topic topic);
    void anotherRequested();
    void leaveRequested();

private:
    void refresh();
    void offerLesson(std::optional<Topic> topic);
    void showDone(const Message &message);
    void showHint();
    void showCheck(const SpotSet &wrong);
    void showStanding();

    PracticeController &m_controller;
    const KeyMap &m_keys;
    std::optional<Technique> m_goal;
    QStringList m_epilogue;
    MessagePanel *m_messages;
    Button *m_climb;
    Button *m_lesson;
    std::optional<Topic> m_topic;
};

} // namespace sudoduel
