#pragma once

#include "core/binary/generation.h"

namespace sudoduel {

/// One bounded try at a puzzle of exactly the grade asked for.
std::optional<Binairo> attemptBinairo(Generation &generation);

} // namespace sudoduel
