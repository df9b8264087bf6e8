#pragma once

#include "net/discovery/advert.h"
#include "net/time/clock.h"
#include "net/wire/address.h"
#include "net/wire/limits.h"

#include <QUdpSocket>

#include <deque>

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
    /// A patient one asks only every few seconds, unless an answer is missing or it is hurried.
    enum class Manner : std::uint8_t { Eager, Patient };

    Browser(Clock &clock, Interfaces interfaces, std::uint16_t port = limits::discoveryPort,
            Manner manner = Manner::Eager);

    /// Asks again as soon as an eager one would.
    void hurry();
    /// While it rests it asks nothing, and keeps what it has.
    void setResting(bool resting);

    /// One for each game or lobby, in the order first heard.
    const std::vector<Sighting> &sightings() const { return m_sightings; }

signals:
    void changed();

private:
    void proceed();
    void query();
    void read();

    Clock &m_clock;
    Interfaces m_interfaces;
    std::uint16_t m_port;
    Manner m_manner;
    bool m_isHurried = false;
    bool m_isResting = false;
    /// When the last few queries were sent, the oldest first.
    std::deque<Millis> m_queriedAt;
    QUdpSocket m_socket;
    std::unique_ptr<Timer> m_timer;
    std::vector<Sighting> m_sightings;
};

} // namespace sudoduel
