#pragma once

#include "net/wire/bytes.h"
#include "net/wire/fault.h"
#include "net/wire/features.h"

#include <cstdint>

namespace sudoduel {

enum class Service : std::uint8_t { Game = 'G', Lobby = 'L', Relay = 'R' };

enum class TlsKind : std::uint8_t {
    /// A pre-shared key that involves no password.
    OpenKey,
    PasswordKey,
    Certificate,
    /// No TLS follows: the listener has too many connections.
    TooBusy,
};

/// The cleartext that each side sends first. Its layout is the same in every protocol version.
struct Preamble
{
    static constexpr int size = 24;

    Service service = Service::Game;
    /// Set by the side that answers.
    TlsKind tls = TlsKind::OpenKey;
    /// A ticket from the side that dials, if it has one; a salt from the side that answers.
    std::array<unsigned char, 16> token{};
    std::uint8_t oldest = oldestProtocol;
    std::uint8_t newest = newestProtocol;

    QByteArray toBytes() const;
    static std::optional<Preamble> fromBytes(const QByteArray &bytes);
    /// Whether these first bytes could still become a preamble.
    static bool canStartWith(const QByteArray &bytes);

    /// Why its sender cannot talk to us about `wanted`.
    std::optional<Fault> conflictWith(Service wanted) const;
};

} // namespace sudoduel
