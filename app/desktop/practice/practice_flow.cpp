#include "app/desktop/practice/practice_flow.h"

#include "app/desktop/kit/context.h"
#include "app/desktop/kit/screens/overlay.h"
#include "app/desktop/kit/screens/progress_card.h"
#include "app/desktop/kit/widgets/file_chooser.h"
#include "app/desktop/practice/collection_screen.h"
#include "app/desktop/practice/help_panel.h"
#include "app/desktop/practice/practice_home_screen.h"
#include "app/desktop/practice/practice_options_screen.h"
#include "app/desktop/practice/practice_screen.h"
#include "app/desktop/practice/practice_sounds.h"
#include "app/desktop/practice/printing.h"
#include "app/desktop/practice/statistics_screen.h"
#include "app/desktop/practice/type_in_screen.h"
#include "app/files/json_fields.h"
#include "app/files/text/text_file.h"
#include "core/binary/grading.h"
#include "core/practice/daily.h"
#include "net/wire/fresh_seed.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sudoduel {
namespace {

constexpr int problemsShown = 2;
constexpr Millis noticeableTime = 200ms;

QString originOfDaily(QDate date)
{
    return "daily " + date.toString(Qt::ISODate);
}

} // namespace

PracticeFlow::PracticeFlow(Context &context, Navigator &navigator)
    : m_context(context)
    , m_navigator(navigator)
    , m_coach(context.learning)
{
    connect(&m_coach, &PracticeCoach::drillRequested, this, &PracticeFlow::drillRequested);
}

PracticeFlow::~PracticeFlow()
{
    // Now, so that its time is saved even if no event loop follows.
    delete m_game.release();
}

void PracticeFlow::showHome(const QString &error)
{
    m_task.cancel();
    closeGame();
    m_collection.reset();
    const bool dailyIsSolved = std::ranges::count(Statistics::load(m_context.folder).solves,
                                                  originOfDaily(QDate::currentDate()), &Solve::origin)
                               > 0;
    auto *home = m_navigator.open<PracticeHomeScreen>(m_context.settings.practiceChoice(), dailyIsSolved,
                                                      m_context.learning);
    m_home = home;
    const SaveListing saves = listSaves(m_context.folder);
    home->setSaves(saves.games);
    home->setNotice((QStringList(error) + saves.problems.mid(0, problemsShown)).join(u' ').trimmed(), true);

    connect(home, &Screen::backRequested, this, [this] {
        m_task.cancel();
        emit ended();
    });
    connect(home, &PracticeHomeScreen::newRequested, this, [this, home](const PuzzleChoice &choice) {
        m_context.settings.setPracticeChoice(choice);
        startNew(choice.fitted(), *home);
    });
    connect(home, &PracticeHomeScreen::dailyRequested, this, &PracticeFlow::startDaily);
    connect(home, &PracticeHomeScreen::drillRequested, this, &PracticeFlow::drillRequested);
    connect(home, &PracticeHomeScreen::resumeRequested, this, &PracticeFlow::resume);
    connect(home, &PracticeHomeScreen::typeRequested, this, [this] { showTypeIn({}, {}); });
    connect(home, &PracticeHomeScreen::pasteRequested, this,
            [this] { openText(QGuiApplication::clipboard()->text()); });
    connect(home, &PracticeHomeScreen::openRequested, this, [this, home] {
        chooseFileToOpen(*home, tr("Open a puzzle"), [this](const QString &path) { openFile(path); });
    });
    connect(home, &PracticeHomeScreen::statisticsRequested, this, [this] {
        m_task.cancel();
        connect(m_navigator.open<StatisticsScreen>(Statistics::load(m_context.folder),
                                                   m_context.settings.practiceChoice()),
                &Screen::backRequested, this, [this] { showHome(); });
    });
}

void PracticeFlow::continueLatest()
{
    if (const std::optional<QFileInfo> file = latestSave(m_context.folder))
        resume(file->filePath());
    else
        showHome();
}

