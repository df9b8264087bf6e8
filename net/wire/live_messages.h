#pragma once

#include "core/puzzle/cell_set.h"
#include "net/wire/attestation.h"
#include "net/wire/features.h"

#include <vector>

// What a big screen is told of the matches that are being played. No type here can hold a digit, so a screen
// may show them at once, to a room with the players in it.

namespace sudoduel {

/// One bit for each cell, in reading order.
using CellBits = Bytes<struct CellBitsTag, (Cell::count + 7) / 8>;

CellBits bitsOf(CellSet cells);
CellSet cellsIn(const CellBits &bits);

struct LiveBoard
{
    CellBits clues;
    CellBits entries;
    /// The ability that the rival has running against this player, if any.
    std::optional<Ability> hit;
    /// After a mistake.
    bool frozen = false;
    /// Until the freeze ends, or else the hit.
    int secondsLeft = 0;

    int cellsToGo() const { return Cell::count - (cellsIn(clues) | cellsIn(entries)).size(); }
    /// The share of its empty cells that have been filled.
    int percentDone() const;

    static auto fields(auto &self)
    {
        return std::tie(self.clues, self.entries, self.hit, self.frozen, self.secondsLeft);
    }
    bool isValid() const;
    bool operator==(const LiveBoard &) const = default;
};

/// A duel as its host sees it.
struct LiveDuel
{
    /// The host's, and then the guest's.
    std::vector<LiveBoard> boards;
    int secondsLeft = 0;

    static auto fields(auto &self) { return std::tie(self.boards, self.secondsLeft); }
    bool isValid() const;
    bool operator==(const LiveDuel &) const = default;
};

struct LiveMatch
{
    MatchId id;
    /// One for each board. The lobby fills these in, so a host cannot put anyone else on the screen.
    std::vector<PublicKey> players;
    LiveDuel duel;

    static auto fields(auto &self) { return std::tie(self.id, self.players, self.duel); }
    bool isValid() const { return players.size() == duel.boards.size(); }
    bool operator==(const LiveMatch &) const = default;
};

namespace limits {

/// How often a lobby asks a host for its boards, and tells a screen.
constexpr Millis liveInterval = 250ms;
/// The closest, and those after it.
constexpr int liveMatches = 4;
constexpr int bigScreens = 32;

} // namespace limits

namespace to_lobby {

/// Asks for LiveMatches, now and whenever they change, or for no more of them.
struct WatchLive
{
    static constexpr int messageNumber = 30;
    static Features needs() { return {Feature::BigScreen}; }
    bool watches = true;
    static auto fields(auto &self) { return std::tie(self.watches); }
};

/// The answer to AskBoards. Any other is ignored.
struct ShowBoards
{
    static constexpr int messageNumber = 31;
    static Features needs() { return {Feature::BigScreen}; }
    MatchId match;
    LiveDuel duel;
    static auto fields(auto &self) { return std::tie(self.match, self.duel); }
};

} // namespace to_lobby

namespace to_player {

/// To the host of a tournament's match, while a screen is watching.
struct AskBoards
{
    static constexpr int messageNumber = 23;
    static Features needs() { return {Feature::BigScreen}; }
    MatchId match;
    static auto fields(auto &self) { return std::tie(self.match); }
};

/// The closest comes first.
struct LiveMatches
{
    static constexpr int messageNumber = 24;
    static Features needs() { return {Feature::BigScreen}; }
    std::vector<LiveMatch> matches;
    static auto fields(auto &self) { return std::tie(self.matches); }
    bool isValid() const { return std::ssize(matches) <= limits::liveMatches; }
};

} // namespace to_player

} // namespace sudoduel
