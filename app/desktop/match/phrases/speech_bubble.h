#pragma once

#include "net/time/clock.h"

#include <QWidget>

namespace sudoduel {

/// A few words at the top of a player's half of the screen, which go by themselves and take no click.
class SpeechBubble : public QWidget
{
    Q_OBJECT

public:
    SpeechBubble(Clock &clock, QWidget &half, const QColor &colour);

    /// Replaces what it said before. `spoken` is for a screen reader, and names the speaker.
    void say(const QString &text, const QString &spoken);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QFont bubbleFont() const;

    Clock &m_clock;
    QColor m_colour;
    QString m_text;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
