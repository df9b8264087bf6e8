#include "app/desktop/kit/input/keyboard_layout.h"

namespace sudoduel {

std::unique_ptr<KeyboardLayout> watchKeyboardLayout(const std::function<void()> &)
{
    return nullptr;
}

} // namespace sudoduel
