#include "app/desktop/play/lobby/own_lobby.h"

#include "app/desktop/kit/context.h"
#include "net/lobby/server/lobby_thread.h"

namespace sudoduel {

OwnLobby::OwnLobby(const Context &context, std::uint16_t port)
    : m_interfaces(context.network.interfaces)
    , m_password(context.network.password)
    , m_thread(std::make_unique<LobbyThread>(
          LobbyOptions{.databasePath = lobbyDatabaseIn(context.network.dataFolder),
                       .name = context.name,
                       .interfaces = m_interfaces,
                       .port = port,
                       .gate = Gate::withPassword(Service::Lobby, m_password),
                       .organiser = context.identity.key()}))
{
    connect(m_thread.get(), &LobbyThread::listening, this, [this](quint16 opened) {
        m_port = opened;
        emit started();
    });
    connect(m_thread.get(), &LobbyThread::failed, this, &OwnLobby::failed);
    connect(m_thread.get(), &LobbyThread::storageFailed, this, &OwnLobby::warned);
    m_thread->start();
}

OwnLobby::~OwnLobby() = default;

Address OwnLobby::localAddress() const
{
    return {m_interfaces.isConfined() ? m_interfaces.addresses().value(0).toString() : "127.0.0.1", m_port};
}

bool OwnLobby::isAt(const Address &address) const
{
    return address.port == m_port
           && (address == localAddress() || m_interfaces.addresses().contains(QHostAddress(address.host)));
}

QString OwnLobby::sharedAddress() const
{
    return Address{m_interfaces.shareableAddresses().value(0), m_port}.toString(limits::lobbyPort);
}

} // namespace sudoduel
