#pragma once

#include "app/desktop/kit/audio/sound.h"
#include "app/desktop/kit/audio/synth.h"

namespace sudoduel {

/// The notes that an effect is made of. They last as long as the program.
std::span<const Note> recipeOf(Sound sound);

} // namespace sudoduel
