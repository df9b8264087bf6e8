#include "net/discovery/advert.h"

#include "net/wire/limits.h"
#include "net/wire/match_layouts.h"
#include "net/wire/text.h"

namespace sudoduel {
namespace {

// The last character is the version.
constexpr QByteArrayView queryMark = "SDUL?1";
constexpr QByteArrayView advertMark = "SDUL!1";
constexpr int queryBytes = 256;

} // namespace

QByteArray Advert::toDatagram() const
{
    return advertMark.toByteArray() + wire::write(*this).toCbor();
}

std::optional<Advert> Advert::fromDatagram(const QByteArray &datagram)
{
    return datagram.startsWith(advertMark) ? wire::decode<Advert>(datagram.sliced(advertMark.size()))
                                           : std::nullopt;
}

bool Advert::isValid() const
{
    return port != 0 && isAcceptableLine(name, limits::nameLength);
}

QByteArray queryDatagram()
{
    return queryMark.toByteArray().leftJustified(queryBytes, '\0');
}

bool isQuery(const QByteArray &datagram)
{
    return datagram.startsWith(queryMark);
}

QList<QHostAddress> broadcastAddressesOf(const Interfaces &interfaces)
{
    QList<QHostAddress> addresses;
    for (const QNetworkInterface &usable : interfaces.list()) {
        for (const QNetworkAddressEntry &entry : usable.addressEntries()) {
            // Computed, because loopback and addresses added by hand report none.
            const QHostAddress address(entry.ip().toIPv4Address() | ~entry.netmask().toIPv4Address());
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !addresses.contains(address))
                addresses.append(address);
        }
    }
    return addresses;
}

} // namespace sudoduel
