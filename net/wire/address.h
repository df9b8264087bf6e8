#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <tuple>

namespace sudoduel {

/// Where to dial.
struct Address
{
    /// A name, or an IPv4 or IPv6 address without brackets.
    QString host;
    std::uint16_t port = 0;

    /// Reads `host`, `host:port`, `[v6]:port`, `[v6]` or a bare IPv6 address.
    static std::optional<Address> parse(const QString &text, std::uint16_t defaultPort);
    /// A form that parse() reads, without the port if it is `defaultPort`.
    QString toString(std::uint16_t defaultPort = 0) const;

    static auto fields(auto &self) { return std::tie(self.host, self.port); }
    bool operator==(const Address &) const = default;
};

} // namespace sudoduel
