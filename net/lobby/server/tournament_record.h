#pragma once

#include "core/tournament/tournament.h"
#include "net/wire/tournament_state.h"

#include <tl/expected.hpp>

#include <memory>

namespace sudoduel {

class Store;

/// One tournament in a lobby's database. It is never ahead of the disk, but for a few seconds of its clock.
class TournamentRecord
{
public:
    using Pointer = std::unique_ptr<TournamentRecord>;

    /// Null if it cannot be stored.
    static Pointer create(Store &store, const QString &title, const TournamentPlan &plan);
    /// The latest; or with a plan, the latest of that plan, unless it is finished and another came after it.
    /// Null if there is none. The error is for the user.
    static tl::expected<Pointer, QString> find(Store &store, const std::optional<TournamentPlan> &plan);

    /// All of them, or none.
    [[nodiscard]] std::optional<TournamentError> append(const std::vector<TournamentEvent> &events);
    /// Moves an arena's clock on.
    void spend(Millis time);

    const TournamentId &id() const { return m_id; }
    const QString &title() const { return m_title; }
    const Tournament &tournament() const { return m_tournament; }
    Millis timeLeft() const;
    const PublicKey &keyOf(EntrantIndex entrant) const { return m_keys[entrant]; }
    std::optional<EntrantIndex> entrantWith(const PublicKey &key) const;
    /// The fixture must be running.
    MatchId matchOf(const Fixture &fixture) const;

private:
    TournamentRecord(Store &store, const TournamentId &id, QString title, const TournamentPlan &plan);

    /// False if the stored events make no tournament.
    bool replay();
    void adopt(Tournament tournament);
    void writeClock();

    Store &m_store;
    TournamentId m_id;
    QString m_title;
    Tournament m_tournament;
    std::vector<PublicKey> m_keys;
    qint64 m_events = 0;
    Millis m_elapsed{};
    Millis m_writtenElapsed{};
};

} // namespace sudoduel
