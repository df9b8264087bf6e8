#pragma once

#include "app/desktop/kit/look/theme.h"

namespace sudoduel {

Theme themeFor(const Look &look);

} // namespace sudoduel
