#pragma once

#include "core/binary/generation.h"

namespace sudoduel {

/// One bounded try at a puzzle of exactly the grade asked for.
std::optional<Aquarium> attemptAquarium(Generation &generation);

} // namespace sudoduel
