#pragma once

#include "net/host/member_link.h"
#include "net/wire/limits.h"

namespace sudoduel {

/// Sends the commands in as few frames as will hold them.
inline void sendBacklog(MemberLink &link, std::span<const Command> commands)
{
    while (!commands.empty()) {
        const auto part = commands.first(std::min<std::size_t>(commands.size(), limits::commandsPerFrame));
        link.send(to_member::Backlog{{part.begin(), part.end()}});
        commands = commands.subspan(part.size());
    }
}

} // namespace sudoduel
