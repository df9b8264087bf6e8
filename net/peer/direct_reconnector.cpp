#include "net/peer/direct_reconnector.h"

#include "net/link/tcp_link.h"

namespace sudoduel {

DirectReconnector::DirectReconnector(Network &network, Address host, QString password)
    : m_network(network)
    , m_host(std::move(host))
    , m_password(std::move(password))
    , m_attempts([this](LinkPtr link) {
        if (m_onLink)
            m_onLink(std::move(link));
    })
{}

LinkPtr DirectReconnector::dial() const
{
    return TcpLink::dial(m_host, {Service::Game, m_password, {}}, limits::fromHost, m_network);
}

} // namespace sudoduel
