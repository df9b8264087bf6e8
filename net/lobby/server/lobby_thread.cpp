#include "net/lobby/server/lobby_thread.h"

namespace sudoduel {

LobbyThread::LobbyThread(LobbyOptions options)
    : m_options(std::move(options))
{
    setObjectName("Lobby");
}

LobbyThread::~LobbyThread()
{
    quit();
    wait();
}

void LobbyThread::run()
{
    const auto server = LobbyServer::start(systemClock(), m_options);
    if (!server)
        return emit failed(server.error().message);
    connect(server->get(), &LobbyServer::storageFailed, this, &LobbyThread::storageFailed);
    emit listening((*server)->port());
    exec();
}

} // namespace sudoduel
