#pragma once

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/screens/screen.h"
#include "app/desktop/play/room_flow.h"
#include "app/desktop/shell/main_window.h"
#include "net/host/match_host.h"
#include "net/link/local_link.h"
#include "net/peer/peer.h"
#include "tests/support/fake_clock.h"
#include "tests/support/fixtures.h"
#include "tests/support/loopback.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QTemporaryDir>
#include <QTest>

namespace sudoduel::test {

/// The real window on a fake clock, with a data folder of its own.
struct GameWindow
{
    explicit GameWindow(QSize size = {1280, 800}, const QString &name = "Red")
        : context(clock, {loopback(), folder.path(), {}}, name)
        , window(context)
    {
        window.resize(size);
        window.showMenu();
        window.show();
        if (!QTest::qWaitForWindowExposed(&window))
            qFatal("The window did not appear");
        window.activateWindow();
        run();
    }

    /// Moves the clock on, and lets the window catch up.
    void run(Millis time = 0ms)
    {
        clock.advance(time);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
    }

    /// Real sockets need the event loop, and a room's own links the fake clock.
    [[nodiscard]] bool eventually(const std::function<bool()> &condition)
    {
        return QTest::qWaitFor(
            [&] {
                run();
                return condition();
            },
            20'000);
    }

    template <typename ScreenType>
    ScreenType *showing() const
    {
        return qobject_cast<ScreenType *>(window.currentScreen());
    }

    template <typename Widget>
    Widget *find(const QString &textOrName) const
    {
        for (Widget *widget : window.currentScreen()->findChildren<Widget *>()) {
            if (widget->isVisible()
                && (widget->accessibleName() == textOrName || widget->property("text") == textOrName))
                return widget;
        }
        qFatal("Nothing on the screen says \"%s\"", qPrintable(textOrName));
    }

    void click(const QString &text, Qt::MouseButton button = Qt::LeftButton)
    {
        QTest::mouseClick(find<QAbstractButton>(text), button);
        run();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(window.focusWidget(), key, modifiers);
        run();
    }

    /// Everything that the screen says in words, a line for each widget.
    QString words() const
    {
        QStringList lines;
        for (const QWidget *widget : window.currentScreen()->findChildren<QWidget *>()) {
            if (widget->isVisible())
                lines << widget->property("text").toString() << widget->accessibleName()
                      << widget->accessibleDescription();
        }
        return lines.join(u'\n').replace(QChar::Nbsp, u' ');
    }

    [[nodiscard]] bool comesToSay(const QString &text)
    {
        return eventually([&] { return words().contains(text); });
    }

    FakeClock clock;
    QTemporaryDir folder;
    Context context;
    MainWindow window;
};

/// A window at the start of a duel on the example, against a rival that the test moves.
struct DuelWindow : GameWindow
{
    explicit DuelWindow(Loadout own = defaultLoadout, Loadout theirs = defaultLoadout,
                        QSize size = {1280, 800}, const std::function<void(GameWindow &)> &prepare = {})
        : GameWindow(size)
    {
        if (prepare)
            prepare(*this);

        auto peer =
            std::make_unique<Peer>(clock, Profile{"Red", own}, RoomSettings{.puzzle = gridOf(exampleLine)});
        client = &peer->client();
        auto [near, far] = makeLocalLinks(clock);
        peer->host()->admit(std::move(far));
        rival = std::make_unique<MatchClient>(clock, std::move(near), Profile{"Blue", theirs});
        flow = std::make_unique<RoomFlow>(context, window, std::move(peer));
        flow->startInRoom({true, {}, {}});
        run();
        rival->setReady(true);
        press(Qt::Key_Return);
        run(countdownTime);
    }

    /// Fills the seat's next cells in reading order.
    void fill(MatchClient &seat, int cells)
    {
        for (int count = 0; count < cells; ++count)
            seat.act(rightMove(seat.view().own().cellsThatAre(CellKind::Empty).first()));
        run();
    }

    PlayerView own() const { return client->view().own(); }

    MatchClient *client = nullptr;
    std::unique_ptr<MatchClient> rival;
    std::unique_ptr<RoomFlow> flow;
};

/// Notes every widget that is painted while it lives.
class PaintLog : public QObject
{
public:
    PaintLog() { qApp->installEventFilter(this); }

    QList<const QObject *> painted;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            painted.append(watched);
        return false;
    }
};

} // namespace sudoduel::test
