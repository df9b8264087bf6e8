#pragma once

#include "app/desktop/look/theme.h"

namespace sudoduel {

Theme themeFor(const Look &look);

} // namespace sudoduel
