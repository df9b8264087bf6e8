#pragma once

#include "net/link/interfaces.h"
#include "net/wire/address.h"

#include <QObject>

#include <memory>

namespace sudoduel {

class LobbyThread;
struct Context;

/// The lobby that this program runs, from its creation to its end, on a thread of its own.
class OwnLobby : public QObject
{
    Q_OBJECT

public:
    /// Takes the player's name, and the password, as they are now. started() or failed() follows.
    OwnLobby(const Context &context, std::uint16_t port);
    ~OwnLobby() override;

    bool isListening() const { return m_port != 0; }
    /// Where this program reaches it.
    Address localAddress() const;
    /// Whether this is one of its addresses.
    bool isAt(const Address &address) const;
    /// Where others reach it, as they would type it.
    QString sharedAddress() const;
    const QString &password() const { return m_password; }

signals:
    void started();
    void failed(const QString &message);
    void warned(const QString &warning);

private:
    Interfaces m_interfaces;
    QString m_password;
    std::uint16_t m_port = 0;
    std::unique_ptr<LobbyThread> m_thread;
};

} // namespace sudoduel