void PracticeFlow::openFile(const QString &path)
{
    read(QFileInfo(path).fileName(), [path] { return readTextFile(path); });
}

void PracticeFlow::openText(const QString &text)
{
    read(tr("Pasted text"), [text] { return ReadResult<QString>(decodeText(text.toUtf8())); });
}

void PracticeFlow::read(const QString &name, const std::function<ReadResult<QString>()> &source)
{
    if (!m_home || !m_home->isVisible())
        showHome();
    hideProgress();
    m_home->setNotice(tr("Reading…"), false);
    m_task.start([this, name, source](const std::stop_token &, const BackgroundTask::Post &post) {
        const auto opened = std::make_shared<ReadResult<OpenedFile>>(source().and_then(parseAnyFile));
        post([this, name, opened] {
            if (!*opened)
                m_home->setNotice(opened->error().inFile(name), true);
            else
                open(name, std::move(**opened));
        });
    });
}

void PracticeFlow::open(const QString &name, OpenedFile file)
{
    std::visit(Overloaded{[this](Replay &replay) { emit replayOpened(replay); },
                          [&](auto &records) { openCollection(name, std::move(records)); }},
               file);
}

void PracticeFlow::openCollection(const QString &name, Collection::Records records)
{
    m_sourceName = name;
    const auto collection = std::make_shared<const Collection>(std::move(records));
    if (collection->size() == 1)
        return pick(*collection, 0);
    m_collection = collection;
    showCollection(0);
}

void PracticeFlow::openPosition(const Grid &clues, const Sheet &sheet, Millis elapsed)
{
    auto file = std::make_unique<SaveFile>(m_context.folder, SaveHeader{clues, {}});
    // If this cannot be saved, the game tries again with its next move and says so.
    std::ignore = file->record({elapsed, practice::Wait{}});
    play(std::move(file), sheet);
}

void PracticeFlow::openPuzzleNeeding(Technique technique, const Grid &clues)
{
    openPosition(clues, withAllMarks({}, clues), 0ms);
    m_goal = technique;
    m_gameScreen->help().setGoal(m_goal);
}

void PracticeFlow::showCollection(int current)
{
    m_task.cancel();
    auto *screen = m_navigator.open<CollectionScreen>(m_sourceName, m_collection, current);
    m_list = screen;
    connect(screen, &Screen::backRequested, this, [this] { showHome(); });
    connect(screen, &CollectionScreen::chosen, this, [this](int index) {
        m_picked = index;
        pick(*m_collection, index);
    });
}

void PracticeFlow::pick(const Collection &collection, int index)
{
    const Puzzle puzzle = collection.puzzleAt(index);
    const std::optional<Sheet> progress = collection.progressAt(index);
    const int line = collection.lineOf(index);
    if (const Grid *clues = puzzle.sudoku()) {
        if (!findPuzzleError(*clues))
            return start({puzzle, {}}, progress);
        return showTypeIn(
            *clues, tr("The puzzle at line %1 of %2 cannot be played as it is. You can correct it here.")
                        .arg(QString::number(line), m_sourceName));
    }
    examineAndStart(*puzzle.binary(), progress, line);
}

void PracticeFlow::examineAndStart(const BinaryPuzzle &puzzle, const std::optional<Sheet> &progress, int line)
{
    if (!m_collection)
        showHome();
    showProgressSoon(m_collection ? *m_list : *m_home, tr("Checking the puzzle…"));
    m_task.start([=, this](const std::stop_token &stop, const BackgroundTask::Post &post) {
        const std::optional<QString> problem = examine(puzzle, stop, progressReporter(post)).problem;
        post([=, this, grade = problem ? std::nullopt : gradeOf(puzzle, stop)] {
            hideProgress();
            if (problem)
                complain(ReadError{line, *problem}.inFile(m_sourceName));
            else
                start({puzzle, {}, grade}, progress);
        });
    });
}

