#include "app/desktop/kit/input/key_filter.h"

#include "app/desktop/kit/input/physical_key.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace sudoduel {
namespace {

/// In milliseconds. A repeat may come as a release and a press at one instant, which no finger can do.
constexpr quint64 longestRepeatGap = 2;

} // namespace

KeyFilter::KeyFilter()
{
    qApp->installEventFilter(this);
}

bool KeyFilter::eventFilter(QObject *watched, QEvent *event)
{
    // What the window system sends reaches a window once, before any widget.
    if (!watched->isWindowType() || !event->spontaneous())
        return false;
    switch (event->type()) {
    case QEvent::KeyPress:
        return mendPress(*watched, *static_cast<QKeyEvent *>(event));
    case QEvent::KeyRelease: {
        const auto *release = static_cast<QKeyEvent *>(event);
        m_held.remove(release->nativeScanCode());
        m_lastRelease = {release->nativeScanCode(), release->timestamp()};
        return false;
    }
    case QEvent::FocusOut:
        // Their releases will go to another window.
        m_held.clear();
        return false;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
        return mendButton(*watched, *static_cast<QMouseEvent *>(event));
    default:
        return false;
    }
}

bool KeyFilter::mendPress(QObject &window, const QKeyEvent &press)
{
    const quint32 scanCode = press.nativeScanCode();
    if (scanCode == 0)
        return false;
    const bool isRepeat =
        press.isAutoRepeat() || m_held.contains(scanCode)
        || (scanCode == m_lastRelease.scanCode && press.timestamp() - m_lastRelease.time <= longestRepeatGap);
    m_held.insert(scanCode);

    int meaning = press.key();
    const std::optional<PhysicalKey> key = physicalKeyOf(press);
    if (key && press.modifiers().testFlag(Qt::ControlModifier) && isBeyondLatin(meaning))
        meaning = usMeaningOf(*key);
    if (meaning == press.key() && isRepeat == press.isAutoRepeat())
        return false;
    QKeyEvent mended(QEvent::KeyPress, meaning, press.modifiers(), scanCode, press.nativeVirtualKey(),
                     press.nativeModifiers(), press.text(), isRepeat);
    QCoreApplication::sendEvent(&window, &mended);
    return true;
}

bool KeyFilter::mendButton(QObject &window, const QMouseEvent &event)
{
    if (event.button() != Qt::BackButton && event.button() != Qt::ForwardButton)
        return false;
    if (event.type() == QEvent::MouseButtonPress) {
        const PhysicalKey key = event.button() == Qt::BackButton ? PhysicalKey::Mouse4 : PhysicalKey::Mouse5;
        QKeyEvent press(QEvent::KeyPress, usMeaningOf(key), event.modifiers(), 0, 0, 0);
        QCoreApplication::sendEvent(&window, &press);
    }
    return true;
}

} // namespace sudoduel
