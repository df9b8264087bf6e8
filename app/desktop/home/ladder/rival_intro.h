#pragma once

#include "net/time/clock.h"

#include <QWidget>

namespace sudoduel {

/// Shows a rival's portrait and habit on its board during the countdown, when there is nothing else to see
/// there.
class RivalIntro : public QWidget
{
public:
    /// `until` is on the clock.
    RivalIntro(QWidget &board, int stage, Clock &clock, Millis until);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int m_stage;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
