#include "net/lobby/lobby_reconnector.h"

#include "net/link/tcp_link.h"

namespace sudoduel {
namespace {

/// Direct links get this many tries to themselves.
constexpr int attemptsBeforeRelay = 2;
/// After so many, the link to the lobby has probably gone the way of the match's.
constexpr int mostUnanswered = 3;
/// Within what a lobby lets a player send each second.
constexpr std::size_t mostTiesTried = 8;

} // namespace

limits::Traffic trafficFor(const to_player::Introduction &introduction)
{
    return introduction.youHost ? limits::fromGuest : limits::fromHost;
}

LobbyReconnector::LobbyReconnector(LobbyClient &lobby, Listener &listener, QString password)
    : m_clock(lobby.clock())
    , m_network(lobby.network())
    , m_lobby(&lobby)
    , m_lobbyAddress(lobby.login().address)
    , m_lobbyPassword(lobby.login().password)
    , m_listener(listener)
    , m_password(std::move(password))
{
    lobby.on<to_player::Found>(this, [this](const to_player::Found &found) { relay(found); });
}

void LobbyReconnector::remember(const to_player::Introduction &introduction, const Link *link)
{
    const Ticket ticket = introduction.admission.ticket;
    if (!remembers(ticket)) {
        forgetStale();
        const auto onOpened = [this, ticket](LinkPtr opened) { deliver(ticket, std::move(opened)); };
        m_ties.push_back({introduction, std::make_unique<Attempts>(onOpened),
                          std::make_unique<Attempts>(onOpened), 0, m_clock.now()});
    }
    if (link)
        watch(*find(ticket), *link);
}

bool LobbyReconnector::remembers(const Ticket &ticket) const
{
    return std::ranges::any_of(
        m_ties, [&ticket](const Tie &tie) { return tie.introduction.admission.ticket == ticket; });
}

void LobbyReconnector::deliver(const Ticket &ticket, LinkPtr link)
{
    Tie *tie = find(ticket);
    if (!tie || !m_onLink)
        return link->close(Fault::Dropped);
    watch(*tie, *link);
    m_onLink(std::move(link));
}

void LobbyReconnector::attempt()
{
    m_isSearching = true;
    const bool asksLobby = m_lobby && m_lobby->isSignedIn();
    for (Tie &tie : std::span(m_ties).first(std::min(m_ties.size(), mostTiesTried))) {
        const to_player::Introduction &introduction = tie.introduction;
        tie.direct->add(
            TcpLink::dial(introduction.other, credentialsOf(tie), trafficFor(introduction), m_network));
        if (asksLobby)
            m_lobby->send(to_lobby::Seek{introduction.admission.ticket, m_attempts >= attemptsBeforeRelay});
    }
    ++m_attempts;
    m_unanswered = asksLobby ? m_unanswered + 1 : 0;
    if (m_unanswered > mostUnanswered) {
        m_unanswered = 0;
        m_lobby->redial();
    }
}

void LobbyReconnector::rest()
{
    m_isSearching = false;
    m_attempts = m_unanswered = 0;
    for (const Tie &tie : m_ties) {
        tie.direct->clear();
        tie.relayed->clear();
    }
}

bool LobbyReconnector::isOnline() const
{
    // A lobby that is down is no sign of trouble here.
    if (!m_lobby || m_lobby->isDown())
        return true;
    const auto runsTheLobby = [this](const Tie &tie) {
        return m_lobby->sharesComputerWith(tie.introduction.other);
    };
    if (!m_lobby->isOnThisComputer() && std::ranges::none_of(m_ties, runsTheLobby))
        return m_lobby->isSignedIn() && m_unanswered <= 1;
    // A lobby on a player's computer shows nothing either way. But several guests do not all go at once.
    return std::ranges::count_if(m_ties, [](const Tie &tie) { return tie.introduction.pairing.has_value(); })
           <= 1;
}

Directions LobbyReconnector::directions() const
{
    Directions directions{m_password, m_listener.port(), std::nullopt, m_lobbyAddress, m_lobbyPassword};
    for (const Tie &tie : m_ties)
        directions.introductions.push_back(tie.introduction);
    return directions;
}

LobbyReconnector::Tie *LobbyReconnector::find(const Ticket &ticket)
{
    const auto tie =
        std::ranges::find(m_ties, ticket, [](const Tie &each) { return each.introduction.admission.ticket; });
    return tie == m_ties.end() ? nullptr : &*tie;
}

void LobbyReconnector::watch(Tie &tie, const Link &link)
{
    ++tie.openLinks;
    connect(&link, &QObject::destroyed, this, [this, ticket = tie.introduction.admission.ticket] {
        Tie &bereft = *find(ticket);
        --bereft.openLinks;
        // Deferred deletes may outlast the lobby's client and its clock, but then nobody new is met.
        if (m_lobby)
            bereft.idleSince = m_clock.now();
    });
}

void LobbyReconnector::forgetStale()
{
    std::erase_if(m_ties, [this](const Tie &tie) {
        const bool isStale = tie.openLinks == 0 && m_clock.now() > tie.idleSince + 2 * limits::goneAfter;
        if (isStale)
            m_listener.forget(tie.introduction.admission.ticket);
        return isStale;
    });
}

void LobbyReconnector::relay(const to_player::Found &found)
{
    m_unanswered = 0;
    Tie *tie = find(found.ticket);
    if (!tie || !found.relay || !m_isSearching)
        return;
    const to_player::Introduction &introduction = tie->introduction;
    const TcpLink::Role role = introduction.youHost
                                   ? TcpLink::Role(m_listener.gate().narrowedTo(introduction.admission))
                                   : credentialsOf(*tie);
    tie->relayed->add(
        TcpLink::dialRelay(m_lobbyAddress, *found.relay, role, trafficFor(introduction), m_network));
}

Credentials LobbyReconnector::credentialsOf(const Tie &tie) const
{
    return {Service::Game, tie.introduction.locked ? m_password : QString(), tie.introduction.admission};
}

} // namespace sudoduel
