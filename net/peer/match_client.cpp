#include "net/peer/match_client.h"

#include "core/match/ability_rules.h"
#include "net/peer/draw.h"
#include "net/wire/limits.h"
#include "net/wire/text.h"

namespace sudoduel {

MatchClient::MatchClient(Clock &clock, LinkPtr link, const Profile &profile)
    : m_clock(clock)
    , m_link(std::move(link))
    , m_silence(clock,
                [this](SilenceWatch::Change change) {
                    if (change == SilenceWatch::Change::Gone)
                        fail({Fault::Silent});
                    else
                        setSilent(change == SilenceWatch::Change::Unstable);
                })
    , m_patience(clock.makeTimer([this] { fail({m_playing ? Fault::Silent : Fault::TimedOut}); }))
{
    Q_ASSERT(profile.isValid());
    connect(m_link.get(), &Link::received, this, &MatchClient::receive);
    connect(m_link.get(), &Link::closed, this, &MatchClient::fail);
    m_patience->startAt(clock.now() + limits::dialTime);
    send(to_host::Hello{profile});
}

void MatchClient::setLoadout(Loadout loadout)
{
    send(to_host::SetLoadout{loadout});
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

void MatchClient::say(const QString &text)
{
    if (const QString line = tidyLine(text, limits::chatLength); !line.isEmpty())
        send(to_host::Say{line});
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
    send(to_host::Move{std::max(now, 0ms), action});
    emit matchChanged(m_match->predict(action, std::max(now, 0ms)));
}

void MatchClient::receive(const QByteArray &payload)
{
    const std::optional<ToMember> message = decodeToMember(payload);
    if (!message || (!isInRoom() && !std::holds_alternative<to_member::RoomUpdate>(*message)))
        return fail({Fault::Malformed});
    m_silence.heard();
    std::visit([this](const auto &content) { handle(content); }, *message);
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
        emit said(m_room.members[*seat], message.text);
}

void MatchClient::handle(const to_member::Departed &message)
{
    const std::optional<SeatIndex> seat = m_room.seatOf(message.member);
    if (!seat)
        return;
    if (m_playing)
        m_interruption = Closure{message.fault};
    setSilent(false);
    emit departed(m_room.members[*seat], message.fault);
}

void MatchClient::handle(const to_member::RevealCall &call)
{
    if (m_playing || !m_secret || call.commitments.size() != m_room.members.size()
        || call.commitments[*m_room.seatOf(m_id)] != commitmentTo(*m_secret))
        return fail({Fault::UnfairDraw});
    m_commitments = call.commitments;
    // A secret is revealed once: the host must not get to draw again knowing it.
    send(to_host::Reveal{*std::exchange(m_secret, std::nullopt)});
}

void MatchClient::handle(const to_member::Start &start)
{
    if (m_playing || !isFairDraw(m_room, std::exchange(m_commitments, {}), start))
        return fail({Fault::UnfairDraw});
    m_origin = m_clock.now() + start.startsIn;
    m_match.emplace(start.setup, *m_room.seatOf(m_id));
    m_playing = true;
    m_interruption.reset();
    m_patience->startAt(m_origin + m_match->confirmed().settlesAt() + limits::goneAfter);
    emit matchStarted();
}

void MatchClient::handle(const to_member::Stamped &stamped)
{
    // After a mismatch this side has closed its list, and the host has yet to hear of it.
    if (!m_playing)
        return;
    const std::optional<Events> events = m_match->confirm(stamped.command);
    if (!events)
        return fail({Fault::Malformed});
    // The host's clock is the true one, and no stamp can come from its future.
    if (stamped.command.at > 0ms)
        m_origin = std::min(m_origin, m_clock.now() - stamped.command.at);
    m_patience->startAt(m_origin + m_match->confirmed().settlesAt() + limits::goneAfter);
    emit matchChanged(*events);
}

void MatchClient::handle(const to_member::Ping &ping)
{
    send(to_host::Pong{});
    if (std::exchange(m_health.roundTrip, ping.roundTrip) != ping.roundTrip)
        emit healthChanged();
    if (m_playing && ping.hash)
        agreesWith(*ping.hash);
}

void MatchClient::handle(const to_member::Presence &presence)
{
    setSilent(presence.silent);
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

void MatchClient::handle(const Attest &attest)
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
}

void MatchClient::send(const ToHost &message)
{
    if (m_link)
        m_link->send(encode(message));
}

/// By this side's own list and clock, so that a host who is ahead cannot stop early.
bool MatchClient::isOver() const
{
    return m_match->confirmed().outcomeAt(matchTime() + limits::confirmTime).has_value();
}

bool MatchClient::agreesWith(StateHash hash)
{
    if (hash == m_match->confirmed().hash())
        return true;
    send(to_host::Mismatch{});
    addOwnVerdict(m_match->seat(), action::Void{});
    finishMatch();
    return false;
}

void MatchClient::setSilent(bool silent)
{
    if (silent == m_health.givesUpAt.has_value())
        return;
    m_health.givesUpAt =
        silent ? std::optional(m_clock.now() + limits::goneAfter - limits::unstableAfter) : std::nullopt;
    emit healthChanged();
}

void MatchClient::addOwnVerdict(SeatIndex seat, const Action &verdict)
{
    m_match->confirm(m_match->confirmed().inOrder({matchTime(), matchTime(), seat, verdict}));
}

void MatchClient::finishMatch()
{
    m_playing = false;
    m_patience->stop();
    m_match->dropUnconfirmed();
    emit matchFinished();
}

void MatchClient::fail(Closure closure)
{
    if (!m_link)
        return;
    std::exchange(m_link, nullptr)->close(closure.fault);
    m_silence.stop();
    m_patience->stop();
    m_health.givesUpAt.reset();
    if (m_playing) {
        m_interruption = closure;
        const bool thrownOut = closure.byOtherSide && closure.fault != Fault::Closed;
        const SeatIndex seat = m_match->seat();
        if (!m_match->confirmed().outcomeAt(matchTime()))
            addOwnVerdict(thrownOut ? seat : rivalOf(m_match->replay().setup, seat), action::Left{});
        finishMatch();
    }
    emit closed(closure);
}

} // namespace sudoduel
