#pragma once

#include "app/desktop/kit/input/pad_button.h"

namespace sudoduel {

/// Hands a controller's event to the screen that has the focus. One that does not take it is worked
/// as by keyboard: directions are the arrows, A presses, B and Start go back, and the bumpers are Tab.
/// A on a text field opens the letter board. Does nothing while another program has the focus.
void deliverPadEvent(const PadEvent &event);

} // namespace sudoduel
