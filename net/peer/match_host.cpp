#include "net/peer/match_host.h"

#include "net/peer/draw.h"
#include "net/peer/member_link.h"
#include "net/peer/referee.h"
#include "net/wire/limits.h"

namespace sudoduel {

MatchHost::MatchHost(Clock &clock, const RoomSettings &settings)
    : m_clock(clock)
    , m_room{0, settings, {}}
    , m_revealTimer(clock.makeTimer([this] { dropThoseWhoHaveNotRevealed(); }))
    , m_pingTimer(clock.makeTimer([this] { ping(); }))
{
    Q_ASSERT(settings.isValid());
}

MatchHost::~MatchHost() = default;

void MatchHost::admit(LinkPtr link)
{
    const MemberId id{m_admitted++};
    auto &member = m_contacts[id].link = std::make_unique<MemberLink>(m_clock, std::move(link));
    connect(member.get(), &MemberLink::received, this, [this, id](const ToHost &message) {
        std::visit([this, id](const auto &content) { handle(id, content); }, message);
    });
    connect(member.get(), &MemberLink::silenceChanged, this,
            [this, id](bool silent) { broadcast(to_member::Presence{id, silent}); });
    connect(member.get(), &MemberLink::failed, this, [this, id](Fault fault) { drop(id, fault); });
}

void MatchHost::changeSettings(const RoomSettings &settings)
{
    Q_ASSERT(settings.isValid());
    if (!isOpen() || settings == m_room.settings)
        return;
    m_room.settings = settings;
    reopen();
}

void MatchHost::kick(MemberId id)
{
    if (!m_referee && m_contacts.contains(id))
        drop(id, Fault::Kicked);
}

void MatchHost::handle(MemberId id, const to_host::Hello &hello)
{
    if (m_room.isFull() || !isOpen())
        return drop(id, Fault::RoomFull);
    const auto onFirstTeam = std::ranges::count(m_room.members, 0, &Member::team);
    const TeamIndex team = 2 * onFirstTeam <= std::ssize(m_room.members) ? 0 : 1;
    m_room.members.push_back({id, hello.profile, team, false, m_contacts.at(id).link->route()});
    publishRoom();
    ping();
    emit seatsChanged();
}

void MatchHost::handle(MemberId id, const to_host::SetLoadout &change)
{
    if (!isOpen())
        return;
    memberWith(id).profile.loadout = change.loadout;
    publishRoom();
}

void MatchHost::handle(MemberId id, const to_host::SetReady &ready)
{
    if (!isOpen() || ready.revision != m_room.revision)
        return;
    m_contacts.at(id).commitment = ready.commitment;
    memberWith(id).ready = ready.commitment.has_value();
    publishRoom();
    if (m_room.isFull() && std::ranges::all_of(m_room.members, &Member::ready))
        callForSecrets();
}

void MatchHost::handle(MemberId id, const to_host::Say &say)
{
    broadcast(to_member::Said{id, say.text});
}

void MatchHost::handle(MemberId id, const to_host::Reveal &reveal)
{
    if (!m_drawing)
        return;
    Contact &contact = m_contacts.at(id);
    if (commitmentTo(reveal.secret) != contact.commitment)
        return drop(id, Fault::UnfairDraw);
    contact.secret = reveal.secret;
    if (std::ranges::all_of(m_room.members, [this](const Member &member) {
            return m_contacts.at(member.id).secret.has_value();
        }))
        startMatch();
}

void MatchHost::handle(MemberId id, const to_host::Move &move)
{
    const Contact &contact = m_contacts.at(id);
    if (contact.seat && !m_referee->handleMove(*contact.seat, move, contact.link->shortestRoundTrip()))
        drop(id, Fault::TooFast);
}

void MatchHost::handle(MemberId id, to_host::Mismatch)
{
    if (const std::optional<SeatIndex> seat = m_contacts.at(id).seat)
        m_referee->handleMismatch(*seat);
}

void MatchHost::handle(MemberId id, to_host::Confirm)
{
    if (const std::optional<SeatIndex> seat = m_contacts.at(id).seat)
        m_referee->handleConfirmation(*seat);
}

void MatchHost::handle(MemberId id, const Attest &attest)
{
    for (const auto &[other, contact] : m_contacts) {
        if (other != id && contact.seat && m_contacts.at(id).seat == attest.attestation.seat)
            contact.link->send(attest);
    }
}

void MatchHost::drop(MemberId id, Fault fault)
{
    // While they can still be reached, they get the verdict too, and so keep the same list.
    if (const std::optional<SeatIndex> seat = m_contacts.at(id).seat)
        m_referee->handleDeparture(*seat);
    m_contacts.extract(id).mapped().link->close(fault);
    if (!m_room.seatOf(id))
        return;

    m_room.members.erase(m_room.members.begin() + *m_room.seatOf(id));
    broadcast(to_member::Departed{id, fault});
    if (m_referee)
        publishRoom();
    else
        reopen();
    emit seatsChanged();
}

void MatchHost::callForSecrets()
{
    m_drawing = true;
    to_member::RevealCall call;
    for (const Member &member : m_room.members)
        call.commitments.push_back(*m_contacts.at(member.id).commitment);
    broadcast(call);
    m_revealTimer->startAt(m_clock.now() + limits::revealTime);
}

void MatchHost::dropThoseWhoHaveNotRevealed()
{
    std::vector<MemberId> late;
    for (const Member &member : m_room.members) {
        if (!m_contacts.at(member.id).secret)
            late.push_back(member.id);
    }
    for (const MemberId id : late)
        drop(id, Fault::Silent);
}

void MatchHost::startMatch()
{
    m_drawing = false;
    m_revealTimer->stop();
    to_member::Start start;
    for (const Member &member : m_room.members)
        start.secrets.push_back(*m_contacts.at(member.id).secret);
    start.setup = drawSetup(m_room, start.secrets);

    m_referee = std::make_unique<Referee>(
        m_clock, start.setup, [this](const ToMember &message) { broadcast(message); }, [this] { reopen(); });
    for (const Member &member : m_room.members) {
        Contact &contact = m_contacts.at(member.id);
        contact.seat = m_room.seatOf(member.id);
        // Capped, so that stalling one's pongs buys no head start.
        start.startsIn = countdownTime - std::min<Millis>(contact.link->shortestRoundTrip() / 2, 250ms);
        contact.link->send(start);
    }
}

void MatchHost::reopen()
{
    m_drawing = false;
    m_revealTimer->stop();
    m_referee.reset();
    ++m_room.revision;
    for (Member &member : m_room.members) {
        member.ready = false;
        Contact &contact = m_contacts.at(member.id);
        contact = {std::move(contact.link)};
    }
    publishRoom();
}

void MatchHost::ping()
{
    to_member::Ping ping{0ms, m_referee ? std::optional(m_referee->hash()) : std::nullopt};
    for (const Member &member : m_room.members)
        ping.roundTrip = std::max(ping.roundTrip, m_contacts.at(member.id).link->latestRoundTrip());
    for (const Member &member : m_room.members)
        m_contacts.at(member.id).link->ping(ping);
    m_pingTimer->startAt(m_clock.now() + limits::pingInterval);
}

void MatchHost::publishRoom()
{
    for (const Member &member : m_room.members)
        m_contacts.at(member.id).link->send(to_member::RoomUpdate{m_room, member.id});
}

void MatchHost::broadcast(const ToMember &message)
{
    for (const Member &member : m_room.members) {
        if (const auto contact = m_contacts.find(member.id); contact != m_contacts.end())
            contact->second.link->send(message);
    }
}

} // namespace sudoduel
