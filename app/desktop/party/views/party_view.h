#pragma once

#include "net/wire/tournament_state.h"

namespace sudoduel {

/// All that a tournament's screens show, at one moment.
struct PartyView
{
    /// The latest that is known; nothing until the lobby has answered.
    std::optional<TournamentState> state;
    PublicKey own;
    /// The lobby has stopped answering.
    bool isLost = false;
    /// Of an arena.
    Millis timeLeft{};
    /// Where a browser gets the game; empty if there is no such page.
    QString downloadAddress = {};
    /// This program serves that page, or is about to.
    bool sharesGame = false;

    bool isIn(TournamentPhase phase) const { return state && state->phase == phase; }
    /// Started, and not finished.
    bool isUnderWay() const;
    bool isOrganiser() const { return state && state->organiser == own; }
    /// Whether the lobby would take an organiser's word from this player now.
    bool steers() const { return isOrganiser() && !isLost; }
    bool canStart() const { return steers() && isIn(TournamentPhase::Gathering); }
    bool hasBracket() const;
    /// Null for someone who has not entered.
    const ListedEntrant *self() const;
    /// Whether this player has entered, and may have more to play.
    bool isExpected() const;
    bool canEnter() const;
    /// Best first; before the start, those who are in, in the order of entry.
    std::vector<ListedEntrant> listed() const;
    /// Empty for nobody.
    QString nameOf(std::optional<EntrantIndex> entrant) const;
    /// The first that is not over, or else the last.
    int currentRound() const;
    /// How many entrants adding bots once would make: a full bracket, or a number that leaves nobody out.
    int nextFullSize() const;
};

} // namespace sudoduel
