#pragma once

#include "net/lobby/server/house_bots.h"
#include "net/lobby/server/tournament_feed.h"

namespace sudoduel {

/// A lobby's one tournament at a time: takes what entrants and the organiser ask for, and stores it before
/// anyone is told.
class TournamentDesk
{
public:
    /// `title` is for a tournament that is given none.
    TournamentDesk(TournamentVenue venue, HouseBots::Ground ground, const std::optional<PublicKey> &organiser,
                   QString title);
    ~TournamentDesk();
    Q_DISABLE_COPY_MOVE(TournamentDesk)

    /// As LobbyOptions::tournament says. The error is for the user.
    tl::expected<void, QString> open(const std::optional<TournamentPlan> &plan);

    /// These two are for every player who signs in; the second, before they are destroyed.
    void greet(const Player &player);
    void forget(const Player &player) { m_feed.forget(player); }

    void handle(Player &player, to_lobby::FollowTournament);
    void handle(Player &player, to_lobby::SetEntered request);
    void handle(Player &player, const to_lobby::StandBy &offer);
    void handle(Player &player, const to_lobby::CreateTournament &order);
    void handle(Player &player, to_lobby::SteerTournament order);
    void handle(Player &player, to_lobby::FillWithBots order);
    void handle(Player &player, const to_lobby::RemoveEntrant &order);
    void handle(Player &player, to_lobby::CorrectResult order);

    /// Null if the lobby holds no tournament.
    const TournamentRecord *record() const { return m_record.get(); }
    std::optional<TournamentNotice> notice() const;

private:
    using Refusal = std::optional<TournamentError>;

    /// Tells the player if they are not the organiser, or there is nothing to organise.
    bool mayOrder(const Player &player, bool needsTournament = true) const;
    void obey(const Player &organiser, const std::vector<TournamentEvent> &events);
    Refusal enter(const Player &player);
    Refusal leave(const Player &player);
    Refusal add(const std::vector<TournamentEvent> &events);
    void hold(TournamentRecord::Pointer record);
    void showChange();

    TournamentVenue m_venue;
    std::optional<PublicKey> m_organiser;
    QString m_title;
    TournamentRecord::Pointer m_record;
    std::optional<TournamentPhase> m_loggedPhase;
    std::unique_ptr<TournamentMarshal> m_marshal;
    TournamentFeed m_feed;
    HouseBots m_bots;
};

} // namespace sudoduel
