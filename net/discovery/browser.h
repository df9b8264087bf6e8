#pragma once

#include "net/discovery/advert.h"
#include "net/time/clock.h"
#include "net/wire/address.h"
#include "net/wire/limits.h"

#include <QUdpSocket>

namespace sudoduel {

struct Sighting
{
    Advert advert;
    Address address;
    Millis heardAt{};
    /// Every address that it has answered from, that of `address` first. A firewall may let only one through.
    QList<QHostAddress> hosts = {};
};

/// Keeps asking the LAN for games and lobbies, from its creation on.
class Browser : public QObject
{
    Q_OBJECT

public:
    Browser(Clock &clock, Interfaces interfaces, std::uint16_t port = limits::discoveryPort);

    /// One for each game or lobby, in the order first heard.
    const std::vector<Sighting> &sightings() const { return m_sightings; }

signals:
    void changed();

private:
    void query();
    void read();

    Clock &m_clock;
    Interfaces m_interfaces;
    std::uint16_t m_port;
    QUdpSocket m_socket;
    std::unique_ptr<Timer> m_timer;
    std::vector<Sighting> m_sightings;
};

} // namespace sudoduel
