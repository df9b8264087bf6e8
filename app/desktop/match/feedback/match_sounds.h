#pragma once

#include "app/desktop/match/race/race_tracker.h"

#include <QObject>

namespace sudoduel {

class Speaker;

/// Chooses the sounds of a match, as one seat hears it. One object can follow match after match.
class MatchSounds : public QObject
{
    Q_OBJECT

public:
    explicit MatchSounds(Speaker &speaker, QObject *parent = nullptr);

public slots:
    /// Sounds what has no event: the clock, the race, and one's own jottings.
    void setView(const sudoduel::SeatView &view);
    /// Follows the view that the events led to. Events that sound alike are heard once.
    void hear(const sudoduel::Events &events);
    /// Silent unless the last view has an outcome.
    void announceOutcome();

private:
    Speaker &m_speaker;
    std::optional<SeatView> m_view;
    RaceTracker m_race;
};

} // namespace sudoduel
