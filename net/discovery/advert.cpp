#include "net/discovery/advert.h"

#include "net/graphemes.h"
#include "net/wire/limits.h"
#include "net/wire/match_layouts.h"
#include "net/wire/text.h"
#include "net/wire/tournament_layouts.h"

namespace sudoduel {
namespace {

// The last character is the version.
constexpr QByteArrayView queryMark = "SDUL?1";
constexpr QByteArrayView advertMark = "SDUL!1";
constexpr int queryBytes = 256;
constexpr int largestAdvert = 160;

} // namespace

QByteArray Advert::toDatagram() const
{
    return advertMark.toByteArray() + wire::write(*this).toCbor();
}

Advert Advert::withTitleFitted() const
{
    Advert fitted = *this;
    while (fitted.tournament && fitted.tournament->title.size() > 1
           && fitted.toDatagram().size() > largestAdvert) {
        QString &title = fitted.tournament->title;
        title = cutBetweenGraphemes(title, title.size() - 1).trimmed();
        if (title.isEmpty())
            title = "…";
    }
    return fitted;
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

QByteArray shortQueryDatagram()
{
    return queryDatagram().left(largestAdvert);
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
