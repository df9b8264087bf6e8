#pragma once

#include "net/time/clock.h"

#include <QObject>

namespace sudoduel {

/// Knows whether the player is at the game, from every key and click that the program gets.
class InputWatch : public QObject
{
    Q_OBJECT

public:
    static constexpr Millis awayAfter = 3min;

    explicit InputWatch(Clock &clock);

    /// For what is no event of Qt's, such as a controller's button.
    void notePress();
    bool isAway() const { return m_isAway; }
    /// Whether something was pressed so lately that another press may be on its way.
    bool isPressing() const;

signals:
    void awayChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void noteTouch();
    void check();

    Clock &m_clock;
    Millis m_touchedAt;
    std::optional<Millis> m_pressedAt;
    bool m_isAway = false;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
