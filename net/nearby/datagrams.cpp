#include "net/nearby/datagrams.h"

#include "net/wire/match_layouts.h"

namespace sudoduel {
namespace {

// The last character is the version.
constexpr QByteArrayView announcementMark = "SDUL+1";
constexpr QByteArrayView callMark = "SDUL^1";
constexpr QByteArrayView probeMark = "SDUL=1";
constexpr qsizetype probeBytes = 256;
constexpr qsizetype signatureBytes = sizeof(Signature::data);

QByteArray statementOfAnnouncement(const QByteArray &body, Endpoint from)
{
    return "SudoDuel announcement" + wire::write(from).toCbor() + body;
}

} // namespace

QByteArray Announcement::toDatagram(const Identity &sender, Endpoint from) const
{
    const QByteArray body = wire::write(*this).toCbor();
    return announcementMark.toByteArray() + sender.sign(statementOfAnnouncement(body, from)).toByteArray()
           + body;
}

std::optional<Announcement> Announcement::fromDatagram(const QByteArray &datagram, Endpoint from)
{
    const std::optional<Signature> signature =
        Signature::from(datagram.mid(announcementMark.size(), signatureBytes));
    if (!datagram.startsWith(announcementMark) || !signature)
        return std::nullopt;
    const QByteArray body = datagram.sliced(announcementMark.size() + signatureBytes);
    std::optional<Announcement> announcement = wire::decode<Announcement>(body);
    if (announcement && !isSignedBy(announcement->key, statementOfAnnouncement(body, from), *signature))
        announcement.reset();
    return announcement;
}

QByteArray Call::toDatagram() const
{
    return callMark.toByteArray() + wire::write(*this).toCbor();
}

std::optional<Call> Call::fromDatagram(const QByteArray &datagram)
{
    return datagram.startsWith(callMark) ? wire::decode<Call>(datagram.sliced(callMark.size()))
                                         : std::nullopt;
}

QByteArray Probe::toDatagram() const
{
    return (probeMark.toByteArray() + nonce.toByteArray()).leftJustified(probeBytes, '\0');
}

std::optional<Probe> Probe::fromDatagram(const QByteArray &datagram)
{
    if (!datagram.startsWith(probeMark) || datagram.size() < probeBytes)
        return std::nullopt;
    return Probe{*ProbeNonce::from(datagram.sliced(probeMark.size(), sizeof(ProbeNonce::data)))};
}

QByteArray Letter::toBytes() const
{
    return wire::write(*this).toCbor();
}

std::optional<Letter> Letter::fromBytes(const QByteArray &bytes)
{
    return wire::decode<Letter>(bytes);
}

bool isNearbyDatagram(const QByteArray &datagram)
{
    return std::ranges::any_of(std::array{announcementMark, callMark, probeMark, letterMark},
                               [&datagram](QByteArrayView mark) { return datagram.startsWith(mark); });
}

} // namespace sudoduel
