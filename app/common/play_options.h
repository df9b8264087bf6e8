#pragma once

#include "app/common/command_line.h"
#include "core/match/mode.h"
#include "core/puzzle/grid.h"
#include "net/link/listener.h"
#include "net/wire/address.h"

namespace sudoduel {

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

} // namespace sudoduel
