#include "net/lobby/server/tournament_record.h"

#include "net/lobby/server/store.h"
#include "net/wire/stored_tournament.h"

#include <QCoreApplication>

namespace sudoduel {
namespace {

/// What a kill can add to an arena's length.
constexpr Millis clockWriteInterval = 5s;

QString describeDamage(const QByteArray &id)
{
    return QCoreApplication::translate("Tournament", "The tournament %1 in the lobby's database is damaged. "
                                                     "Restore a backup, or use another data folder.")
        .arg(QString::fromLatin1(id.toHex()));
}

} // namespace

TournamentRecord::TournamentRecord(Store &store, const TournamentId &id, QString title,
                                   const TournamentPlan &plan)
    : m_store(store)
    , m_id(id)
    , m_title(std::move(title))
    , m_tournament(plan)
{}

TournamentRecord::Pointer TournamentRecord::create(Store &store, const QString &title,
                                                   const TournamentPlan &plan)
{
    const auto id = randomBytes<TournamentId>();
    const bool isStored = store.transact([&] {
        store.database().run("INSERT INTO tournaments VALUES (?, ?, ?, 0)",
                             {id.toByteArray(), title, encodeTournamentPlan(plan)});
    });
    return Pointer(isStored ? new TournamentRecord(store, id, title, plan) : nullptr);
}

tl::expected<TournamentRecord::Pointer, QString>
TournamentRecord::find(Store &store, const std::optional<TournamentPlan> &plan)
{
    bool isLatest = true;
    for (const QVariantList &row :
         store.database().run("SELECT id, title, plan, elapsed FROM tournaments ORDER BY rowid DESC")) {
        const std::optional<TournamentId> id = TournamentId::from(row[0].toByteArray());
        const std::optional<TournamentPlan> stored = decodeTournamentPlan(row[2].toByteArray());
        if (plan && stored && stored != plan) {
            isLatest = false;
            continue;
        }
        if (!id || !stored || !TournamentNotice{.title = row[1].toString()}.isValid())
            return tl::unexpected(describeDamage(row[0].toByteArray()));
        Pointer record(new TournamentRecord(store, *id, row[1].toString(), *stored));
        record->m_elapsed = std::clamp(Millis(row[3].toLongLong()), 0ms, stored->length);
        record->m_writtenElapsed = record->m_elapsed;
        if (!record->replay())
            return tl::unexpected(describeDamage(row[0].toByteArray()));
        if (isLatest || record->tournament().phase() != TournamentPhase::Finished)
            return record;
        break;
    }
    return Pointer();
}

std::optional<TournamentError> TournamentRecord::append(const std::vector<TournamentEvent> &events)
{
    Tournament next = m_tournament;
    for (const TournamentEvent &event : events) {
        if (const std::optional<TournamentError> refusal = next.apply(event))
            return refusal;
    }
    qint64 number = m_events;
    const bool isStored = m_store.transact([&] {
        for (const TournamentEvent &event : events)
            m_store.database().run("INSERT INTO tournament_events VALUES (?, ?, ?)",
                                   {m_id.toByteArray(), number++, encodeTournamentEvent(event)});
        writeClock();
    });
    if (!isStored)
        return TournamentError::NotStored;
    m_events = number;
    adopt(std::move(next));
    return std::nullopt;
}

void TournamentRecord::spend(Millis time)
{
    m_elapsed += time;
    // If this fails, the next write makes up for it.
    if (m_elapsed >= m_writtenElapsed + clockWriteInterval)
        std::ignore = m_store.transact([this] { writeClock(); });
}

Millis TournamentRecord::timeLeft() const
{
    const TournamentPlan &plan = m_tournament.plan();
    const bool hasTime =
        plan.kind == TournamentKind::Arena && m_tournament.phase() < TournamentPhase::Closing;
    return hasTime ? std::max(plan.length - m_elapsed, 0ms) : 0ms;
}

std::optional<EntrantIndex> TournamentRecord::entrantWith(const PublicKey &key) const
{
    const auto found = std::ranges::find(m_keys, key);
    return found == m_keys.end() ? std::nullopt
                                 : std::optional(static_cast<EntrantIndex>(found - m_keys.begin()));
}

MatchId TournamentRecord::matchOf(const Fixture &fixture) const
{
    // With the keys in it, a database that is put back from a backup gives no old id to other players.
    const Digest digest =
        digestOf("SudoDuel fixture" + m_id.toByteArray() + keyOf(*fixture.first).toByteArray()
                 + keyOf(*fixture.second).toByteArray() + QByteArray::number(*fixture.running));
    MatchId id;
    std::copy_n(digest.data.begin(), id.data.size(), id.data.begin());
    return id;
}

bool TournamentRecord::replay()
{
    Tournament tournament = m_tournament;
    for (const QVariantList &row : m_store.database().run(
             "SELECT number, event FROM tournament_events WHERE tournament = ? ORDER BY number",
             {m_id.toByteArray()})) {
        const std::optional<TournamentEvent> event = decodeTournamentEvent(row[1].toByteArray());
        if (row[0].toLongLong() != m_events || !event || tournament.apply(*event))
            return false;
        ++m_events;
    }
    adopt(std::move(tournament));
    return true;
}

void TournamentRecord::adopt(Tournament tournament)
{
    m_tournament = std::move(tournament);
    m_keys.clear();
    for (const Entrant &entrant : m_tournament.entrants())
        m_keys.push_back(publicKeyOf(entrant).value());
}

void TournamentRecord::writeClock()
{
    if (std::exchange(m_writtenElapsed, m_elapsed) != m_elapsed)
        m_store.database().run("UPDATE tournaments SET elapsed = ? WHERE id = ?",
                               {static_cast<qint64>(m_elapsed.count()), m_id.toByteArray()});
}

} // namespace sudoduel
