#include "net/wire/address.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace sudoduel {
namespace {

bool isIpv6(const QString &text)
{
    // QHostAddress stops reading at a NUL, and takes anything for the name of an interface.
    static const QRegularExpression form(R"(\A[0-9A-Fa-f:.]+(?:%[^\]\p{C}]{0,253})?\z)");
    return form.match(text).hasMatch() && QHostAddress(text).protocol() == QAbstractSocket::IPv6Protocol;
}

} // namespace

std::optional<Address> Address::parse(const QString &text, std::uint16_t defaultPort)
{
    const QString trimmed = text.trimmed();
    if (isIpv6(trimmed))
        return Address{trimmed, defaultPort};

    static const QRegularExpression form(R"(\A(?:\[([^\]]+)\]|([\w.-]{1,253}))(?::([0-9]{1,5}))?\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = form.match(trimmed);
    const bool bracketed = match.hasCaptured(1);
    const QString host = match.captured(bracketed ? 1 : 2).trimmed();
    const std::uint16_t port = match.hasCaptured(3) ? match.captured(3).toUShort() : defaultPort;
    if (!match.hasMatch() || port == 0 || (bracketed && !isIpv6(host)))
        return std::nullopt;
    return Address{host, port};
}

QString Address::toString(std::uint16_t defaultPort) const
{
    if (port == defaultPort)
        return host;
    return QString(host.contains(u':') ? "[%1]:%2" : "%1:%2").arg(host, QString::number(port));
}

} // namespace sudoduel
