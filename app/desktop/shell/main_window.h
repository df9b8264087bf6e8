#pragma once

#include "app/desktop/home/progress_flow.h"
#include "app/desktop/kit/screens/navigator.h"
#include "app/desktop/play/people/people_flow.h"
#include "app/desktop/play/play_flow.h"
#include "app/desktop/practice/on_return.h"
#include "app/desktop/shell/devices.h"
#include "core/learn/topic.h"
#include "net/time/clock.h"

#include <QRandomGenerator>
#include <QWidget>

class QMimeData;

namespace sudoduel {

struct Context;
struct Replay;
struct Sheet;
class ConnectFlow;
class LearnFlow;
class LobbyController;
class LobbyPeople;
class NoticeBar;
class Overlay;
class PartyFlow;
class PartyPrompt;
class PracticeFlow;
class ReplayFlow;
class TournamentEntry;
class TutorialFlow;

/// Shows one screen at a time, scales it, and leads from the menu into each flow.
class MainWindow : public QWidget, public Navigator
{
    Q_OBJECT

public:
    explicit MainWindow(Context &context);
    ~MainWindow() override;

    void present(Screen *screen) override;
    void notify(const QString &message) override;
    Screen *currentScreen() const { return m_screen; }

    /// For a screen with this much room, of which the window's frame will take some.
    static QSize startingSizeIn(QSize available);

    Devices &devices() { return m_devices; }
    PeopleFlow &people() { return m_people; }
    PartyFlow &party() { return *m_party; }
    LobbyController &lobby() { return *m_lobby; }
    LobbyPeople &lobbyPeople() { return *m_lobbyPeople; }

    void showMenu();
    /// The menu, for a start that goes nowhere else. The first such start offers the tutorial there, until it
    /// is taken or a match is played.
    void welcome();
    /// Shows the menu, and asks over it about a match that a killed run left. False if there is none.
    bool offerToRejoin();
    /// The same, but it also goes on with a tournament that the run was in, or else returns to the lobby of
    /// the player's friends. A start that `goesElsewhere` leaves that in the background. False if nothing is
    /// on show then.
    bool resume(bool goesElsewhere = false);
    void showReplay(const Replay &replay);
    /// Each replaces whatever flow was running.
    ConnectFlow &startConnecting();
    PracticeFlow &startPractice();
    ReplayFlow &startReplays();
    /// An unfinished practice game waits, and comes back when this flow ends.
    LearnFlow &startLearning(std::uint64_t seed = QRandomGenerator::global()->generate64());

protected:
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// What becomes of an unfinished practice game when another flow starts.
    enum class OpenPractice : std::uint8_t { Ends, Waits };
    using Destination = void (MainWindow::*)();

    void wireSettings();
    void wireLobby();
    void wireProgress();
    void wirePeople();
    void wireParty();
    void warnAboutFolder();

    void applyAppearance();
    void showSettings();

    Activity activity() const;
    void showNewName();
    void setInterrupted(bool isUnderACard);
    ConnectFlow &startConnecting(OpenPractice practice, Destination afterwards);
    /// For a flow that ends on the Play screen, and not in the menu.
    ConnectFlow &startConnectingFromPlay();
    void playChallenge(PeopleSource &source);
    void returnToPlay();
    /// Ends the flows, and shows the game that was waiting. False if there is none.
    bool returnToPractice(OnReturn game);
    void playTournamentMatch(TournamentEntry &entry);
    void showPartyOffer();

    void showAbilities();
    void showHowToPlay();
    void showFeedback();
    void startTutorial();
    void showLadder();
    void practise(const Grid &clues, const Sheet &sheet, Millis elapsed);
    void practiseLessonsPuzzle(const Grid &clues, Technique technique);
    void drill(Topic topic);
    /// Going back from it leads to practice.
    void drillFromPractice(Topic topic);
    /// Calls `replace` at once, unless that would lose a practice game: then it returns there, and asks.
    void confirmReplacingPractice(const std::function<void()> &replace);
    /// What it would do to others, or lose; empty if nothing.
    QString harmOfClosing();
    void updateTitle();
    void endFlows(OpenPractice practice = OpenPractice::Ends);
    bool canOpen(const QMimeData *content) const;
    void openData(const QMimeData &content);

    Context &m_context;
    Screen *m_screen = nullptr;
    NoticeBar *m_notices;
    Devices m_devices;
    ProgressFlow m_progress{m_context, *this,
                            [this](const QString &name) { return m_people.keyOfOnly(name); }};
    PlayFlow m_play{m_context, *this, [this] { return m_progress.standing(); }};
    PeopleFlow m_people{m_context, *this};
    /// Outlives the flows, so that a player stays signed in between them.
    std::unique_ptr<LobbyController> m_lobby;
    std::unique_ptr<LobbyPeople> m_lobbyPeople;
    std::unique_ptr<PartyFlow> m_party;
    std::unique_ptr<PartyPrompt> m_partyPrompt;
    LaterPtr<ConnectFlow> m_connecting;
    LaterPtr<PracticeFlow> m_practice;
    /// Waits for the end of the duel that a challenge took the player to, or of a lesson.
    LaterPtr<PracticeFlow> m_waitingPractice;
    LaterPtr<LearnFlow> m_learning;
    LaterPtr<ReplayFlow> m_replays;
    LaterPtr<TutorialFlow> m_tutorial;
    bool m_offersTutorial = false;
    QPointer<Overlay> m_closingQuestion;
    /// Set once the window has been asked to close during a match.
    std::unique_ptr<Timer> m_closeTimer;
};

} // namespace sudoduel
