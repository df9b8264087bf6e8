#pragma once

#include "core/match/match.h"
#include "core/sudoku/singles.h"
#include "net/time/clock.h"

#include <QObject>

namespace sudoduel {

/// What the tutorial is waiting for.
struct Lesson
{
    /// In their order. Each ends with something that the player does, and never with time.
    enum class Step : std::uint8_t { Place, Jot, Earn, Use, Used, Suffer, Finish };

    Step step = Step::Place;
    /// The cell to point at: in the first steps, and for a player who is stuck.
    std::optional<Single> suggestion;
    /// A digit was held back, since the grid would be full before the lessons are over.
    bool insists = false;
};

/// A short duel under the Standard rules, against a coach who keeps step with the player and never wins.
/// It is not saved, and its clock stands still.
class TutorialDuel : public QObject
{
    Q_OBJECT

public:
    static constexpr SeatIndex playerSeat = 0;
    static constexpr Ability coachesAbility = Ability::Redact;

    /// `ability` is a basic one, and all that the player brings.
    TutorialDuel(Clock &clock, const QString &playerName, const QString &coachName, Ability ability);

    const Setup &setup() const { return m_match.setup(); }
    SeatView view() const;
    Lesson lesson() const;
    /// From the usual time between the player's digits, so that reading and pauses do not count.
    std::optional<Pace> pace() const;

public slots:
    void act(const sudoduel::Action &action);
    /// Publishes the view now.
    void refresh();

signals:
    void viewChanged(const sudoduel::SeatView &view);
    /// Follows the viewChanged() that the events led to.
    void happened(const sudoduel::Events &events);
    /// The view has an outcome.
    void finished();

private:
    Millis now() const { return m_clock.now() - m_start; }
    Events apply(SeatIndex seat, const Action &action);
    void learnFrom(const Action &action, const Events &events);
    void afterDigit();
    void tick();
    void fillForCoach();
    int cellsLeft(SeatIndex seat) const { return m_match.state().seats[seat].grid.emptyCells().size(); }

    Clock &m_clock;
    Millis m_start;
    Match m_match;
    std::unique_ptr<Timer> m_timer;
    /// Not yet published.
    Events m_events;
    Lesson::Step m_step = Lesson::Step::Place;
    bool m_hasUsedAbility = false;
    bool m_insists = false;
    /// When the player, if they fill no cell before, is pointed to one.
    Millis m_stuckAt{};
    Millis m_coachMovesAt{};
    std::vector<Millis> m_digitTimes;
    bool m_isFinished = false;
};

} // namespace sudoduel
