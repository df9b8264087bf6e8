#pragma once

#include "app/desktop/kit/audio/sound.h"
#include "app/desktop/kit/audio/synth.h"

#include <vector>

namespace sudoduel {

/// The notes that an effect is made of. They last as long as the program.
std::span<const Note> recipeOf(Sound sound);

/// Those of an ability's sound, which are kept with the rest of its face, in kit/abilities/.
std::vector<Note> notesOf(Ability ability);

} // namespace sudoduel
