#pragma once

#include "net/wire/identity.h"

#include <QString>

namespace sudoduel {

/// Such as "Merry Otter". It follows from the key alone, and is not translated, so that everyone in a room
/// calls a player the same.
QString nicknameOf(const PublicKey &key);

} // namespace sudoduel
