#pragma once

#include "net/lobby/server/lobby_server.h"

#include <QThread>

namespace sudoduel {

/// Runs a lobby on a thread of its own and on the system's clock, so that its disk and its players never
/// hold up the thread that made it. Connect to the signals, then call start().
class LobbyThread final : public QThread
{
    Q_OBJECT

public:
    explicit LobbyThread(LobbyOptions options);
    /// Stops the lobby, and waits until its port and database are free.
    ~LobbyThread() override;

signals:
    void listening(quint16 port);
    /// It could not start, and the thread ends.
    void failed(const QString &message);
    void storageFailed(const QString &warning);

private:
    void run() override;

    const LobbyOptions m_options;
};

} // namespace sudoduel
