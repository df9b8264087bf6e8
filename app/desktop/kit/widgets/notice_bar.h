#pragma once

#include "net/time/clock.h"

#include <QWidget>

namespace sudoduel {

/// A message along the bottom of the window, which goes by itself and takes no click or key.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    NoticeBar(Clock &clock, QWidget &window);

    /// Joins the messages that are still on show, so that none goes unread.
    void tell(const QString &message);
    /// Fits it to the window, above the screen.
    void place();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Clock &m_clock;
    QStringList m_messages;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
