#include "tests/simulation/fake_lan.h"

namespace sudoduel::test {

class FakeLan::Plug final : public Lan
{
public:
    Plug(FakeLan &lan, Endpoint endpoint)
        : m_lan(lan)
        , m_endpoint(endpoint)
    {}
    ~Plug() override { m_lan.m_handlers.erase(m_endpoint); }
    Q_DISABLE_COPY_MOVE(Plug)

    std::vector<Endpoint> endpoints() override { return {m_endpoint}; }
    void broadcast(const QByteArray &datagram, Endpoint ours) override { put({datagram, ours, {}}); }
    void send(const QByteArray &datagram, const Path &path) override
    {
        put({datagram, path.ours, path.theirs});
    }
    void setHandler(Handler handler) override { m_lan.m_handlers[m_endpoint] = std::move(handler); }

private:
    void put(const Datagram &datagram)
    {
        m_lan.log.push_back(datagram);
        m_lan.inject(datagram);
    }

    FakeLan &m_lan;
    Endpoint m_endpoint;
};

FakeLan::FakeLan(FakeClock &clock, std::uint64_t seed)
    : m_clock(clock)
    , m_random(seed)
    , m_timer(clock.makeTimer([this] { deliverDue(); }))
{}

std::unique_ptr<Lan> FakeLan::plugIn(Endpoint endpoint)
{
    return std::make_unique<Plug>(*this, endpoint);
}

void FakeLan::setCutOff(std::uint32_t host, bool isCutOff)
{
    if (isCutOff)
        m_cutOff.insert(host);
    else
        m_cutOff.erase(host);
}

void FakeLan::inject(const Datagram &datagram)
{
    for (const auto &[endpoint, handler] : m_handlers) {
        if (datagram.to.value_or(endpoint) != endpoint || m_cutOff.contains(endpoint.host)
            || m_cutOff.contains(datagram.from.host) || m_random.chance(m_conditions.lossPercent))
            continue;
        for (int copies = m_random.chance(m_conditions.doublePercent) ? 2 : 1; copies > 0; --copies) {
            const Millis delay{1 + m_random.between(0, static_cast<int>(m_conditions.jitter.count()))};
            m_inFlight.emplace(m_clock.now() + delay, Datagram{datagram.bytes, datagram.from, endpoint});
        }
    }
    if (!m_inFlight.empty())
        m_timer->startAt(m_inFlight.begin()->first);
}

void FakeLan::deliverDue()
{
    while (!m_inFlight.empty() && m_inFlight.begin()->first <= m_clock.now()) {
        const Datagram datagram = std::move(m_inFlight.extract(m_inFlight.begin()).mapped());
        if (const auto found = m_handlers.find(*datagram.to); found != m_handlers.end() && found->second)
            found->second(datagram.bytes, {*datagram.to, datagram.from});
    }
    if (!m_inFlight.empty())
        m_timer->startAt(m_inFlight.begin()->first);
}

} // namespace sudoduel::test
