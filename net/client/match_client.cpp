#include "net/client/match_client.h"

#include "core/match/departure.h"
#include "net/client/spectator.h"
#include "net/handover/abandoned_list.h"
#include "net/room/draw.h"
#include "net/room/journal.h"
#include "net/wire/limits.h"
#include "net/wire/text.h"

namespace sudoduel {

MatchClient::MatchClient(Clock &clock, LinkPtr link, const Profile &profile, Entrance entrance,
                         std::optional<Placing> placing)
    : m_clock(clock)
    , m_link(clock, std::move(link))
{
    Q_ASSERT(profile.isValid());
    wire();
    m_patience->startAt(clock.now() + limits::dialTime);
    send(to_host::Hello{profile, entrance, placing});
}

MatchClient::MatchClient(Clock &clock, const UnfinishedMatch &match)
    : m_clock(clock)
    , m_link(clock, match.lastHeardOn(clock))
    , m_canRejoin(true)
    , m_room(match.opening.room)
    , m_id(m_room.members[match.opening.seat].id)
    , m_match(std::in_place, match.replay, match.opening.seat)
    , m_setupAsSent(match.opening.setupAsSent)
    , m_commandsAsSent(match.commandsAsSent)
    , m_token(match.opening.token())
    , m_origin(match.originOn(clock))
    , m_playing(true)
    , m_contacts(match.opening.contacts)
    , m_hostSeat(match.hostSeat)
{
    wire();
    for (const to_host::Move &move : match.unconfirmed)
        m_match->predict(move.action, move.madeAt);
    updateHealth();
}

void MatchClient::wire()
{
    m_patience = m_clock.makeTimer([this] { losePatience(); });
    connect(&m_link, &HostLink::received, this, &MatchClient::receive);
    connect(&m_link, &HostLink::silenceChanged, this, &MatchClient::updateHealth);
    connect(&m_link, &HostLink::failed, this, &MatchClient::fail);
}

void MatchClient::setLoadout(Loadout loadout)
{
    send(to_host::SetLoadout{loadout});
}

void MatchClient::setPace(Pace pace)
{
    Q_ASSERT(isPace(pace));
    if (isInRoom() && self().profile.pace != pace)
        m_link.send(to_host::SetPace{pace});
}

void MatchClient::setReady(bool ready)
{
    if (!isInRoom()) {
        m_readyOnArrival = ready;
        return;
    }
    if (ready && !m_secret)
        m_secret = randomBytes<DrawSecret>();
    send(to_host::SetReady{m_room.revision, ready ? std::optional(commitmentTo(*m_secret)) : std::nullopt});
}

void MatchClient::say(const QString &text, Audience audience)
{
    if (const QString line = tidyLine(text, limits::chatLength); !line.isEmpty())
        send(to_host::Say{line, audience});
}

void MatchClient::pointAt(Cell cell)
{
    if (m_playing && m_room.rule().hasTeammates() && !m_room.rule().hasOwnGrids)
        m_cursors.moveOwn(cell);
}

void MatchClient::act(const Action &action)
{
    Q_ASSERT(!isVerdict(action));
    if (!m_match)
        return;
    const Millis now = matchTime();
    const bool early = now < 0ms && !std::holds_alternative<action::Resign>(action);
    if (early || !m_playing || m_match->viewAt(now).outcome) {
        const Refusal reason = early && m_playing ? Refusal::NotStarted : Refusal::MatchOver;
        return emit matchChanged({{m_match->seat(), event::Refused{action, reason}}});
    }
    if (m_match->unconfirmedCount() >= limits::unconfirmedMoves)
        return;
    const to_host::Move move{std::max(now, 0ms), action, m_match->nextMoveNumber()};
    emit moving(move);
    send(move);
    emit matchChanged(m_match->predict(action, move.madeAt));
}

void MatchClient::offer(LinkPtr link)
{
    if (!m_playing || m_loss || !m_link.wantsLink())
        return link->close(Fault::Dropped);
    m_link.replace(std::move(link));
    send(to_host::Rejoin{m_token, static_cast<int>(m_match->replay().commands.size())});
    // The host may have had some of them. It goes by their numbers.
    for (const to_host::Move &move : m_match->unconfirmed())
        send(move);
}

void MatchClient::concede(Millis lastHeard)
{
    leave({Fault::Dropped}, true, lastHeard);
}

void MatchClient::changeHost(SeatIndex seat, const SeatToken &token)
{
    m_loss.reset();
    m_hostSeat = seat;
    m_token = token;
    m_link.awaitAnother();
    awaitEnd();
    emit hostChanged();
}

void MatchClient::giveUpOnHosts()
{
    leave(m_loss->closure, m_loss->forfeits, m_loss->lastHeard);
}

void MatchClient::send(const ToHost &message)
{
    if (!m_link.send(message) && isInRoom())
        emit tooOld(describeOldGame(m_room.members.front().profile.name));
}

void MatchClient::receive(const ToMember &message)
{
    if (!m_spectator && !isInRoom() && std::holds_alternative<to_member::Showing>(message)) {
        m_patience->stop();
        m_spectator = new Spectator(m_clock);
        m_spectator->setParent(this);
        emit beganWatching();
    }
    if (m_spectator && !std::holds_alternative<to_member::Ping>(message)) {
        if (!m_spectator->handle(message))
            fail({Fault::Malformed});
    } else if (!m_spectator && !isInRoom() && !std::holds_alternative<to_member::RoomUpdate>(message)) {
        fail({Fault::Malformed});
    } else {
        std::visit([this](const auto &content) { handle(content); }, message);
    }
}

void MatchClient::handle(const to_member::RoomUpdate &update)
{
    if (!m_playing)
        m_patience->stop();
    if (update.room.revision != m_room.revision)
        m_secret.reset();
    m_room = update.room;
    m_id = update.you;
    m_commitments.clear();
    m_health.route = std::ranges::max(m_room.members, {}, &Member::route).route;
    if (std::exchange(m_readyOnArrival, false))
        setReady(true);
    emit roomChanged();
}

void MatchClient::handle(const to_member::Said &message)
{
    if (const std::optional<SeatIndex> seat = m_room.seatOf(message.speaker))
        emit said(m_room.members[*seat], message.text, message.audience);
}

void MatchClient::handle(to_member::PhraseSaid message)
{
    if (const std::optional<SeatIndex> seat = m_room.seatOf(message.speaker))
        emit phraseSaid(m_room.members[*seat], message.phrase);
}

void MatchClient::handle(const to_member::Departed &message)
{
    const std::optional<SeatIndex> seat = m_room.seatOf(message.member);
    if (!seat)
        return;
    if (m_playing && !m_room.rule().outlastsAPlayer())
        m_interruption = Closure{message.fault};
    m_absent.erase(message.member);
    updateHealth();
    emit departed(m_room.members[*seat], message.fault);
}

void MatchClient::handle(const to_member::RevealCall &call)
{
    if (m_playing || !m_secret || call.commitments.size() != m_room.members.size()
        || call.commitments[*m_room.seatOf(m_id)] != commitmentTo(*m_secret))
        return fail({Fault::UnfairDraw});
    m_commitments = call.commitments;
    emit revealing();
    // A secret is revealed once: the host must not get to draw again knowing it.
    send(to_host::Reveal{*std::exchange(m_secret, std::nullopt)});
}

void MatchClient::handle(const to_member::Start &start)
{
    const std::vector<Digest> commitments = std::exchange(m_commitments, {});
    if (m_playing || (m_checksDraws && !isFairDraw(m_room, commitments, start)))
        return fail({Fault::UnfairDraw});
    if (!fitsSeats(m_dealtContacts, start.setup))
        return fail({Fault::Malformed});
    m_contacts = std::exchange(m_dealtContacts, {});
    m_origin = m_clock.now() + start.startsIn;
    m_match.emplace(start.setup, *m_room.seatOf(m_id));
    m_setupAsSent = start.setupAsSent;
    m_commandsAsSent = {};
    m_cursors.reset();
    m_token = start.token;
    m_playing = true;
    m_link.setPatient(m_canRejoin);
    m_interruption.reset();
    awaitEnd();
    emit matchStarted();
}

void MatchClient::handle(const to_member::Stamped &stamped)
{
    // After a mismatch this side has closed its list, and the host has yet to hear of it.
    if (!m_playing)
        return;
    if (const std::optional<Events> events = confirm(stamped.command, stamped.commandAsSent))
        emit matchChanged(*events);
}

void MatchClient::handle(to_member::Rejoined answer)
{
    if (!m_playing)
        return;
    m_origin = m_clock.now() - answer.elapsed + countdownTime;
    m_absent.clear();
    updateHealth();
    awaitEnd();
    emit rejoined();
}

void MatchClient::handle(const to_member::Backlog &backlog)
{
    Events worthShowing;
    for (qsizetype index = 0; const Command &command : backlog.commands) {
        const std::optional<Events> events =
            m_playing ? confirm(command, backlog.commandsAsSent[index++]) : std::nullopt;
        if (!events)
            return;
        if (command.seat == m_match->seat() || command.at + limits::unstableAfter > matchTime())
            std::ranges::copy(*events, std::back_inserter(worthShowing));
    }
    if (m_playing)
        emit matchChanged(worthShowing);
}

void MatchClient::handle(to_member::Pointed pointed)
{
    if (!m_playing || pointed.seat < 0 || pointed.seat >= std::ssize(m_match->replay().setup.seats))
        return;
    m_cursors.moveOther(pointed.seat, pointed.cell);
    emit matchChanged({});
}

void MatchClient::handle(const to_member::Ping &ping)
{
    send(to_host::Pong{});
    if (std::exchange(m_health.roundTrip, ping.roundTrip) != ping.roundTrip)
        emit healthChanged();
    if (m_playing && ping.hash)
        agreesWith(*ping.hash);
}

void MatchClient::handle(const to_member::Silence &silence)
{
    if (silence.grace && m_room.seatOf(silence.member))
        m_absent[silence.member] = m_clock.now() + std::min(*silence.grace, limits::goneAfter);
    else
        m_absent.erase(silence.member);
    updateHealth();
}

void MatchClient::handle(const to_member::Closing &closing)
{
    if (!m_playing || !agreesWith(closing.hash))
        return;
    if (!isOver())
        return fail({Fault::Malformed});
    emit matchClosing();
    send(to_host::Confirm{});
}

void MatchClient::handle(const to_member::Attest &attest)
{
    if (m_playing)
        emit attested(attest.attestation);
}

void MatchClient::handle(to_member::Finished)
{
    if (!m_playing)
        return;
    if (!isOver())
        return fail({Fault::Malformed});
    finishMatch();
    // A guest takes over the match, and not the room.
    if (m_hostSeat != 0)
        leave({Fault::Closed}, false, m_clock.now());
}

std::optional<Events> MatchClient::confirm(const Command &command, const QCborValue &asSent)
{
    std::optional<Events> events = m_match->confirm(command);
    if (!events) {
        fail({Fault::Malformed});
        return std::nullopt;
    }
    m_commandsAsSent.append(asSent);
    emit confirmed(command, asSent);
    if (command.seat == m_match->seat() && isA<action::Takeover>(command.action)) {
        leave({Fault::SeatLost}, true, m_clock.now());
        return std::nullopt;
    }
    // The host's clock is the true one, and no stamp can come from its future.
    if (command.at > 0ms)
        m_origin = std::min(m_origin, m_clock.now() - command.at);
    awaitEnd();
    return events;
}

void MatchClient::awaitEnd()
{
    // The host may wait for a seat before it closes the list, and for a confirmation after.
    const Millis end = std::max(m_origin + m_match->confirmed().settlesAt(), m_clock.now());
    m_endAwaitedUntil = end + limits::goneAfter + limits::confirmTime + limits::lastChance;
    m_patience->startAt(m_endAwaitedUntil);
}

void MatchClient::losePatience()
{
    // A side that slept through the wait has given the host, which may be its own, no time to end the match.
    if (m_playing && m_clock.now() > m_endAwaitedUntil + limits::pingInterval)
        return awaitEnd();
    fail({m_playing ? Fault::Silent : Fault::TimedOut});
}

/// By this side's own list and clock, so that a host who is ahead cannot stop early.
bool MatchClient::isOver() const
{
    return m_match->confirmed().outcomeAt(matchTime() + limits::clockSlack).has_value();
}

bool MatchClient::agreesWith(StateHash hash)
{
    if (hash == m_match->confirmed().hash())
        return true;
    send(to_host::Mismatch{});
    m_match->confirm(
        m_match->confirmed().inOrder({matchTime(), matchTime(), m_match->seat(), action::Void{}}));
    finishMatch();
    return false;
}

void MatchClient::updateHealth()
{
    std::optional<Millis> soonest = m_link.silence().givesUpAt();
    for (const auto &[member, time] : m_absent)
        soonest = std::min(time, soonest.value_or(time));
    m_health.givesUpAt = m_link.isClosed() || m_loss ? std::nullopt : soonest;
    m_health.host = isCutOff() && mayOutliveHost() ? HostState::Missing : HostState::Present;
    if (m_loss)
        m_health.host = HostState::BeingReplaced;
    emit healthChanged();
}

void MatchClient::finishMatch()
{
    m_playing = false;
    m_link.setPatient(false);
    m_patience->stop();
    m_match->dropUnconfirmed();
    emit matchFinished();
}

void MatchClient::fail(Closure closure)
{
    const bool thrownOut = closure.byOtherSide && closure.fault != Fault::Closed && !isAccident(closure);
    const bool lostTouch = closure == Closure{Fault::Silent} && isCutOff();
    // A farewell that has waited out this side's own sleep does not show who left first.
    const std::optional<Millis> lastHeard =
        lostTouch ? m_link.silence().lastHeard() : m_link.silence().goneSince();
    const bool wasAway = (lostTouch || (closure.byOtherSide && lastHeard)) && m_isToBlame && m_isToBlame();
    const Loss loss{closure, thrownOut || wasAway, lostTouch || wasAway ? *lastHeard : m_clock.now()};
    const bool hostIsGone = lostTouch || closure == Closure{Fault::Closed, true};
    hostIsGone &&mayOutliveHost() ? loseHost(loss) : leave(closure, loss.forfeits, loss.lastHeard);
}

bool MatchClient::mayOutliveHost() const
{
    return m_playing && m_canChangeHost && m_match->seat() != m_hostSeat
           && contactAt(m_contacts, m_match->seat());
}

void MatchClient::loseHost(const Loss &loss)
{
    m_loss = loss;
    m_link.abandon();
    m_patience->stop();
    m_absent.clear();
    updateHealth();
    emit hostLost(loss.lastHeard - m_origin, loss.forfeits);
}

void MatchClient::leave(Closure closure, bool forfeits, Millis lastHeard)
{
    if (m_link.isClosed())
        return;
    m_link.close(forfeits ? Fault::Closed : closure.fault);
    m_patience->stop();
    m_health.givesUpAt.reset();
    m_health.host = HostState::Present;
    if (m_playing) {
        m_interruption = closure;
        const SeatIndex seat = m_match->seat();
        const SeatIndex other = seat == m_hostSeat ? rivalOf(m_match->replay().setup, seat) : m_hostSeat;
        const SeatIndex absent = forfeits ? seat : other;
        const bool isReplaced = forfeits && seat == m_hostSeat && !m_contacts.empty();
        const auto closeList = isReplaced ? abandonedList : withDeparture;
        m_match =
            PredictedMatch(closeList(m_match->replay(), absent, lastHeard - m_origin, matchTime()), seat);
        finishMatch();
    }
    emit closed(closure);
}

} // namespace sudoduel
