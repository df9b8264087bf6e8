#pragma once

#include "app/common/command_line.h"
#include "net/link/interfaces.h"
#include "net/wire/address.h"

namespace sudoduel {

/// Whether --interface may name one that is not up yet.
enum class LateInterface : std::uint8_t { Refused, Allowed };

/// The options of every program that uses the network.
struct NetworkOptions
{
    Interfaces interfaces;
    /// Empty for the platform's.
    QString dataFolder;
    QString password;

    static void addTo(CommandLine &line);
    /// The same options, described as a lobby uses them.
    static void addToLobby(CommandLine &line);
    static NetworkOptions from(CommandLine &line, LateInterface late = LateInterface::Refused);
};

/// Complains unless `text` is an address.
std::optional<Address> readAddress(CommandLine &line, const QString &text, std::uint16_t defaultPort);
/// Why `text` is no address, for the user.
QString describeBadAddress(const QString &text);

} // namespace sudoduel
