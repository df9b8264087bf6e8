#pragma once

#include "app/common/journal_file.h"
#include "app/common/network_options.h"
#include "app/common/play_options.h"
#include "core/bot/skill.h"
#include "net/wire/room.h"

namespace sudoduel {

class LobbyClient;
class Peer;

namespace cli {

struct BotOptions
{
    NetworkOptions network;
    PlayOptions play;
    RoomSettings settings;
    BotSkill skill;
    Profile profile;
    /// More of them, in the room that this one hosts.
    int bots = 0;
    bool entersTournament = false;
};

/// Finds one match, or the one that a killed run left unfinished, plays it and prints its result.
/// In a tournament it does so for each match.
class BotMatch
{
public:
    BotMatch(const BotOptions &options, std::uint64_t seed);

    ExitCode run();

private:
    /// Whether the options ask for the same kind of game as the unfinished one.
    bool continues(const UnfinishedMatch &match) const;
    ExitCode host();
    ExitCode playThroughLobby(const std::optional<UnfinishedMatch> &unfinished);
    ExitCode playTournament(LobbyClient &lobby, const std::optional<UnfinishedMatch> &unfinished);
    tl::expected<std::unique_ptr<Peer>, QString> awaitQuickPlay(LobbyClient &lobby);
    ExitCode play(Peer &peer);

    BotOptions m_options;
    std::uint64_t m_seed;
    DataFolder m_folder;
    JournalFile m_journal;
};

} // namespace cli
} // namespace sudoduel
