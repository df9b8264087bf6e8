#pragma once

#include "core/puzzle/random.h"
#include "net/nearby/lan.h"
#include "tests/support/fake_clock.h"

#include <set>

namespace sudoduel::test {

/// One local network that carries datagrams, moved only by the clock. It must outlive what it makes.
class FakeLan
{
public:
    struct Conditions
    {
        /// Each copy takes from 1 ms up to this much longer, so datagrams overtake each other.
        Millis jitter{};
        int lossPercent = 0;
        int doublePercent = 0;
    };

    struct Datagram
    {
        QByteArray bytes;
        Endpoint from;
        /// Nothing for a broadcast.
        std::optional<Endpoint> to;
    };

    FakeLan(FakeClock &clock, std::uint64_t seed);

    std::unique_ptr<Lan> plugIn(Endpoint endpoint);
    void setConditions(const Conditions &conditions) { m_conditions = conditions; }
    /// While cut off, nothing leaves that host or reaches it.
    void setCutOff(std::uint32_t host, bool isCutOff);
    /// From any endpoint, plugged in or not.
    void inject(const Datagram &datagram);

    /// All that was sent by those plugged in.
    std::vector<Datagram> log;

private:
    class Plug;

    void deliverDue();

    FakeClock &m_clock;
    Random m_random;
    Conditions m_conditions;
    std::map<Endpoint, Lan::Handler> m_handlers;
    std::set<std::uint32_t> m_cutOff;
    std::multimap<Millis, Datagram> m_inFlight;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel::test
