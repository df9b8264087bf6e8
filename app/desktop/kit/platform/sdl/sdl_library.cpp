#include "app/desktop/kit/platform/sdl/sdl_library.h"

namespace sudoduel {

SdlLibrary::SdlLibrary()
{
    // Otherwise SDL turns Ctrl+C into an event that nothing reads.
    if (m_isComplete)
        setHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
}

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
    // Never destroyed: the sound's thread may still be waiting inside SDL when the program ends.
    static const auto *const library = new SdlLibrary;
    return *library;
}

} // namespace sudoduel
