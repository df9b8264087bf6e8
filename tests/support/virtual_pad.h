#pragma once

#include "tests/support/game_window.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace sudoduel::test {

/// A virtual controller, plugged into a running game.
struct VirtualPad
{
    explicit VirtualPad(GameWindow &running)
        : host(running)
    {
        if (!host.context.pads.isOpen())
            host.context.pads.open();
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        // Without triggers, whose virtual axes would rest half pressed.
        description.naxes = 4;
        description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        host.run(1s);
    }

    ~VirtualPad() { unplug(); }
    Q_DISABLE_COPY_MOVE(VirtualPad)

    void unplug()
    {
        if (!joystick)
            return;
        // Its index changes as others go.
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick);
        SDL_JoystickClose(std::exchange(joystick, nullptr));
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == id)
                SDL_JoystickDetachVirtual(device);
        }
        host.run(20ms);
    }

    void hold(SDL_GameControllerButton button, bool held)
    {
        SDL_JoystickSetVirtualButton(joystick, button, held ? SDL_PRESSED : SDL_RELEASED);
        host.run(20ms);
    }

    void tap(std::initializer_list<SDL_GameControllerButton> buttons)
    {
        for (const SDL_GameControllerButton button : buttons) {
            hold(button, true);
            hold(button, false);
        }
    }

    void pushStick(int across, int along)
    {
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(across * 23'000));
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(along * 23'000));
        host.run(20ms);
    }

    void point(SDL_GameControllerButton button, Digit digit)
    {
        hold(button, true);
        pushStick(digit.index() % 3 - 1, digit.index() / 3 - 1);
        hold(button, false);
        pushStick(0, 0);
    }

    GameWindow &host;
    SDL_Joystick *joystick = nullptr;
};

} // namespace sudoduel::test
