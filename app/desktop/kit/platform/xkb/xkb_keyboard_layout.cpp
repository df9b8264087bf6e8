#include "app/desktop/kit/input/keyboard_layout.h"

#include <QAbstractNativeEventFilter>
#include <QGuiApplication>
#include <QTimer>

#include <xkbcommon/xkbcommon-x11.h>

namespace sudoduel {
namespace {

// From the XKB protocol. Its own header is not C++.
constexpr std::uint8_t stateNotify = 2;
constexpr std::size_t groupOffset = 13;

QString textOf(xkb_keysym_t symbol)
{
    for (const auto &[dead, accent] : {std::pair{XKB_KEY_dead_grave, u'`'},
                                       {XKB_KEY_dead_acute, u'´'},
                                       {XKB_KEY_dead_circumflex, u'^'},
                                       {XKB_KEY_dead_tilde, u'~'},
                                       {XKB_KEY_dead_diaeresis, u'¨'}}) {
        if (symbol == static_cast<xkb_keysym_t>(dead))
            return QChar(accent);
    }
    // One for one, so that ß does not become SS.
    const char32_t character = QChar::toUpper(char32_t{xkb_keysym_to_utf32(symbol)});
    return QChar::isPrint(character) && !QChar::isSpace(character) ? QString::fromUcs4(&character, 1)
                                                                   : QString();
}

/// A change of layout sends widgets no event, so this listens to the X server's own.
class XkbLayout final : public KeyboardLayout, QAbstractNativeEventFilter
{
public:
    XkbLayout(xcb_connection_t *connection, std::uint8_t eventType, const std::function<void()> &onChange)
        : m_connection(connection)
        , m_eventType(eventType)
    {
        load();
        // One change comes as a burst of events.
        m_reload.setSingleShot(true);
        m_reload.callOnTimeout([this, onChange] {
            load();
            onChange();
        });
        qApp->installNativeEventFilter(this);
    }

    QString legendOf(PhysicalKey key) const override
    {
        // A French keyboard has its digits on the upper level, and they are what its keys are known by.
        const QString upper = symbolAt(key, 1);
        return !upper.isEmpty() && upper[0].isDigit() ? upper : symbolAt(key, 0);
    }

private:
    bool nativeEventFilter(const QByteArray &type, void *message, qintptr *) override
    {
        const auto *bytes = static_cast<const std::uint8_t *>(message);
        if (type == "xcb_generic_event_t" && bytes[0] == m_eventType
            && (bytes[1] < stateNotify || (bytes[1] == stateNotify && bytes[groupOffset] != m_group)))
            m_reload.start(0);
        return false;
    }

    void load()
    {
        const std::unique_ptr<xkb_context, decltype(&xkb_context_unref)> context(
            xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES), xkb_context_unref);
        const std::int32_t device = xkb_x11_get_core_keyboard_device_id(m_connection);
        m_keymap.reset(
            xkb_x11_keymap_new_from_device(context.get(), m_connection, device, XKB_KEYMAP_COMPILE_NO_FLAGS));
        const std::unique_ptr<xkb_state, decltype(&xkb_state_unref)> state(
            m_keymap ? xkb_x11_state_new_from_device(m_keymap.get(), m_connection, device) : nullptr,
            xkb_state_unref);
        m_group = state ? xkb_state_serialize_layout(state.get(), XKB_STATE_LAYOUT_EFFECTIVE) : 0;
    }

    QString symbolAt(PhysicalKey key, xkb_level_index_t level) const
    {
        const xkb_keysym_t *symbols = nullptr;
        const bool found = m_keymap
                           && xkb_keymap_key_get_syms_by_level(
                                  m_keymap.get(), static_cast<xkb_keycode_t>(key), m_group, level, &symbols)
                                  > 0;
        return found ? textOf(symbols[0]) : QString();
    }

    xcb_connection_t *m_connection;
    std::uint8_t m_eventType;
    std::unique_ptr<xkb_keymap, decltype(&xkb_keymap_unref)> m_keymap{nullptr, xkb_keymap_unref};
    xkb_layout_index_t m_group = 0;
    QTimer m_reload;
};

} // namespace

std::unique_ptr<KeyboardLayout> watchKeyboardLayout(const std::function<void()> &onChange)
{
    const auto *x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    std::uint8_t eventType = 0;
    if (!x11
        || !xkb_x11_setup_xkb_extension(x11->connection(), XKB_X11_MIN_MAJOR_XKB_VERSION,
                                        XKB_X11_MIN_MINOR_XKB_VERSION, XKB_X11_SETUP_XKB_EXTENSION_NO_FLAGS,
                                        nullptr, nullptr, &eventType, nullptr))
        return nullptr;
    return std::make_unique<XkbLayout>(x11->connection(), eventType, onChange);
}

} // namespace sudoduel
