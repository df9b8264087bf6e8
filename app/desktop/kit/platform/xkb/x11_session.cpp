#include "app/desktop/kit/input/desktop_session.h"
#include "app/desktop/kit/platform/xkb/xcb_xkb.h"

#include <QGuiApplication>

namespace sudoduel {
namespace {

xcb_connection_t *x11Connection()
{
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 ? x11->connection() : nullptr;
}

} // namespace

void stopFalseReleases()
{
    xcb_connection_t *connection = x11Connection();
    // A request to an extension that is not there would close the connection.
    if (!connection || xcb_get_extension_data(connection, &xcb_xkb_id)->present == 0)
        return;
    constexpr std::uint32_t flag = XCB_XKB_PER_CLIENT_FLAG_DETECTABLE_AUTO_REPEAT;
    xcb_discard_reply(
        connection,
        xcb_xkb_per_client_flags(connection, XCB_XKB_ID_USE_CORE_KBD, flag, flag, 0, 0, 0).sequence);
    xcb_flush(connection);
}

void resetIdleTime()
{
    if (xcb_connection_t *connection = x11Connection()) {
        xcb_force_screen_saver(connection, XCB_SCREEN_SAVER_RESET);
        xcb_flush(connection);
    }
}

} // namespace sudoduel
