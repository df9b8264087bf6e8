#include "app/desktop/shell/main_window.h"

#include "app/desktop/home/feedback/feedback_screen.h"
#include "app/desktop/home/feedback/feedback_sender.h"
#include "app/desktop/home/how_to_play_screen.h"
#include "app/desktop/home/menu_screen.h"
#include "app/desktop/home/tutorial/tutorial_flow.h"
#include "app/desktop/kit/access/assistance.h"
#include "app/desktop/kit/context.h"
#include "app/desktop/kit/look/chalk_style.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/kit/screens/overlay.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/notice_bar.h"
#include "app/desktop/learn/learn_flow.h"
#include "app/desktop/party/party_flow.h"
#include "app/desktop/party/party_prompt.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/play/friends/lobby_people.h"
#include "app/desktop/play/setup/abilities_screen.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/replays/replay_flow.h"
#include "app/desktop/settings/settings_screen.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QScreen>

namespace sudoduel {
namespace {

constexpr QSize smallestSize(800, 600);
constexpr QSize startingSize(1280, 800);
/// A frame's size is unknown until the window is shown, and Wayland does not tell of panels at all.
constexpr QSize roomForFrame(32, 88);

} // namespace

MainWindow::MainWindow(Context &context)
    : m_context(context)
    , m_notices(new NoticeBar(context.clock, *this))
    , m_devices(context)
{
    setAccessibleRole(*this, QAccessible::Window);
    setMinimumSize(smallestSize);
    setAcceptDrops(true);
    resize(startingSizeIn(screen()->availableSize()));
    applyAppearance();
    wireSettings();
    wireLobby();
    wireProgress();
    wirePeople();
    wireParty();
    connect(&m_play, &PlayFlow::localGameChosen, this,
            [this](const LocalGame &game) { startConnecting().playLocally(game); });
    connect(&m_play, &PlayFlow::networkChosen, this,
            [this](const RoomSettings &terms) { startConnectingFromPlay().hostNearby(terms); });
    connect(&m_play, &PlayFlow::ended, this, &MainWindow::showMenu);
    connect(&m_devices, &Devices::noticed, this, &MainWindow::notify);
    connect(&context.journal, &JournalFile::failed, this, &MainWindow::notify);
    if (const QStringList problems = context.settings.problems(); !problems.isEmpty())
        m_notices->tell(problems.join(u' '));
    warnAboutFolder();
}

MainWindow::~MainWindow()
{
    // Now, because no event loop may follow, and all refer to the context.
    delete m_screen;
    delete m_connecting.release();
    delete m_practice.release();
    delete m_waitingPractice.release();
    delete m_learning.release();
    delete m_replays.release();
    delete m_tutorial.release();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_lobbyPeople.reset();
    m_partyPrompt.reset();
    m_party.reset();
    m_lobby.reset();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QSize MainWindow::startingSizeIn(QSize available)
{
    return startingSize.boundedTo(available - roomForFrame).expandedTo(smallestSize);
}

void MainWindow::wireLobby()
{
    m_lobby =
        std::make_unique<LobbyController>(m_context, [this](const QString &warning) { notify(warning); });
    connect(m_lobby.get(), &LobbyController::failed, this, [this](const QString &message) {
        // A flow that is running says it in its own place.
        if (!m_connecting)
            notify(message);
    });
    connect(m_lobby.get(), &LobbyController::unanswered, &m_people, &PeopleFlow::suspectFirewall);
    m_lobbyPeople = std::make_unique<LobbyPeople>(m_context, *m_lobby, [this] { return m_screen; });
    connect(m_lobbyPeople.get(), &LobbyPeople::noticed, this, &MainWindow::notify);
    m_people.addSource(*m_lobbyPeople);
    if (const QString &warning = m_lobbyPeople->messenger().log().warning(); !warning.isEmpty())
        notify(warning);
}

void MainWindow::wireProgress()
{
    const auto play = [this](const LocalGame &game) { startConnecting().playLocally(game); };
    connect(&m_play, &PlayFlow::rivalRequested, this, [this, play] { play(m_progress.nextDuel()); });
    connect(&m_play, &PlayFlow::ladderRequested, this, &MainWindow::showLadder);
    connect(&m_play, &PlayFlow::profileRequested, &m_progress, &ProgressFlow::showProfile);
    connect(&m_progress, &ProgressFlow::duelChosen, this, play);
    connect(&m_progress, &ProgressFlow::ladderRequested, this, &MainWindow::showLadder);
    connect(&m_progress, &ProgressFlow::ended, &m_play, &PlayFlow::showPlay);
    if (const QString &warning = m_context.progress.warning(); !warning.isEmpty())
        notify(warning);
    connect(&m_context.learning, &LearningLog::failed, this, &MainWindow::notify);
    if (const QString &warning = m_context.learning.warning(); !warning.isEmpty())
        notify(warning);
}

void MainWindow::warnAboutFolder()
{
    if (const QString warning = m_context.folder.warning(); !warning.isEmpty())
        notify(warning);
}

void MainWindow::wireSettings()
{
    Settings &settings = m_context.settings;
    connect(&settings, &Settings::saveFailed, this, &MainWindow::notify);
    connect(&settings, &Settings::appearanceChanged, this, [this] {
        applyAppearance();
        if (qobject_cast<SettingsScreen *>(m_screen))
            showSettings();
    });
    const auto setFullScreen = [this](bool on) {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
    };
    connect(&settings, &Settings::fullScreenChanged, this, setFullScreen);
    setFullScreen(settings.fullScreen());
}

void MainWindow::applyAppearance()
{
    applyLanguage(m_context.settings.language());
    setLook(m_context.settings.look());
    applyChalkStyle();
    setFont(readingFont(emForWindow(size())));
    updateTitle();
}

void MainWindow::notify(const QString &message)
{
    m_notices->tell(message);
}

void MainWindow::showSettings()
{
    auto *screen = new SettingsScreen(m_context.settings, m_context.keys, m_context.pads.isOpen());
    if (const auto *previous = qobject_cast<SettingsScreen *>(m_screen))
        screen->takeFocusFrom(*previous);
    else
        warnAboutFolder();
    connect(screen, &Screen::backRequested, this, [this] { showMenu(); });
    present(screen);
}

void MainWindow::present(Screen *screen)
{
    screen->setParent(this);
    screen->setGeometry(rect());
    screen->show();
    screen->setFocus();
    for (const Button *button : screen->findChildren<Button *>()) {
        // The others are part of a game, which has its own sounds.
        if (button->focusPolicy() == Qt::StrongFocus)
            connect(button, &Button::clicked, this, [this] { m_context.speaker.play(Sound::Click); });
    }
    if (Screen *previous = std::exchange(m_screen, screen)) {
        previous->hide();
        LaterDeleter()(previous);
    }
    m_notices->place();
    m_people.prompt().cover(*screen);
    m_partyPrompt->cover(*screen);
    m_people.keepLooking(m_party->isOnShow());
    m_people.setActivity(activity());
}

void MainWindow::showMenu()
{
    endFlows();
    const std::optional<QFileInfo> save = latestSave(m_context.folder);
    const auto *menu = open<MenuScreen>(m_offersTutorial, save ? save->lastModified() : QDateTime());
    connect(menu, &MenuScreen::continueRequested, this, [this] { startPractice().continueLatest(); });
    connect(menu, &MenuScreen::tutorialRequested, this, &MainWindow::startTutorial);
    connect(menu, &MenuScreen::practiceRequested, this, [this] { startPractice().showHome(); });
    connect(menu, &MenuScreen::learnRequested, this, [this] { startLearning().showList(); });
    connect(menu, &MenuScreen::playRequested, &m_play, &PlayFlow::showPlay);
    connect(menu, &MenuScreen::abilitiesRequested, this, &MainWindow::showAbilities);
    connect(menu, &MenuScreen::replaysRequested, this, [this] { startReplays().showList(); });
    connect(menu, &MenuScreen::howToPlayRequested, this, &MainWindow::showHowToPlay);
    connect(menu, &MenuScreen::settingsRequested, this, &MainWindow::showSettings);
    connect(menu, &MenuScreen::feedbackRequested, this, &MainWindow::showFeedback);
    connect(menu, &MenuScreen::quitRequested, this, &QWidget::close);
}

void MainWindow::welcome()
{
    // A second copy could not note the offer, and the first has made it.
    m_offersTutorial = !m_context.progress.wasTutorialOffered() && !m_context.folder.isBorrowed();
    showMenu();
    if (m_offersTutorial) {
        m_progress.keep(PlayerProgress::TutorialOffered{});
        m_progress.readPacesFromReplays();
    }
}

void MainWindow::showHowToPlay()
{
    const auto *screen = open<HowToPlayScreen>(m_context.keys);
    connect(screen, &HowToPlayScreen::tutorialRequested, this, &MainWindow::startTutorial);
    connect(screen, &Screen::backRequested, this, &MainWindow::showMenu);
}

void MainWindow::showFeedback()
{
    auto *screen = open<FeedbackScreen>();
    new FeedbackSender(m_context, *m_lobby, *screen);
    connect(screen, &Screen::backRequested, this, &MainWindow::showMenu);
}

void MainWindow::startTutorial()
{
    endFlows();
    m_offersTutorial = false;
    m_tutorial.reset(new TutorialFlow(m_context, *this));
    connect(m_tutorial.get(), &TutorialFlow::paceShown, this, [this](Pace pace) {
        m_progress.keep(PlayerProgress::PaceShown{m_context.clock.wallTime(), pace});
    });
    connect(m_tutorial.get(), &TutorialFlow::ladderRequested, this, &MainWindow::showLadder);
    connect(m_tutorial.get(), &TutorialFlow::ended, this, &MainWindow::showMenu);
    m_tutorial->start();
}

void MainWindow::showLadder()
{
    endFlows();
    m_progress.showLadder();
}

bool MainWindow::offerToRejoin()
{
    const std::optional<UnfinishedMatch> match = m_context.journal.takeUp(m_context.clock);
    if (!match)
        return false;
    // Others are waiting for its result, and giving it up by mistake would cost a place.
    if (match->opening.pairing && match->opening.pairing->tournament) {
        startConnecting().rejoin(*match);
        return true;
    }
    showMenu();
    const QString situation = match->isOffline() ? tr("It was interrupted, and goes on from your last move.")
                                                 : tr("It was interrupted, and its clock is still running.");
    auto *question =
        new Overlay(*m_screen, {tr("Rejoin your match?"), situation, tr("Rejoin"), tr("Give it up")});
    connect(question, &Overlay::accepted, this, [this, match] { m_context.journal.concede(*match); });
    connect(question, &Overlay::declined, this, [this, match] { startConnecting().rejoin(*match); });
    return true;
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
    startReplays().showReplay(replay);
}

void MainWindow::practise(const Grid &clues, const Sheet &sheet, Millis elapsed)
{
    confirmReplacingPractice([=, this] { startPractice().openPosition(clues, sheet, elapsed); });
}

void MainWindow::practiseLessonsPuzzle(const Grid &clues, Technique technique)
{
    if (m_waitingPractice && m_waitingPractice->game()->saveNow())
        notify(tr("Your other puzzle is saved. It waits for you in Practice."));
    confirmReplacingPractice([=, this] { startPractice().openPuzzleNeeding(technique, clues); });
}

void MainWindow::drill(Topic topic)
{
    startLearning().showDrill(topic);
}

void MainWindow::drillFromPractice(Topic topic)
{
    drill(topic);
    disconnect(m_learning.get(), &LearnFlow::ended, this, nullptr);
    connect(m_learning.get(), &LearnFlow::ended, this, [this] { startPractice().showHome(); });
}

ConnectFlow &MainWindow::startConnecting()
{
    return startConnecting(OpenPractice::Ends, &MainWindow::showMenu);
}

ConnectFlow &MainWindow::startConnecting(OpenPractice practice, Destination afterwards)
{
    endFlows(practice);
    m_connecting.reset(new ConnectFlow(m_context, *this, *m_lobby));
    connect(m_connecting.get(), &ConnectFlow::nameChanged, this, &MainWindow::showNewName);
    connect(m_connecting.get(), &ConnectFlow::ended, this, afterwards);
    connect(m_connecting.get(), &ConnectFlow::unanswered, &m_people, &PeopleFlow::suspectFirewall);
    connect(m_connecting.get(), &ConnectFlow::leftTournamentMatch, m_party.get(), &PartyFlow::show);
    connect(m_connecting.get(), &ConnectFlow::practiceRequested, this, &MainWindow::practise);
    connect(m_connecting.get(), &ConnectFlow::drillRequested, this, &MainWindow::drill);
    connect(m_connecting.get(), &ConnectFlow::entered, this,
            [this](RoomFlow &room, const std::optional<SignedPairing> &pairing) {
                if (pairing && pairing->tournament)
                    m_party->follow(room);
                m_progress.follow(room, pairing);
                connect(&room, &RoomFlow::played, this, [this] { m_offersTutorial = false; });
            });
    return *m_connecting;
}

PracticeFlow &MainWindow::startPractice()
{
    endFlows();
    m_practice.reset(new PracticeFlow(m_context, *this));
    connect(m_practice.get(), &PracticeFlow::lessonRequested, this,
            [this](Topic topic) { startLearning().showLesson(topic); });
    connect(m_practice.get(), &PracticeFlow::replayOpened, this, &MainWindow::showReplay);
    connect(m_practice.get(), &PracticeFlow::ended, this, &MainWindow::showMenu);
    connect(m_practice.get(), &PracticeFlow::drillRequested, this, &MainWindow::drillFromPractice);
    return *m_practice;
}

ReplayFlow &MainWindow::startReplays()
{
    endFlows();
    m_replays.reset(new ReplayFlow(m_context, *this));
    connect(m_replays.get(), &ReplayFlow::ended, this, &MainWindow::showMenu);
    connect(m_replays.get(), &ReplayFlow::practiceRequested, this, &MainWindow::practise);
    connect(m_replays.get(), &ReplayFlow::drillRequested, this, &MainWindow::drill);
    return *m_replays;
}

LearnFlow &MainWindow::startLearning(std::uint64_t seed)
{
    endFlows(OpenPractice::Waits);
    m_learning.reset(new LearnFlow(m_context, *this, seed));
    connect(m_learning.get(), &LearnFlow::puzzleChosen, this, &MainWindow::practiseLessonsPuzzle);
    connect(m_learning.get(), &LearnFlow::ended, this, [this] {
        if (!returnToPractice(OnReturn::GoesOn))
            showMenu();
    });
    return *m_learning;
}

void MainWindow::endFlows(OpenPractice practice)
{
    if (practice == OpenPractice::Ends)
        m_waitingPractice.reset();
    else if (m_practice && m_practice->stepAside())
        m_waitingPractice = std::move(m_practice);
    if (m_connecting)
        m_connecting->withdraw();
    m_connecting.reset();
    m_practice.reset();
    m_learning.reset();
    m_replays.reset();
    m_tutorial.reset();
}

/// Never while with other players or in the tutorial, which a stray paste or drop would leave behind.
bool MainWindow::canOpen(const QMimeData *content) const
{
    return !m_connecting && !m_party->isOnShow() && !m_tutorial && content
           && (content->hasText() || content->urls().value(0).isLocalFile());
}

void MainWindow::openData(const QMimeData &content)
{
    confirmReplacingPractice([this, url = content.urls().value(0), text = content.text()] {
        PracticeFlow &practice = m_practice ? *m_practice : startPractice();
        if (url.isLocalFile())
            practice.openFile(url.toLocalFile());
        else
            practice.openText(text);
    });
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_F11 && !event->isAutoRepeat())
        m_context.settings.setFullScreen(!m_context.settings.fullScreen());
    else if (event->matches(QKeySequence::Paste) && canOpen(QGuiApplication::clipboard()->mimeData()))
        openData(*QGuiApplication::clipboard()->mimeData());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(canOpen(event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent *event)
{
    if (!canOpen(event->mimeData()))
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openData(*event->mimeData());
}

void MainWindow::updateTitle()
{
    // Qt reads "[*]" in a title as a placeholder, and a doubled one as itself.
    setWindowTitle(tr("%1 – SudoDuel").arg(QString(m_context.name).replace("[*]", "[*][*]")));
}

void MainWindow::resizeEvent(QResizeEvent *)
{
    setFont(readingFont(emForWindow(size())));
    m_notices->place();
    if (m_screen)
        m_screen->setGeometry(rect());
}

} // namespace sudoduel
