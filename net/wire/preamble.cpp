#include "net/wire/preamble.h"

namespace sudoduel {
namespace {

constexpr QByteArrayView magic = "SDUL";

} // namespace

QByteArray Preamble::toBytes() const
{
    const std::array header{static_cast<char>(service), static_cast<char>(oldest), static_cast<char>(newest),
                            static_cast<char>(tls)};
    return magic.toByteArray().append(QByteArrayView(header)).append(QByteArrayView(token));
}

std::optional<Preamble> Preamble::fromBytes(const QByteArray &bytes)
{
    if (bytes.size() != size || !bytes.startsWith(magic))
        return std::nullopt;
    Preamble preamble{static_cast<Service>(bytes[4]),
                      static_cast<TlsKind>(bytes[7]),
                      {},
                      static_cast<std::uint8_t>(bytes[5]),
                      static_cast<std::uint8_t>(bytes[6])};
    std::copy(bytes.begin() + 8, bytes.end(), preamble.token.begin());
    return preamble;
}

bool Preamble::canStartWith(const QByteArray &bytes)
{
    return magic.startsWith(bytes.left(magic.size()));
}

std::optional<Fault> Preamble::conflictWith(Service wanted) const
{
    if (newest < oldestProtocol)
        return Fault::TheirVersionIsOlder;
    if (oldest > newestProtocol)
        return Fault::OurVersionIsOlder;
    if (service != wanted)
        return Fault::WrongService;
    if (tls >= TlsKind::TooBusy)
        return tls == TlsKind::TooBusy ? Fault::TooManyConnections : Fault::Malformed;
    return std::nullopt;
}

} // namespace sudoduel
