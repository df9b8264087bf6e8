#include "app/desktop/kit/input/desktop_session.h"

namespace sudoduel {

void stopFalseReleases() {}

void resetIdleTime() {}

} // namespace sudoduel
