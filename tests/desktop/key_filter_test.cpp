#include "app/desktop/kit/input/key_filter.h"
#include "app/desktop/kit/input/key_map.h"

#include <QKeyEvent>
#include <QTest>
#include <QWindow>

using namespace sudoduel;

namespace {

using Controls = QList<Control>;

/// Notes what the keys that a window system sends would do in practice.
class KeyWindow : public QWindow
{
public:
    void send(QEvent::Type kind, int key, quint32 scanCode, quint64 time,
              Qt::KeyboardModifiers modifiers = {})
    {
        QKeyEvent sent(kind, key, modifiers, scanCode, 0, 0);
        sent.setTimestamp(time);
        QSpontaneKeyEvent::setSpontaneous(&sent);
        qApp->notify(this, &sent);
    }

    void press(int key, quint32 scanCode, quint64 time) { send(QEvent::KeyPress, key, scanCode, time); }
    void release(int key, quint32 scanCode, quint64 time) { send(QEvent::KeyRelease, key, scanCode, time); }

    Controls heard;
    bool pasted = false;

protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        pasted = event->matches(QKeySequence::Paste);
        if (const std::optional<Press> found = m_keys.pressFor(*event, Scope::Practice))
            heard.append(found->control);
    }

private:
    KeyFilter m_filter;
    KeyMap m_keys;
};

} // namespace

class KeyFilterTest : public QObject
{
    Q_OBJECT

private slots:
    void aRepeatThatComesWithAReleaseIsNoNewPress()
    {
        KeyWindow window;
        window.press(Qt::Key_1, 10, 1000);
        for (const quint64 time : {1600, 1640}) {
            window.release(Qt::Key_1, 10, time);
            window.press(Qt::Key_1, 10, time);
        }
        QCOMPARE(window.heard, Controls{Control::Digit1});
        window.release(Qt::Key_1, 10, 1650);
        window.press(Qt::Key_1, 10, 1680);
        QCOMPARE(window.heard, (Controls{Control::Digit1, Control::Digit1}));
    }

    void ofTheKeysThatAreHeldOnlyMovesRepeat()
    {
        KeyWindow window;
        for (const quint64 time : {1000, 1600}) {
            window.press(Qt::Key_1, 10, time);
            window.press(Qt::Key_Left, 113, time);
            window.press(Qt::Key_Escape, 9, time);
        }
        QCOMPARE(window.heard, (Controls{Control::Digit1, Control::Left, Control::Back, Control::Left}));
    }

    void aKeyReleasedInAnotherWindowWorksAgain()
    {
        KeyWindow window;
        window.show();
        window.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        window.press(Qt::Key_1, 10, 1000);
        QWindow other;
        other.show();
        other.requestActivate();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        window.press(Qt::Key_1, 10, 5000);
        QCOMPARE(window.heard, (Controls{Control::Digit1, Control::Digit1}));
    }

    void shortcutsWorkInOtherAlphabets()
    {
        const auto withCtrl = [](KeyWindow &window, char16_t letter, quint32 scanCode) {
            window.send(QEvent::KeyPress, letter, scanCode, 1000, Qt::ControlModifier);
        };
        for (const QStringView letters : {u"ЯНМ", u"ΖΥΩ", u"ئغر"}) {
            KeyWindow window;
            withCtrl(window, letters[0].unicode(), 52);
            withCtrl(window, letters[1].unicode(), 29);
            withCtrl(window, letters[2].unicode(), 55);
            QCOMPARE(window.heard, (Controls{Control::Undo, Control::Redo}));
            QVERIFY(window.pasted);
        }
        // A Latin layout has its own Z elsewhere.
        KeyWindow window;
        withCtrl(window, u'À', 52);
        QCOMPARE(window.heard, Controls());
    }
};

QTEST_MAIN(KeyFilterTest)
#include "key_filter_test.moc"
