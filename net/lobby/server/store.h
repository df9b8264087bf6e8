#pragma once

#include "core/ranking/rating.h"
#include "net/lobby/server/database.h"
#include "net/lobby/server/report_check.h"

#include <QCoreApplication>

#include <tl/expected.hpp>

#include <memory>

namespace sudoduel {

/// All that a lobby keeps: its key, players, reports and results.
class Store
{
    Q_DECLARE_TR_FUNCTIONS(Store)

public:
    static constexpr int schemaVersion = 1;

    /// Creates the file if it is missing or empty. One that is damaged, foreign or newer is refused
    /// with a message for the user, and left as it is.
    static tl::expected<std::unique_ptr<Store>, QString> open(const QString &path);

    const Identity &identity() const { return m_identity; }

    /// A newcomer's, for a key with no match.
    Standing standingOf(const PublicKey &key);
    void rename(const PublicKey &key, const QString &name);
    /// Those with a rated match, best first.
    std::vector<Standing> leaderboard(int offset, int count);
    std::vector<PastMatch> historyOf(const PublicKey &key, int count);

    /// Nothing for a match that nobody has reported.
    std::optional<Settlement> settlementOf(const MatchId &match);
    std::vector<MatchId> pendingMatches();
    std::map<SeatIndex, Report> reportsOf(const MatchId &match);

    /// For use within transact(). A seat's first report stands.
    void addReport(SeatIndex sender, const Report &report);
    /// For use within transact(), on a pending match. Updates ratings, and drops the reports.
    void settle(const SignedPairing &pairing, const ReportCheck &check);

    [[nodiscard]] bool transact(const std::function<void()> &work) { return m_database.transact(work); }
    const QString &error() const { return m_database.error(); }

private:
    explicit Store(const QString &path);

    static QString damageMessage(const QString &damage);
    std::optional<QString> prepare();
    Rating ratingOf(const PublicKey &key);
    void rate(const SignedPairing &pairing, const ReportCheck &check);

    Database m_database;
    Identity m_identity;
};

} // namespace sudoduel
