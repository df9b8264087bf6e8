#include "net/lobby/server/scorekeeper.h"

#include "net/lobby/server/log.h"

namespace sudoduel {
namespace {

constexpr Millis checkInterval = 1s;
/// No rated match lasts longer, whatever its players say.
constexpr Millis longestWait = defaultTimeLimit + 2 * limits::loneReportWait;

} // namespace

Scorekeeper::Scorekeeper(Clock &clock, Store &store, PlayerFinder findPlayer)
    : m_clock(clock)
    , m_store(store)
    , m_findPlayer(std::move(findPlayer))
    , m_timer(clock.makeTimer([this] { settleOverdue(); }))
{
    // Nobody could report while the lobby was down, so the wait starts again.
    for (const MatchId &match : store.pendingMatches())
        wait(match);
}

bool Scorekeeper::receive(Player &sender, const Report &report)
{
    const Charter &charter = report.charter;
    const std::optional<SeatIndex> seat = charter.seatOf(sender.key);
    if (!seat || !charter.isFrom(m_store.identity().key()))
        return false;
    if (sender.playing == charter.id)
        sender.playing.reset();
    if (const std::optional<Verdict> settled = m_store.verdictOf(charter.id);
        settled && settled != Verdict::Pending) {
        sender.send(to_player::Receipt{charter.id, *settled, m_store.standingOf(sender.key)});
        return true;
    }

    Judgement judgement{Verdict::Pending, {}, {}};
    const bool stored = m_store.transact([&] {
        m_store.addReport(*seat, report);
        if (const auto reports = m_store.reportsOf(charter.id); reports.size() == charter.seats.size()) {
            judgement = judge(charter, reports);
            m_store.settle(charter, judgement);
        }
    });
    if (!stored) {
        qCWarning(lobbyLog).noquote() << "could not store the report of" << sender.label() << m_store.error();
    } else if (judgement.verdict != Verdict::Pending) {
        announce(charter, judgement.verdict);
    } else {
        qCInfo(lobbyLog).noquote() << "match" << charter.id.toByteArray().toHex() << "reported by"
                                   << sender.label();
        sender.send(to_player::Receipt{charter.id, Verdict::Pending, m_store.standingOf(sender.key)});
        wait(charter.id);
    }
    return true;
}

void Scorekeeper::wait(const MatchId &match)
{
    if (m_pending.empty())
        m_timer->startAt(m_clock.now() + checkInterval);
    m_pending.emplace(match, m_clock.now());
}

void Scorekeeper::settleOverdue()
{
    for (const auto &[match, since] : std::map(m_pending)) {
        const Millis waited = m_clock.now() - since;
        const auto reports =
            waited >= limits::loneReportWait ? m_store.reportsOf(match) : std::map<SeatIndex, Report>();
        if (reports.empty())
            continue;
        // Otherwise a report sent in the first second would be settled before the true one exists.
        const Charter &charter = reports.begin()->second.charter;
        if (waited < longestWait && isStillBeingPlayed(charter))
            continue;
        const Judgement judgement = judge(charter, reports);
        if (m_store.transact([&] { m_store.settle(charter, judgement); }))
            announce(charter, judgement.verdict);
        else
            qCWarning(lobbyLog).noquote()
                << "could not settle match" << match.toByteArray().toHex() << m_store.error();
    }
    if (!m_pending.empty())
        m_timer->startAt(m_clock.now() + checkInterval);
}

bool Scorekeeper::isStillBeingPlayed(const Charter &charter) const
{
    return std::ranges::any_of(charter.seats, [&](const CharterSeat &seat) {
        const Player *player = m_findPlayer(seat.key);
        return player && player->playing == charter.id;
    });
}

void Scorekeeper::announce(const Charter &charter, Verdict verdict)
{
    constexpr std::array words{"pending", "rated", "in conflict", "unrated"};
    qCInfo(lobbyLog).noquote() << "match" << charter.id.toByteArray().toHex() << words[indexOf(verdict)];
    m_pending.erase(charter.id);
    for (const CharterSeat &seat : charter.seats) {
        if (const Player *player = m_findPlayer(seat.key))
            player->send(to_player::Receipt{charter.id, verdict, m_store.standingOf(seat.key)});
    }
}

} // namespace sudoduel
