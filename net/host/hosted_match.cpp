#include "net/host/hosted_match.h"

#include "net/host/backlog.h"

#include <ranges>

namespace sudoduel {
namespace {

/// How long a message is taken to be on its way. Capped, so that stalling one's pongs buys no head start.
Millis allowanceFor(const MemberLink &link)
{
    return std::min<Millis>(link.shortestRoundTrip() / 2, 250ms);
}

} // namespace

HostedMatch::HostedMatch(Clock &clock, Roster &roster, const Replay &replay, Millis origin,
                         const std::vector<Member> &members, std::vector<SeatToken> tokens)
    : m_clock(clock)
    , m_roster(roster)
    , m_tokens(std::move(tokens))
    , m_referee(
          clock, replay, origin, [this](const ToMember &message) { tell(message); }, [this] { finish(); })
{
    for (SeatIndex seat = 0; seat < std::ssize(members); ++seat) {
        if (!m_referee.isVacated(seat))
            m_seats[members[seat].id] = seat;
    }
}

void HostedMatch::announce(const std::vector<DrawSecret> &secrets)
{
    for (const Member &member : m_roster.room().members) {
        MemberLink &link = m_roster.link(member.id);
        link.setPatient(true);
        link.send(to_member::Start{m_referee.replay().setup, secrets, countdownTime - allowanceFor(link),
                                   m_tokens[m_seats.at(member.id)]});
    }
}

void HostedMatch::keepQuorum(std::span<const GuestContact> contacts)
{
    const Replay &replay = m_referee.replay();
    // In co-op nobody loses by it if both sides of a split play on.
    if (contacts.empty() || !ruleOf(replay.setup.mode).isContest())
        return;
    m_quorum.emplace(contacts);
    for (const Command &command : replay.commands) {
        if (isA<action::Takeover>(command.action))
            m_quorum->noteLoss(command.seat, m_referee.origin() + command.at);
    }
    m_referee.setFinishCheck([this](const std::set<SeatIndex> &unconfirmed) {
        return m_quorum->holdsWithout(unconfirmed, m_clock.now() - limits::confirmTime);
    });
}

void HostedMatch::noteAbsence(SeatIndex seat)
{
    if (m_quorum)
        m_quorum->noteLoss(seat, m_clock.now());
}

void HostedMatch::waitForEveryone()
{
    for (const auto &[id, seat] : m_seats)
        m_referee.setAway(seat, true);
}

bool HostedMatch::rejoin(MemberId id, const to_host::Rejoin &request)
{
    const auto seat = static_cast<SeatIndex>(std::ranges::find(m_tokens, request.token) - m_tokens.begin());
    const auto holder = std::ranges::find(m_seats, seat, [](const auto &each) { return each.second; });
    if (holder == m_seats.end()) {
        // Too late to play on, but not to learn how it ended.
        if (seat < std::ssize(m_tokens)) {
            catchUp(m_roster.link(id), request.commands);
            m_roster.link(id).send(to_member::Finished{});
        }
        return false;
    }

    MemberLink &link = m_roster.link(holder->first);
    // Nothing may go over the new link before what it has missed.
    link.blockSignals(true);
    link.takeOver(*m_roster.takeLink(id));
    link.blockSignals(false);
    catchUp(link, request.commands);
    Member &returned = m_roster.member(holder->first);
    returned.route = link.route();
    returned.features = link.features();
    m_roster.publish();
    for (const Member &member : m_roster.room().members)
        emit presenceChanged(member.id);
    if (request.commands > std::ssize(m_referee.replay().commands))
        m_referee.handleMismatch(seat);
    if (m_referee.isClosing())
        link.send(to_member::Closing{m_referee.hash()});
    return true;
}

void HostedMatch::handle(MemberId id, const to_host::Move &move)
{
    const std::optional<SeatIndex> seat = seatOf(id);
    if (!seat)
        return;
    if (const std::optional<Fault> fault =
            m_referee.handleMove(*seat, move, m_roster.link(id).shortestRoundTrip()))
        emit mustDrop(id, *fault);
}

void HostedMatch::handle(MemberId id, to_host::Mismatch)
{
    if (const std::optional<SeatIndex> seat = seatOf(id))
        m_referee.handleMismatch(*seat);
}

void HostedMatch::handle(MemberId id, to_host::Confirm)
{
    if (const std::optional<SeatIndex> seat = seatOf(id))
        m_referee.handleConfirmation(*seat);
}

void HostedMatch::handle(MemberId id, const to_host::Attest &attest)
{
    for (const auto &[other, seat] : m_seats) {
        if (other != id && seatOf(id) == attest.attestation.seat)
            m_roster.link(other).send(to_member::Attest{attest.attestation});
    }
}

void HostedMatch::handle(MemberId id, to_host::Point point)
{
    if (const std::optional<SeatIndex> seat = seatOf(id))
        m_roster.tellTeam(m_roster.member(id).team, to_member::Pointed{*seat, point.cell});
}

void HostedMatch::setAway(MemberId id, bool away)
{
    if (const std::optional<SeatIndex> seat = seatOf(id))
        m_referee.setAway(*seat, away);
}

void HostedMatch::handleDeparture(MemberId id, Fault fault)
{
    const std::optional<SeatIndex> seat = seatOf(id);
    if (!seat)
        return;
    // Whoever has confirmed the end has this list, wherever they are.
    if (m_quorum && m_referee.awaits(*seat))
        fault == Fault::Silent ? m_quorum->noteLoss(*seat, m_clock.now()) : m_quorum->noteFarewell(*seat);
    m_referee.handleDeparture(*seat, m_roster.link(id).silence().lastHeard());
    m_seats.erase(id);
}

bool HostedMatch::isMissingASeat() const
{
    return std::ranges::any_of(std::views::keys(m_seats), [this](MemberId id) {
        return m_roster.link(id).silence().givesUpAt().has_value();
    });
}

bool HostedMatch::hearsAGuest() const
{
    return std::ranges::any_of(std::views::keys(m_seats), [this](MemberId id) {
        const MemberLink &link = m_roster.link(id);
        return link.route() != Route::Local && !link.silence().givesUpAt();
    });
}

std::optional<Millis> HostedMatch::givenUpOnSince() const
{
    for (const MemberId id : std::views::keys(m_seats)) {
        const MemberLink &link = m_roster.link(id);
        // After a restart no seat has a link yet, not even the host's own bots.
        const bool isGuest = link.hasLink() && link.route() != Route::Local;
        if (isRunning() && isGuest && link.silence().hasOutlastedGrace()) {
            if (const std::optional<Millis> since = outOfTouchSince(id))
                return since;
        }
    }
    return std::nullopt;
}

std::optional<Millis> HostedMatch::outOfTouchSince(MemberId id) const
{
    const std::optional<Millis> goneSince = m_roster.link(id).silence().goneSince();
    // A guest who only just made it back does not show that this side could be reached.
    const auto showsThisSideWasThere = [&](MemberId other) {
        const MemberLink &link = m_roster.link(other);
        return other != id && link.route() != Route::Local && link.hasStayedSince(*goneSince);
    };
    if (!seatOf(id) || !goneSince || std::ranges::any_of(std::views::keys(m_seats), showsThisSideWasThere))
        return std::nullopt;
    return goneSince;
}

std::optional<Millis> HostedMatch::outnumberedSince(MemberId id) const
{
    const std::optional<SeatIndex> seat = seatOf(id);
    if (!seat || !m_quorum || !m_referee.awaits(*seat))
        return std::nullopt;
    const SilenceWatch &silence = m_roster.link(id).silence();
    const Millis since = silence.goneSince().value_or(silence.lastHeard());
    return m_quorum->holdsWithout({*seat}, since) ? std::nullopt : std::optional(since);
}

std::optional<SeatIndex> HostedMatch::seatOf(MemberId id) const
{
    const auto found = m_seats.find(id);
    return found == m_seats.end() ? std::nullopt : std::optional(found->second);
}

void HostedMatch::catchUp(MemberLink &link, int known) const
{
    const std::span commands = m_referee.replay().commands;
    link.send(to_member::Rejoined{m_clock.now() + countdownTime - m_referee.origin() + allowanceFor(link)});
    sendBacklog(link, commands.subspan(std::min<std::size_t>(known, commands.size())));
}

void HostedMatch::tell(const ToMember &message)
{
    if (const auto *news = std::get_if<to_member::Stamped>(&message))
        emit stamped(news->command);
    m_roster.broadcast(message);
}

void HostedMatch::finish()
{
    m_isRunning = false;
    m_seats.clear();
    emit finished();
}

} // namespace sudoduel
