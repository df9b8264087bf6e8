#pragma once

#include "core/bot/skill.h"
#include "core/puzzle/random.h"
#include "net/lobby/tournament_entry.h"

namespace sudoduel {

class BotDriver;

/// Plays each match that an entry is seated for.
class TournamentBot : public QObject
{
    Q_OBJECT

public:
    /// The entry must outlive this.
    TournamentBot(Clock &clock, TournamentEntry &entry, BotSkill skill, std::uint64_t seed);
    ~TournamentBot() override;

    /// For the matches in which no person plays.
    void setSkillAmongBots(const BotSkill &skill) { m_skillAmongBots = skill; }
    /// For a match that rejoin() has taken up.
    void play(std::unique_ptr<Peer> peer);
    bool isPlaying() const { return m_peer != nullptr; }

signals:
    void played(const sudoduel::MatchClient &client);
    /// It has left that match's room.
    void becameIdle();

private:
    void finish();

    Clock &m_clock;
    BotSkill m_skill;
    BotSkill m_skillAmongBots;
    Random m_random;
    std::unique_ptr<Peer> m_peer;
    std::unique_ptr<BotDriver> m_driver;
    std::unique_ptr<Timer> m_leaveTimer;
};

} // namespace sudoduel
