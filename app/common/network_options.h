#pragma once

#include "app/common/command_line.h"
#include "core/match/mode.h"
#include "net/link/address.h"
#include "net/link/listener.h"

namespace sudoduel {

/// The options of every program that uses the network.
struct NetworkOptions
{
    Interfaces interfaces;
    /// Empty for the platform's.
    QString dataFolder;
    QString password;

    static void addTo(CommandLine &line);
    static NetworkOptions from(CommandLine &line);
};

/// The options of the programs that play: who, and in which room.
struct PlayOptions
{
    /// Empty if not given.
    QString name;
    bool host = false;
    PortRange ports;
    std::optional<Grid> puzzle;
    std::optional<Address> join;
    std::optional<Address> lobby;

    static void addTo(CommandLine &line);
    /// The puzzle must suit `mode`.
    static PlayOptions from(CommandLine &line, Mode mode = Mode::Duel);
};

/// Complains unless `text` is an address.
std::optional<Address> readAddress(CommandLine &line, const QString &text, std::uint16_t defaultPort);
/// Why `text` is no address, for the user.
QString describeBadAddress(const QString &text);

} // namespace sudoduel
