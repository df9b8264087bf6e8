#pragma once

#include "net/handover/detour.h"
#include "net/link/attempts.h"
#include "net/link/listener.h"
#include "net/wire/handover_messages.h"

#include <list>

namespace sudoduel {

/// One guest's links to the others, of which there are none until a host is lost. Both of a pair dial, and
/// then try the detour, so there may be several links to a seat. A link's key proves which seat that is.
class GuestLinks : public QObject
{
    Q_OBJECT

public:
    /// `detour` may be null.
    GuestLinks(Clock &clock, Network &network, std::unique_ptr<Detour> detour);
    ~GuestLinks() override;

    /// Opens that port, or any for 0, unless one is open. Gives the open one, or 0.
    std::uint16_t listen(const Interfaces &interfaces, std::uint16_t port);
    /// Admits these from now on, and no longer those before.
    void expect(const std::vector<GuestContact> &contacts, SeatIndex own);

    /// Called each second while that seat is wanted. Dials unless it has lately been heard.
    void reach(SeatIndex seat);
    void sendToAll(const ToGuest &message) const;
    /// Hands over a link that a signal has named.
    LinkPtr take(Link &link);
    void drop(Link &link);
    /// Drops every link, and every attempt at one.
    void rest();

signals:
    void opened(sudoduel::SeatIndex seat, sudoduel::Link &link);
    void received(sudoduel::SeatIndex seat, sudoduel::Link &link, const sudoduel::ToGuest &message);

private:
    struct Other
    {
        GuestContact contact;
        std::unique_ptr<Attempts> direct;
        std::unique_ptr<Attempts> relayed;
        int attempts = 0;
    };

    struct Line
    {
        SeatIndex seat = 0;
        LinkPtr link;
        Millis lastHeard{};
    };

    Other *holderOf(const Ticket &ticket);
    void relay(const Ticket &ticket, const Address &address, const Ticket &pass);
    void add(SeatIndex seat, LinkPtr link);
    void receive(Line &line, const QByteArray &payload);

    Clock &m_clock;
    Network &m_network;
    std::unique_ptr<Detour> m_detour;
    Listener m_listener;
    SeatIndex m_own = 0;
    std::map<SeatIndex, Other> m_others;
    /// Oldest first.
    std::list<Line> m_lines;
};

} // namespace sudoduel
