#include "app/desktop/kit/input/pad_source.h"

namespace sudoduel {

std::unique_ptr<PadSource> openPadSource()
{
    return nullptr;
}

} // namespace sudoduel
