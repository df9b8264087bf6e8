#pragma once

#include <QNetworkInterface>
#include <QStringList>

namespace sudoduel {

/// The network interfaces that a program may listen and search on: one by name, or all.
class Interfaces
{
public:
    /// An empty name stands for all.
    explicit Interfaces(QString name = {});

    bool isConfined() const { return !m_name.isEmpty(); }
    const QString &name() const { return m_name; }
    /// Those that are up now.
    QList<QNetworkInterface> list() const;
    /// Their addresses, IPv4 first. Link-local IPv6 is left out: its form differs on each machine.
    QList<QHostAddress> addresses() const;
    /// What to tell other players: addresses() without loopback, unless there is nothing else.
    QStringList shareableAddresses() const;

private:
    QString m_name;
};

/// An IPv4 address as itself, even if a dual-stack socket reported it mapped into IPv6.
QHostAddress unmapped(const QHostAddress &address);

} // namespace sudoduel