void PracticeFlow::complain(const QString &error)
{
    if (m_home && m_home->isVisible())
        m_home->setNotice(error, true);
    else
        m_navigator.notify(error);
}

void PracticeFlow::showTypeIn(const Grid &clues, const QString &origin)
{
    m_task.cancel();
    const auto *screen = m_navigator.open<TypeInScreen>(m_context.keys, clues, origin);
    connect(screen, &Screen::backRequested, this, &PracticeFlow::leaveGame);
    connect(screen, &TypeInScreen::playRequested, this, [this](const Grid &typed) {
        start({typed, {}});
        // It exists nowhere else, so it is saved before any move.
        m_game->saveNow();
    });
}

void PracticeFlow::startNew(const PuzzleChoice &choice, Screen &over)
{
    showProgressSoon(over, tr("Making a puzzle…"));
    m_task.start(
        [this, choice, seed = freshSeed()](const std::stop_token &stop, const BackgroundTask::Post &post) {
            post([this, choice, puzzle = newPuzzle(choice, seed, stop, progressReporter(post))] {
                hideProgress();
                if (puzzle)
                    start({*puzzle, {}, choice.grade});
                else
                    complain(tr("No such puzzle was found this time. Try again."));
            });
        });
}

void PracticeFlow::showProgressSoon(Screen &over, const QString &title)
{
    m_progressTimer = m_context.clock.makeTimer([this, screen = QPointer(&over), title] {
        if (!screen || !screen->isVisible() || m_progress)
            return;
        m_progress = new ProgressCard(*screen, title);
        connect(m_progress, &Screen::backRequested, this, [this] { m_task.cancel(); });
    });
    m_progressTimer->startAt(m_context.clock.now() + noticeableTime);
}

std::function<void(double)> PracticeFlow::progressReporter(const BackgroundTask::Post &post)
{
    return [this, &post](double share) {
        post([this, share] {
            if (m_progress)
                m_progress->setProgress(share);
        });
    };
}

void PracticeFlow::hideProgress()
{
    m_progressTimer.reset();
    if (m_progress)
        m_progress->dismiss();
}

void PracticeFlow::startDaily()
{
    const QDate today = QDate::currentDate();
    for (const SaveSummary &save : listSaves(m_context.folder).games) {
        if (save.header.origin == originOfDaily(today))
            return resume(save.path);
    }
    m_task.start([this, today](const std::stop_token &, const BackgroundTask::Post &post) {
        const Grid clues =
            dailyPuzzle(std::chrono::sys_days(std::chrono::days(QDate(1970, 1, 1).daysTo(today))));
        post([this, clues, today] { start({clues, originOfDaily(today)}); });
    });
}

void PracticeFlow::start(const SaveHeader &header, const std::optional<Sheet> &progress)
{
    const Grid *clues = header.puzzle.sudoku();
    const bool marks = clues && !progress && m_context.settings.startWithMarks();
    play(std::make_unique<SaveFile>(m_context.folder, header), marks ? withAllMarks({}, *clues) : progress);
}

void PracticeFlow::resume(const QString &path)
{
    if (auto file = SaveFile::open(path))
        play(*std::move(file));
    else
        showHome(file.error());
}

void PracticeFlow::play(std::unique_ptr<SaveFile> file, const std::optional<Sheet> &opening)
{
    m_task.cancel();
    closeGame();
    m_game.reset(
        new PracticeController(m_context.clock, m_context.folder, m_context.settings, std::move(file)));
    if (opening)
        m_game->edit(*opening);
    m_coach.follow(*m_game);
    new PracticeSounds(m_context.speaker, *m_game, m_game.get());
    showGame();
}

