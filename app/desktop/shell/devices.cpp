#include "app/desktop/shell/devices.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/input/desktop_session.h"
#include "app/desktop/kit/screens/pad_navigation.h"

namespace sudoduel {
namespace {

constexpr Millis firstFrameTime = 100ms;

} // namespace

Devices::Devices(Context &context)
    : m_context(context)
    , m_keepAwake(context.clock)
    , m_timer(context.clock.makeTimer([&context] {
        context.keys.followLayout();
        stopFalseReleases();
        // First, because SDL cannot start two of its parts at once, and sound starts on another thread.
        context.pads.open();
        context.speaker.open();
    }))
{
    context.speaker.setVolumes(context.settings.volumes());
    connect(&context.settings, &Settings::volumesChanged, this, [&context](Volumes volumes) {
        context.speaker.setVolumes(volumes);
        context.speaker.play(Sound::Correct);
    });
    connect(&context.keys, &KeyMap::bindingsChanged, this,
            [&context] { context.settings.setBindings(context.keys.bindings()); });
    connect(&context.pads, &Gamepads::happened, this, [this](const PadEvent &event) {
        m_keepAwake.notice(event);
        deliverPadEvent(event);
    });
    connect(&context.pads, &Gamepads::connectedChanged, this, [this](int count) {
        m_context.keys.setPadCount(count);
        emit noticed(count == 0 ? tr("The controller was disconnected.")
                                : tr("%n controller(s) connected.", nullptr, count));
    });
}

void Devices::openSoon()
{
    m_timer->startAt(m_context.clock.now() + firstFrameTime);
}

} // namespace sudoduel
