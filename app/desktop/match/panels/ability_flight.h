#pragma once

#include "core/match/ability.h"
#include "net/time/clock.h"

#include <QWidget>

namespace sudoduel {

/// An ability on its way to one seat. A token with the sender's name crosses the screen, and then opens into
/// a card over the name of whom it reached. With reduced motion there is only the card.
class AbilityFlight : public QWidget
{
    Q_OBJECT

public:
    static constexpr Millis flightTime = 450ms;
    static constexpr Millis cardTime = 3500ms;

    struct Cargo
    {
        Ability ability = Ability::Peek;
        QString sender;
        /// The sender's side's.
        QColor colour;
        bool isBlocked = false;
        /// What it does, for a tall card; may be empty.
        QString effect;
    };

    AbilityFlight(Clock &clock, QWidget *parent);

    /// Takes the place of any that is still on show. Places are in the parent.
    void launch(const Cargo &cargo, QPoint from, const QRect &card);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void advance();
    QString title() const;
    bool hasLanded() const { return geometry() == m_card; }

    Clock &m_clock;
    std::unique_ptr<Timer> m_timer;
    Cargo m_cargo;
    QPoint m_from;
    QRect m_card;
    Millis m_landsAt{};
};

} // namespace sudoduel
