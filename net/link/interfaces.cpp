#include "net/link/interfaces.h"

#include <algorithm>

namespace sudoduel {

Interfaces::Interfaces(QString name)
    : m_name(std::move(name))
{}

QList<QNetworkInterface> Interfaces::list() const
{
    QList<QNetworkInterface> all = QNetworkInterface::allInterfaces();
    all.removeIf([this](const QNetworkInterface &candidate) {
        const bool named = candidate.name() == m_name || candidate.humanReadableName() == m_name;
        return !candidate.flags().testFlag(QNetworkInterface::IsUp) || (isConfined() && !named);
    });
    return all;
}

QList<QHostAddress> Interfaces::addresses() const
{
    const auto isIpv4 = [](const QHostAddress &address) {
        return address.protocol() == QAbstractSocket::IPv4Protocol;
    };
    QList<QHostAddress> found;
    for (const QNetworkInterface &usable : list()) {
        for (const QNetworkAddressEntry &entry : usable.addressEntries()) {
            if (isIpv4(entry.ip()) || !entry.ip().isLinkLocal())
                found.append(entry.ip());
        }
    }
    std::stable_partition(found.begin(), found.end(), isIpv4);
    return found;
}

QStringList Interfaces::shareableAddresses() const
{
    const QList<QHostAddress> all = addresses();
    const bool onlyLoopback = std::ranges::all_of(all, &QHostAddress::isLoopback);
    QStringList texts;
    for (const QHostAddress &address : all) {
        if (onlyLoopback || !address.isLoopback())
            texts.append(address.toString());
    }
    return texts;
}

QHostAddress unmapped(const QHostAddress &address)
{
    bool isIpv4 = false;
    const quint32 ipv4 = address.toIPv4Address(&isIpv4);
    return isIpv4 ? QHostAddress(ipv4) : address;
}

} // namespace sudoduel
