#pragma once

#include "core/ranking/rating.h"
#include "net/lobby/server/database_file.h"
#include "net/lobby/server/report_check.h"

#include <tl/expected.hpp>

#include <memory>

namespace sudoduel {

/// All that a lobby keeps: its key, players, reports and results.
class Store
{
public:
    /// See DatabaseFile::open().
    static tl::expected<std::unique_ptr<Store>, DatabaseError>
    open(const QString &path, const Migrations &migrations = lobbyMigrations());

    const Identity &identity() const { return m_identity; }
    /// For the parts of a lobby that have tables of their own. They write only within transact().
    Database &database() { return *m_database; }

    /// A newcomer's, for a key with no match.
    Standing standingOf(const PublicKey &key);
    /// Learned from their rated matches here, and from nothing that they say.
    Pace paceOf(const PublicKey &key);
    void rename(const PublicKey &key, const QString &name);
    /// Those with a rated match, best first.
    std::vector<Standing> leaderboard(int offset, int count);
    std::vector<PastMatch> historyOf(const PublicKey &key, int count);

    /// Nothing for a match that nobody has reported.
    std::optional<Settlement> settlementOf(const MatchId &match);
    /// Nothing unless the match has been settled with a verified result.
    std::optional<PastMatch::Score> hostsScoreIn(const MatchId &match);
    std::vector<MatchId> pendingMatches();
    int reportCountOf(const MatchId &match);
    std::map<SeatIndex, Report> reportsOf(const MatchId &match);

    /// For use within transact(). A seat's first report stands.
    void addReport(SeatIndex sender, const Report &report);
    /// For use within transact(), on a pending match. Updates ratings, and drops the reports. Gives what
    /// it stored: a tournament's match keeps its scores, and is not rated.
    Settlement settle(const SignedPairing &pairing, const ReportCheck &check);

    [[nodiscard]] bool transact(const std::function<void()> &work);
    const QString &error() const { return m_database->error(); }
    /// Is told error() when a transaction fails, but not again until one has succeeded.
    void setFailureHandler(std::function<void(const QString &)> onFailure)
    {
        m_onFailure = std::move(onFailure);
    }

private:
    explicit Store(DatabaseFile::Opened file);

    Rating ratingOf(const PublicKey &key);
    void keepScores(const SignedPairing &pairing, const ReportCheck &check);
    void rate(const SignedPairing &pairing, const ReportCheck &check);

    std::unique_ptr<Database> m_database;
    Identity m_identity;
    std::function<void(const QString &)> m_onFailure;
    bool m_isFailing = false;
};

} // namespace sudoduel
