#pragma once

#include "net/link/interfaces.h"
#include "net/link/listener.h"
#include "net/lobby/server/tournament_record.h"

namespace sudoduel {

/// The bots with which a lobby fills up its tournament. They sign in, play and report as any entrant does,
/// over links within the program. Their keys follow from the lobby's, and each keeps a journal, so after a
/// restart they are back in their matches.
class HouseBots
{
public:
    /// Where they play.
    struct Ground
    {
        Network &network;
        Interfaces interfaces;
        /// The lobby's.
        std::uint16_t port = 0;
        Listener::ArrivalHandler admit;
        QString journalFolder;
    };

    HouseBots(Clock &clock, const Identity &lobby, Ground ground);
    ~HouseBots();
    Q_DISABLE_COPY_MOVE(HouseBots)

    Entrant entrantFor(const TournamentId &tournament, int number) const;
    /// Runs the record's bots, and no others.
    void runFor(const TournamentRecord &record);

private:
    class HouseBot;

    Identity identityOf(const TournamentId &tournament, int number) const;
    std::unique_ptr<HouseBot> makeBot(const TournamentRecord &record, const Entrant &entrant);

    Clock &m_clock;
    const Identity &m_lobby;
    Ground m_ground;
    std::map<PublicKey, std::unique_ptr<HouseBot>> m_bots;
};

} // namespace sudoduel
