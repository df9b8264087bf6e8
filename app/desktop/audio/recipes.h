#pragma once

#include "app/desktop/audio/sound.h"
#include "app/desktop/audio/synth.h"

namespace sudoduel {

/// The notes that an effect is made of. They last as long as the program.
std::span<const Note> recipeOf(Sound sound);

} // namespace sudoduel
