#pragma once

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace sudoduel {

/// SDL's functions, found at run time. Linked in the usual way, SDL would load some forty libraries before
/// the window could open.
class SdlLibrary
{
    /// Converts to whichever function it is assigned to.
    struct Symbol
    {
        QFunctionPointer address;

        template <typename Function>
        operator Function *() const // NOLINT(google-explicit-constructor)
        {
            return reinterpret_cast<Function *>(address);
        }
    };

    Symbol find(const char *name);

    // Before the functions, whose initialisers use them.
    QLibrary m_library{"SDL2-2.0", 0};
    bool m_isComplete = true;

public:
    SdlLibrary();

    /// False if SDL is not installed, in which case no function may be called.
    bool isComplete() const { return m_isComplete; }

    decltype(&SDL_SetHint) setHint = find("SDL_SetHint");
    decltype(&SDL_InitSubSystem) initSubSystem = find("SDL_InitSubSystem");
    decltype(&SDL_QuitSubSystem) quitSubSystem = find("SDL_QuitSubSystem");
    decltype(&SDL_LogSetPriority) logSetPriority = find("SDL_LogSetPriority");
    decltype(&SDL_PumpEvents) pumpEvents = find("SDL_PumpEvents");
    decltype(&SDL_FlushEvents) flushEvents = find("SDL_FlushEvents");

    decltype(&SDL_OpenAudioDevice) openAudioDevice = find("SDL_OpenAudioDevice");
    decltype(&SDL_CloseAudioDevice) closeAudioDevice = find("SDL_CloseAudioDevice");
    decltype(&SDL_PauseAudioDevice) pauseAudioDevice = find("SDL_PauseAudioDevice");
    decltype(&SDL_GetNumAudioDevices) getNumAudioDevices = find("SDL_GetNumAudioDevices");
    decltype(&SDL_GetAudioDeviceStatus) getAudioDeviceStatus = find("SDL_GetAudioDeviceStatus");

    decltype(&SDL_NumJoysticks) numJoysticks = find("SDL_NumJoysticks");
    decltype(&SDL_IsGameController) isGameController = find("SDL_IsGameController");
    decltype(&SDL_JoystickInstanceID) joystickInstanceID = find("SDL_JoystickInstanceID");
    decltype(&SDL_JoystickGetDeviceInstanceID) joystickGetDeviceInstanceID =
        find("SDL_JoystickGetDeviceInstanceID");
    decltype(&SDL_GameControllerOpen) gameControllerOpen = find("SDL_GameControllerOpen");
    decltype(&SDL_GameControllerClose) gameControllerClose = find("SDL_GameControllerClose");
    decltype(&SDL_GameControllerUpdate) gameControllerUpdate = find("SDL_GameControllerUpdate");
    decltype(&SDL_GameControllerGetAttached) gameControllerGetAttached =
        find("SDL_GameControllerGetAttached");
    decltype(&SDL_GameControllerGetAxis) gameControllerGetAxis = find("SDL_GameControllerGetAxis");
    decltype(&SDL_GameControllerGetButton) gameControllerGetButton = find("SDL_GameControllerGetButton");
    decltype(&SDL_GameControllerGetJoystick) gameControllerGetJoystick =
        find("SDL_GameControllerGetJoystick");
    decltype(&SDL_GameControllerFromInstanceID) gameControllerFromInstanceID =
        find("SDL_GameControllerFromInstanceID");
};

/// Loads it at the first call.
const SdlLibrary &sdl();

} // namespace sudoduel
