#include "app/desktop/kit/platform/sdl/sdl_library.h"

namespace sudoduel {

SdlLibrary::Symbol SdlLibrary::find(const char *name)
{
    // That is its name on Linux; elsewhere it has no number.
    if (!m_library.load())
        m_library.setFileName("SDL2");
    const QFunctionPointer address = m_library.resolve(name);
    m_isComplete = m_isComplete && address;
    return {address};
}

const SdlLibrary &sdl()
{
    static const SdlLibrary library;
    return library;
}

} // namespace sudoduel
