#pragma once

#include "app/files/player_progress.h"

namespace sudoduel {

struct SignedPairing;

/// What a finished match adds to the progress of the player in that seat. `now` is since 1970. Everyone on
/// the other team who is no bot counts as a friend, and is known by their key if the pairing has it.
std::vector<PlayerProgress::Entry> progressFrom(const Replay &replay, SeatIndex own, Millis now,
                                                const SignedPairing *pairing = nullptr);

/// The paces that the one player of that name showed in the latest few replays of a folder, oldest first.
std::vector<PlayerProgress::PaceShown> pacesInReplays(const QString &folder, const QString &name);

} // namespace sudoduel
