#pragma once

namespace sudoduel {

/// Makes Qt's own widgets and layouts follow the theme, and scale with em(). Call it after setLook().
void applyChalkStyle();

} // namespace sudoduel
