#pragma once

#include "app/desktop/kit/screens/navigator.h"
#include "app/desktop/practice/collection.h"
#include "app/desktop/practice/game/workspace.h"
#include "app/desktop/practice/on_return.h"
#include "app/desktop/practice/practice_coach.h"
#include "app/files/any_file.h"
#include "core/learn/topic.h"
#include "core/match/command.h"

#include <QPointer>

namespace sudoduel {

struct Context;
class PracticeHomeScreen;
class PracticeScreen;
class ProgressCard;

/// The screens of practice: choosing or bringing a puzzle, playing it, and what surrounds that.
class PracticeFlow : public QObject
{
    Q_OBJECT

public:
    PracticeFlow(Context &context, Navigator &navigator);
    ~PracticeFlow() override;

    void showHome(const QString &error = {});
    /// Opens the game that was played last.
    void continueLatest();
    /// These read in the background. A replay is handed on; an error leaves the player at home.
    void openFile(const QString &path);
    void openText(const QString &text);
    /// A replay is handed on.
    void open(const QString &name, OpenedFile file);
    /// The timer starts at `elapsed`, so that a half-filled grid sets no false record.
    void openPosition(const Grid &clues, const Sheet &sheet, Millis elapsed);
    /// With its marks filled in, and a word on what to look for.
    void openPuzzleNeeding(Technique technique, const Grid &clues);

    /// Pauses a running game while something else needs the player, and lets it go on afterwards.
    void setInterrupted(bool interrupted);
    /// Before other screens take over. False if there is no game to come back to.
    bool stepAside();
    /// Shows that game as it was left.
    void comeBack(OnReturn game);
    /// Tries a failed save again. Empty unless closing the game would still lose it.
    QString harmOfLeaving();
    /// Calls `leave` at once if that loses nothing. Otherwise it shows the game, and asks first.
    void confirmLeaving(const std::function<void()> &leave);

    /// Null outside a game.
    PracticeController *game() const { return m_game.get(); }

signals:
    void lessonRequested(sudoduel::Topic topic);
    void replayOpened(const sudoduel::Replay &replay);
    void drillRequested(sudoduel::Topic topic);
    void ended();

private:
    void read(const QString &name, const std::function<ReadResult<QString>()> &source);
    void showCollection(int current);
    void openCollection(const QString &name, Collection::Records records);
    void pick(const Collection &collection, int index);
    void examineAndStart(const BinaryPuzzle &puzzle, const std::optional<Sheet> &progress, int line);
    void complain(const QString &error);
    void showTypeIn(const Grid &clues, const QString &origin);
    void startNew(const PuzzleChoice &choice, Screen &over);
    /// If the task takes a noticeable time, a card over the screen shows its progress and can cancel it.
    void showProgressSoon(Screen &over, const QString &title);
    /// For the task's thread to call with how far it has come. `post` must outlive it.
    std::function<void(double)> progressReporter(const BackgroundTask::Post &post);
    void hideProgress();
    void startDaily();
    void start(const SaveHeader &header, const std::optional<Sheet> &progress = {});
    void resume(const QString &path);
    void play(std::unique_ptr<SaveFile> file, const std::optional<Sheet> &opening = {});
    void showGame();
    void showOptions(std::optional<Topic> lesson);
    void print(const QString &path);
    void closeGame();
    void leaveGame();

    Context &m_context;
    Navigator &m_navigator;
    BackgroundTask m_task;
    PracticeCoach m_coach;
    std::unique_ptr<Timer> m_progressTimer;
    QPointer<ProgressCard> m_progress;
    QPointer<PracticeHomeScreen> m_home;
    QPointer<Screen> m_list;
    QPointer<PracticeScreen> m_gameScreen;
    LaterPtr<PracticeController> m_game;
    bool m_isInterrupted = false;
    /// Where the player was when they left the game for its options.
    std::optional<Workspace::Place> m_place;
    /// Of a lesson's puzzle. The save does not keep it.
    std::optional<Technique> m_goal;
    /// The file being picked from, to which a game returns.
    std::shared_ptr<const Collection> m_collection;
    QString m_sourceName;
    int m_picked = 0;
};

} // namespace sudoduel
