#include "app/desktop/kit/input/desktop_session.h"

namespace sudoduel {

std::shared_ptr<void> inhibitScreenSaver(const QString &)
{
    return nullptr;
}

} // namespace sudoduel
