#include "app/desktop/kit/input/pad_source.h"
#include "app/desktop/kit/platform/sdl/sdl_library.h"

#include <vector>

namespace sudoduel {
namespace {

struct AxisButton
{
    PadButton button;
    SDL_GameControllerAxis axis;
    int sign;
};

constexpr auto buttons = std::to_array<std::pair<PadButton, SDL_GameControllerButton>>({
    {PadButton::A, SDL_CONTROLLER_BUTTON_A},
    {PadButton::B, SDL_CONTROLLER_BUTTON_B},
    {PadButton::X, SDL_CONTROLLER_BUTTON_X},
    {PadButton::Y, SDL_CONTROLLER_BUTTON_Y},
    {PadButton::LeftBumper, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {PadButton::RightBumper, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {PadButton::LeftStick, SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {PadButton::RightStick, SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {PadButton::View, SDL_CONTROLLER_BUTTON_BACK},
    {PadButton::Start, SDL_CONTROLLER_BUTTON_START},
    {PadButton::Up, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {PadButton::Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {PadButton::Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {PadButton::Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
});

constexpr auto axes = std::to_array<AxisButton>({
    {PadButton::LeftTrigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1},
    {PadButton::RightTrigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1},
    {PadButton::StickUp, SDL_CONTROLLER_AXIS_LEFTY, -1},
    {PadButton::StickDown, SDL_CONTROLLER_AXIS_LEFTY, 1},
    {PadButton::StickLeft, SDL_CONTROLLER_AXIS_LEFTX, -1},
    {PadButton::StickRight, SDL_CONTROLLER_AXIS_LEFTX, 1},
    {PadButton::RightStickUp, SDL_CONTROLLER_AXIS_RIGHTY, -1},
    {PadButton::RightStickDown, SDL_CONTROLLER_AXIS_RIGHTY, 1},
});

// Apart, so that a stick near the edge does not chatter.
constexpr int pressingReach = 16'500;
constexpr int holdingReach = 12'000;

PadButtons heldOn(SDL_GameController *pad, PadButtons before)
{
    PadButtons held;
    for (const auto &[button, source] : buttons)
        held[indexOf(button)] = sdl().gameControllerGetButton(pad, source) != 0;
    for (const auto &[button, axis, sign] : axes) {
        const int needed = before[indexOf(button)] ? holdingReach : pressingReach;
        held[indexOf(button)] = sign * sdl().gameControllerGetAxis(pad, axis) > needed;
    }
    return held;
}

class SdlPadSource final : public PadSource
{
public:
    SdlPadSource() = default;
    SdlPadSource(const SdlPadSource &) = delete;
    SdlPadSource &operator=(const SdlPadSource &) = delete;

    ~SdlPadSource() override
    {
        m_pads.clear();
        sdl().quitSubSystem(SDL_INIT_GAMECONTROLLER);
    }

    std::vector<State> poll() override
    {
        // sdl2-compat learns of a new controller only here.
        sdl().pumpEvents();
        sdl().gameControllerUpdate();
        // The state is read instead, and nobody else would empty the queue.
        sdl().flushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        findPads();
        std::vector<State> states;
        states.reserve(m_pads.size());
        for (Pad &pad : m_pads) {
            pad.held = heldOn(pad.handle.get(), pad.held);
            states.push_back(
                {sdl().joystickInstanceID(sdl().gameControllerGetJoystick(pad.handle.get())), pad.held});
        }
        return states;
    }

private:
    using Handle = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    struct Pad
    {
        Handle handle;
        PadButtons held;
    };

    void findPads()
    {
        std::erase_if(m_pads,
                      [](const Pad &pad) { return !sdl().gameControllerGetAttached(pad.handle.get()); });
        for (int device = 0; device < sdl().numJoysticks(); ++device) {
            if (sdl().gameControllerFromInstanceID(sdl().joystickGetDeviceInstanceID(device))
                || !sdl().isGameController(device))
                continue;
            if (Handle handle(sdl().gameControllerOpen(device), sdl().gameControllerClose); handle)
                m_pads.push_back({std::move(handle), {}});
        }
    }

    std::vector<Pad> m_pads;
};

} // namespace

std::unique_ptr<PadSource> openPadSource()
{
    if (!sdl().isComplete())
        return nullptr;
    // SDL has no window, so it would take the game for one that is in the background.
    sdl().setHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    if (sdl().initSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        return nullptr;
    return std::make_unique<SdlPadSource>();
}

} // namespace sudoduel
