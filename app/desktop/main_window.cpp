#include "app/desktop/main_window.h"

#include "app/desktop/context.h"
#include "app/desktop/flows/connect_flow.h"
#include "app/desktop/look/theme.h"
#include "app/desktop/screens/abilities_screen.h"
#include "app/desktop/screens/how_to_play_screen.h"
#include "app/desktop/screens/menu_screen.h"
#include "app/desktop/screens/play_screen.h"
#include "app/desktop/screens/result_screen.h"
#include "app/desktop/screens/review_screen.h"

#include <QCloseEvent>
#include <QScreen>

namespace sudoduel {
namespace {

constexpr QSize smallestSize(800, 600);
constexpr QSize startingSize(1280, 800);
/// How long closing waits for a resignation to be confirmed and saved.
constexpr Millis farewellTime = 3s;

} // namespace

MainWindow::MainWindow(Context &context)
    : m_context(context)
{
    setMinimumSize(smallestSize);
    resize(startingSize.boundedTo(screen()->availableSize()));
    setFont(textFont(emForWindow(size())));
    updateTitle();
}

MainWindow::~MainWindow()
{
    // Now, because no event loop may follow, and both refer to the context.
    delete m_screen;
    delete m_connecting.release();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void MainWindow::present(Screen *screen)
{
    screen->setParent(this);
    screen->setGeometry(rect());
    screen->show();
    screen->setFocus();
    if (Screen *previous = std::exchange(m_screen, screen)) {
        previous->hide();
        LaterDeleter()(previous);
    }
}

void MainWindow::showMenu(const QString &error)
{
    m_connecting.reset();
    const auto *menu = open<MenuScreen>(error);
    connect(menu, &MenuScreen::playRequested, this, &MainWindow::showPlay);
    connect(menu, &MenuScreen::abilitiesRequested, this, &MainWindow::showAbilities);
    connect(menu, &MenuScreen::howToPlayRequested, this, [this] {
        connect(open<HowToPlayScreen>(m_context.keys), &Screen::backRequested, this, [this] { showMenu(); });
    });
    connect(menu, &MenuScreen::quitRequested, this, &QWidget::close);
}

void MainWindow::showPlay()
{
    const auto *screen = open<PlayScreen>(m_context.settings.botLevel());
    connect(screen, &PlayScreen::botRequested, this, [this](int level) {
        m_context.settings.setBotLevel(level);
        startConnecting().duelBot(level);
    });
    connect(screen, &PlayScreen::friendRequested, this, [this] { startConnecting().showConnect(); });
    connect(screen, &Screen::backRequested, this, [this] { showMenu(); });
}

void MainWindow::showAbilities()
{
    const auto *screen = open<AbilitiesScreen>(m_context.settings.loadout());
    connect(screen, &AbilitiesScreen::loadoutChanged, this,
            [this](Loadout loadout) { m_context.settings.setLoadout(loadout); });
    connect(screen, &Screen::backRequested, this, [this] { showMenu(); });
}

void MainWindow::showReplay(const Replay &replay)
{
    auto *result = new ResultScreen({replay}, false);
    result->setRematch(ResultScreen::Rematch::Impossible, {});
    connect(result, &ResultScreen::reviewRequested, this, [this, replay] {
        connect(open<ReviewScreen>(m_context.clock, replay), &Screen::backRequested, this,
                [this, replay] { showReplay(replay); });
    });
    connect(result, &Screen::backRequested, this, [this] { showMenu(); });
    present(result);
}

ConnectFlow &MainWindow::startConnecting()
{
    m_connecting.reset(new ConnectFlow(m_context, *this));
    connect(m_connecting.get(), &ConnectFlow::nameChanged, this, &MainWindow::updateTitle);
    connect(m_connecting.get(), &ConnectFlow::ended, this, [this] { showMenu(); });
    return *m_connecting;
}

void MainWindow::updateTitle()
{
    // Qt reads "[*]" in a title as a placeholder, and a doubled one as itself.
    setWindowTitle(tr("%1 – SudoDuel").arg(QString(m_context.name).replace("[*]", "[*][*]")));
}

void MainWindow::resizeEvent(QResizeEvent *)
{
    setFont(textFont(emForWindow(size())));
    if (m_screen)
        m_screen->setGeometry(rect());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    RoomFlow *room = m_connecting ? m_connecting->room() : nullptr;
    if (!room || !room->isPlaying() || m_closeTimer)
        return;
    // Resigning first leaves both sides with the same replay.
    event->ignore();
    m_closeTimer = m_context.clock.makeTimer([this] { close(); });
    m_closeTimer->startAt(m_context.clock.now() + farewellTime);
    connect(room, &RoomFlow::matchEnded, this, [this] { m_closeTimer->startAt(m_context.clock.now()); });
    room->resign();
}

} // namespace sudoduel
