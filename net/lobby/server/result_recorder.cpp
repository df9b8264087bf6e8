#include "net/lobby/server/result_recorder.h"

#include "net/lobby/server/log.h"

namespace sudoduel {
namespace {

constexpr Millis checkInterval = 1s;

/// That match cannot last longer, whatever its players say.
Millis longestWaitFor(const SignedPairing &pairing)
{
    return (pairing.pace ? pairing.timeLimit() : defaultTimeLimit) + 2 * limits::loneReportWait;
}

bool claimsAForfeit(const std::pair<const SeatIndex, Report> &sent)
{
    return std::ranges::any_of(sent.second.replay.commands, [&sent](const Command &command) {
        return isA<action::Left>(command.action) && command.seat != sent.first;
    });
}

} // namespace

ResultRecorder::ResultRecorder(Clock &clock, Store &store, PlayerFinder findPlayer)
    : m_clock(clock)
    , m_store(store)
    , m_findPlayer(std::move(findPlayer))
    , m_timer(clock.makeTimer([this] { settleOverdue(); }))
{
    // Nobody could report while the lobby was down, so the wait starts again.
    for (const MatchId &match : store.pendingMatches())
        wait(match, true);
}

bool ResultRecorder::receive(Player &sender, const Report &report)
{
    const SignedPairing &pairing = report.pairing;
    const std::optional<SeatIndex> seat = pairing.seatOf(sender.key);
    if (!seat || !pairing.isFrom(m_store.identity().key()))
        return false;
    if (sender.playing == pairing.id)
        sender.playing.reset();
    if (const std::optional<Settlement> settled = m_store.settlementOf(pairing.id);
        settled && settled != Settlement::Pending) {
        sender.send(to_player::Receipt{pairing.id, *settled, m_store.standingOf(sender.key)});
        return true;
    }

    Settlement settlement = Settlement::Pending;
    const bool stored = m_store.transact([&] {
        m_store.addReport(*seat, report);
        if (m_store.reportCountOf(pairing.id) == std::ssize(pairing.seats))
            settlement = m_store.settle(pairing, checkReports(pairing, m_store.reportsOf(pairing.id)));
    });
    if (!stored) {
        qCWarning(lobbyLog).noquote() << "could not store the report of" << sender.label() << m_store.error();
    } else if (settlement != Settlement::Pending) {
        announce(pairing, settlement);
    } else {
        qCInfo(lobbyLog).noquote() << "match" << pairing.id.toHex() << "reported by" << sender.label();
        sender.send(to_player::Receipt{pairing.id, Settlement::Pending, m_store.standingOf(sender.key)});
        wait(pairing.id, sender.isOnAnotherComputer());
    }
    return true;
}

void ResultRecorder::noteContact()
{
    m_lastContact = m_clock.now();
    m_mayBeAway = false;
}

void ResultRecorder::noteSilence()
{
    m_mayBeAway = m_clock.now() - m_lastContact >= limits::lobbySilence - limits::lobbyPingInterval;
}

void ResultRecorder::wait(const MatchId &match, bool isReportedFromOutside)
{
    if (m_pending.empty())
        m_timer->startAt(m_clock.now() + checkInterval);
    m_pending[match].isReportedFromOutside |= isReportedFromOutside;
}

void ResultRecorder::settleOverdue()
{
    for (auto &[match, pending] : m_pending) {
        pending.time += checkInterval;
        if (m_mayBeAway && !pending.isReportedFromOutside)
            pending = {.lobbyWasAway = true};
    }
    for (const auto &[match, pending] : std::map(m_pending)) {
        const Millis waited = pending.time;
        const auto reports =
            waited >= limits::loneReportWait ? m_store.reportsOf(match) : std::map<SeatIndex, Report>();
        if (reports.empty())
            continue;
        // Otherwise a report sent in the first second would be settled before the true one exists.
        const SignedPairing &pairing = reports.begin()->second.pairing;
        if (waited >= longestWaitFor(pairing) || !isStillBeingPlayed(pairing))
            settle(match, reports);
    }
    if (!m_pending.empty())
        m_timer->startAt(m_clock.now() + checkInterval);
}

void ResultRecorder::settle(const MatchId &match, const std::map<SeatIndex, Report> &reports)
{
    if (reports.empty())
        return;
    const SignedPairing &pairing = reports.begin()->second.pairing;
    const bool isInDoubt = m_pending.at(match).lobbyWasAway && std::ranges::any_of(reports, claimsAForfeit);
    const ReportCheck check = isInDoubt ? ReportCheck() : checkReports(pairing, reports);
    Settlement settlement = Settlement::Pending;
    if (m_store.transact([&] { settlement = m_store.settle(pairing, check); }))
        announce(pairing, settlement);
    else
        qCWarning(lobbyLog).noquote() << "could not settle match" << match.toHex() << m_store.error();
}

bool ResultRecorder::isStillBeingPlayed(const SignedPairing &pairing) const
{
    return std::ranges::any_of(pairing.seats, [&](const PairedSeat &seat) {
        const Player *player = m_findPlayer(seat.key);
        return player && player->playing == pairing.id;
    });
}

void ResultRecorder::announce(const SignedPairing &pairing, Settlement settlement)
{
    constexpr std::array words{"pending", "rated", "in conflict", "unrated"};
    qCInfo(lobbyLog).noquote() << "match" << pairing.id.toHex() << words[indexOf(settlement)];
    m_pending.erase(pairing.id);
    for (const PairedSeat &seat : pairing.seats) {
        if (const Player *player = m_findPlayer(seat.key))
            player->send(to_player::Receipt{pairing.id, settlement, m_store.standingOf(seat.key)});
    }
    if (m_onSettled)
        m_onSettled(pairing.id);
}

} // namespace sudoduel
