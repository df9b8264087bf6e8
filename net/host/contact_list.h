#pragma once

#include "net/host/roster.h"

namespace sudoduel {

/// The seats at other computers, and where each stands by to take over, as yet without keys. Empty unless
/// the mode can go on without a player, and every such seat stands by.
std::vector<GuestContact> listContacts(const Roster &roster);

/// Sends every member the list, with a fresh key for each pair of guests. Nothing is sent of an empty one.
void dealContacts(const Roster &roster, const std::vector<GuestContact> &contacts);

} // namespace sudoduel
