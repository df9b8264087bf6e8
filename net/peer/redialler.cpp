#include "net/peer/redialler.h"

#include "net/link/tcp_link.h"

namespace sudoduel {

Redialler::Redialler(Network &network, Address host, QString password)
    : m_network(network)
    , m_host(std::move(host))
    , m_password(std::move(password))
    , m_attempts([this](LinkPtr link) {
        if (m_onLink)
            m_onLink(std::move(link));
    })
{}

LinkPtr Redialler::dial() const
{
    return TcpLink::dial(m_host, {Service::Game, m_password, {}}, limits::fromHost, m_network);
}

} // namespace sudoduel
