#pragma once

#include "app/desktop/kit/audio/synth.h"

namespace sudoduel {

/// After this long the music repeats. Its last notes ring on into its first.
Millis musicLength();

/// Adds the millisecond of the endless music that begins at `time`, which must not be negative.
void addMusic(Millis time, SampleBlock &block);

} // namespace sudoduel
