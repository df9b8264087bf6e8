#pragma once

#include "net/wire/match_messages.h"

// Every member commits to a secret before any is revealed, so none can choose the puzzle or the dice.

namespace sudoduel {

Digest commitmentTo(const DrawSecret &secret);

/// The match that a full room and its members' secrets, in seat order, lead to. Under the Standard rules
/// the puzzles and the time limit suit the members' paces, unless the host has chosen them.
Setup drawSetup(const Room &room, const std::vector<DrawSecret> &secrets);

/// Whether `start` follows from the room and from secrets that match the commitments. A puzzle of a
/// chosen grade or fill level is taken on trust, because its generator may differ between releases.
bool isFairDraw(const Room &room, const std::vector<Digest> &commitments, const to_member::Start &start);

} // namespace sudoduel
