#include "net/handover/guest_links.h"

#include "net/link/tcp_link.h"

namespace sudoduel {
namespace {

/// Direct links get this many tries to themselves.
constexpr int triesBeforeDetour = 2;
constexpr int mostLinksToASeat = 4;

Credentials credentialsFor(const GuestContact &contact)
{
    return {Service::Game, {}, contact.admission()};
}

} // namespace

GuestLinks::GuestLinks(Clock &clock, Network &network, std::unique_ptr<Detour> detour)
    : m_clock(clock)
    , m_network(network)
    , m_detour(std::move(detour))
    , m_listener(
          clock, {.gate = {.key = keyFromPassword({}, {})}, .admissionsOnly = true},
          [this](Arrival arrival) {
              if (const Other *other = holderOf(*arrival.ticket))
                  add(other->contact.seat, std::move(arrival.link));
          },
          network)
{
    if (m_detour)
        m_detour->setHandler(std::bind_front(&GuestLinks::relay, this));
}

GuestLinks::~GuestLinks()
{
    rest();
}

std::uint16_t GuestLinks::listen(const Interfaces &interfaces, std::uint16_t port)
{
    return m_listener.port() != 0 ? m_listener.port()
                                  : m_listener.listen(interfaces, {port, port}).value_or(0);
}

void GuestLinks::expect(const std::vector<GuestContact> &contacts, SeatIndex own)
{
    rest();
    for (const auto &[seat, other] : std::exchange(m_others, {}))
        m_listener.forget(other.contact.ticket);
    m_own = own;
    for (const GuestContact &contact : contacts) {
        if (contact.seat == own)
            continue;
        const auto onOpened = [this, seat = contact.seat](LinkPtr link) { add(seat, std::move(link)); };
        m_others[contact.seat] = {contact, std::make_unique<Attempts>(onOpened),
                                  std::make_unique<Attempts>(onOpened)};
        m_listener.expect(contact.ticket, m_listener.gate().narrowedTo(contact.admission()),
                          limits::betweenGuests);
    }
}

void GuestLinks::reach(SeatIndex seat)
{
    for (auto next = m_lines.begin(); next != m_lines.end();) {
        if (const Line &line = *next++; line.lastHeard + limits::candidacyLasts < m_clock.now())
            drop(*line.link);
    }
    const auto found = m_others.find(seat);
    if (found == m_others.end() || std::ranges::count(m_lines, seat, &Line::seat) > 0)
        return;
    Other &other = found->second;
    if (const Address &address = other.contact.address; !address.host.isEmpty())
        other.direct->add(
            TcpLink::dial(address, credentialsFor(other.contact), limits::betweenGuests, m_network));
    if (m_detour)
        m_detour->seek(other.contact.ticket, other.attempts >= triesBeforeDetour);
    ++other.attempts;
}

void GuestLinks::sendToAll(const ToGuest &message) const
{
    const QByteArray payload = encode(message);
    for (const Line &line : m_lines)
        line.link->send(payload);
}

LinkPtr GuestLinks::take(Link &link)
{
    const auto line = std::ranges::find(m_lines, &link, [](const Line &each) { return each.link.get(); });
    LinkPtr taken = std::move(line->link);
    m_lines.erase(line);
    taken->disconnect(this);
    return taken;
}

void GuestLinks::drop(Link &link)
{
    take(link)->close(Fault::Dropped);
}

void GuestLinks::rest()
{
    while (!m_lines.empty())
        drop(*m_lines.front().link);
    for (auto &[seat, other] : m_others) {
        other.direct->clear();
        other.relayed->clear();
        other.attempts = 0;
    }
}

GuestLinks::Other *GuestLinks::holderOf(const Ticket &ticket)
{
    const auto found =
        std::ranges::find(m_others, ticket, [](const auto &each) { return each.second.contact.ticket; });
    return found == m_others.end() ? nullptr : &found->second;
}

void GuestLinks::relay(const Ticket &ticket, const Address &address, const Ticket &pass)
{
    const Other *other = holderOf(ticket);
    if (!other || other->attempts == 0)
        return;
    const GuestContact &contact = other->contact;
    const TcpLink::Role role = m_own < contact.seat
                                   ? TcpLink::Role(m_listener.gate().narrowedTo(contact.admission()))
                                   : credentialsFor(contact);
    other->relayed->add(TcpLink::dialRelay(address, pass, role, limits::betweenGuests, m_network));
}

void GuestLinks::add(SeatIndex seat, LinkPtr link)
{
    if (std::ranges::count(m_lines, seat, &Line::seat) == mostLinksToASeat)
        drop(*std::ranges::find(m_lines, seat, &Line::seat)->link);
    m_lines.push_back({seat, std::move(link), m_clock.now()});
    Line &line = m_lines.back();
    connect(line.link.get(), &Link::received, this,
            [this, &line](const QByteArray &payload) { receive(line, payload); });
    connect(line.link.get(), &Link::closed, this, [this, &line] { drop(*line.link); });
    emit opened(seat, *line.link);
}

void GuestLinks::receive(Line &line, const QByteArray &payload)
{
    const Decoded<ToGuest> message = decodeToGuest(payload);
    if (!message && message.error() == Unread::Malformed)
        return take(*line.link)->close(Fault::Malformed);
    line.lastHeard = m_clock.now();
    if (message)
        emit received(line.seat, *line.link, *message);
}

} // namespace sudoduel