void PracticeFlow::showGame()
{
    auto *screen = m_navigator.open<PracticeScreen>(*m_game, m_context.keys);
    m_gameScreen = screen;
    screen->help().setGoal(m_goal);
    m_coach.speakThrough(screen->help(), *m_game);
    connect(screen, &Screen::backRequested, this, [this] { confirmLeaving([this] { leaveGame(); }); });
    if (m_place)
        screen->workspace().returnTo(*m_place);
    connect(screen, &PracticeScreen::lessonRequested, this, &PracticeFlow::lessonRequested);
    connect(screen, &PracticeScreen::optionsRequested, this, [this, screen] {
        m_place = screen->workspace().place();
        showOptions(screen->help().topic());
    });
    connect(screen, &PracticeScreen::anotherRequested, this, [this, screen] {
        const Puzzle &puzzle = m_game->game().puzzle();
        m_collection ? leaveGame() : startNew({puzzle.kind(), puzzle.side(), m_game->grade()}, *screen);
    });
}

void PracticeFlow::setInterrupted(bool interrupted)
{
    // A game that the player had paused stays so.
    const bool holds = interrupted && m_game && (m_isInterrupted || !m_game->isPaused());
    if (std::exchange(m_isInterrupted, holds) != holds && m_game)
        m_game->setPaused(interrupted);
}

bool PracticeFlow::stepAside()
{
    m_task.cancel();
    m_isInterrupted = false;
    if (!m_game || m_game->game().isSolved())
        return false;
    if (m_gameScreen)
        m_place = m_gameScreen->workspace().place();
    m_game->setPaused(true);
    return true;
}

void PracticeFlow::comeBack(OnReturn game)
{
    m_game->setPaused(game == OnReturn::StaysPaused);
    showGame();
}

QString PracticeFlow::harmOfLeaving()
{
    const bool isSafe =
        !m_game || m_game->saveError().isEmpty() || m_game->game().isSolved() || m_game->saveNow();
    return isSafe ? QString() : tr("Your puzzle cannot be saved, and would be lost.");
}

void PracticeFlow::confirmLeaving(const std::function<void()> &leave)
{
    const QString harm = harmOfLeaving();
    if (harm.isEmpty())
        return leave();
    if (!m_gameScreen || m_gameScreen->isHidden())
        comeBack(OnReturn::GoesOn);
    connect(new Overlay(*m_gameScreen, {tr("Leave this puzzle?"), harm, tr("Stay"), tr("Leave")}),
            &Overlay::accepted, this, leave);
}

void PracticeFlow::showOptions(std::optional<Topic> lesson)
{
    m_task.cancel();
    m_game->setPaused(true);
    auto *screen = m_navigator.open<PracticeOptionsScreen>(*m_game, m_context.keys, lesson);
    connect(screen, &Screen::backRequested, this, [this] { comeBack(OnReturn::GoesOn); });
    connect(screen, &PracticeOptionsScreen::lessonRequested, this, &PracticeFlow::lessonRequested);
    connect(screen, &PracticeOptionsScreen::actionChosen, this, [this](const std::function<void()> &action) {
        comeBack(OnReturn::GoesOn);
        action();
    });
    connect(screen, &PracticeOptionsScreen::printRequested, this, [this, screen] {
        chooseFileToSave(*screen, tr("Print to PDF"),
                         toQString(puzzleKindIds[indexOf(m_game->game().puzzle().kind())]) + ".pdf",
                         [this](const QString &path) { print(path); });
    });
    connect(screen, &PracticeOptionsScreen::abandonRequested, this, [this] {
        m_coach.notice(*m_game);
        m_game->abandon();
        leaveGame();
    });
}

void PracticeFlow::print(const QString &path)
{
    const auto saved = saveFile(path, printPuzzle(m_game->game().puzzle(), m_game->grade()));
    comeBack(OnReturn::GoesOn);
    m_gameScreen->showMessage(saved ? tr("Printed") : tr("Not printed"),
                              saved ? displayPath(path) : saved.error());
}

void PracticeFlow::closeGame()
{
    if (m_game)
        m_game->setPaused(true);
    m_game.reset();
    m_place.reset();
    m_goal.reset();
}

void PracticeFlow::leaveGame()
{
    closeGame();
    if (m_collection)
        showCollection(m_picked);
    else
        showHome();
}

} // namespace sudoduel
