#include "app/desktop/flows/practice_flow.h"

#include "app/desktop/audio/practice_sounds.h"
#include "app/desktop/context.h"
#include "app/desktop/practice/printing.h"
#include "app/desktop/screens/collection_screen.h"
#include "app/desktop/screens/practice_home_screen.h"
#include "app/desktop/screens/practice_options_screen.h"
#include "app/desktop/screens/practice_screen.h"
#include "app/desktop/screens/statistics_screen.h"
#include "app/desktop/screens/type_in_screen.h"
#include "app/desktop/widgets/file_chooser.h"
#include "app/files/any_file.h"
#include "app/files/text_file.h"
#include "core/practice/daily.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRandomGenerator>

namespace sudoduel {
namespace {

constexpr int problemsShown = 2;

QString originOfDaily(QDate date)
{
    return "daily " + date.toString(Qt::ISODate);
}

} // namespace

PracticeFlow::PracticeFlow(Context &context, Navigator &navigator)
    : m_context(context)
    , m_navigator(navigator)
{}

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
    auto *home = m_navigator.open<PracticeHomeScreen>(m_context.settings.practiceGrade(), dailyIsSolved);
    m_home = home;
    const SaveListing saves = listSaves(m_context.folder);
    home->setSaves(saves.games);
    home->setNotice((QStringList(error) + saves.problems.mid(0, problemsShown)).join(u' ').trimmed(), true);

    connect(home, &Screen::backRequested, this, [this] {
        m_task.cancel();
        emit ended();
    });
    connect(home, &PracticeHomeScreen::newRequested, this, &PracticeFlow::startNew);
    connect(home, &PracticeHomeScreen::dailyRequested, this, &PracticeFlow::startDaily);
    connect(home, &PracticeHomeScreen::resumeRequested, this, &PracticeFlow::resume);
    connect(home, &PracticeHomeScreen::typeRequested, this, [this] { showTypeIn({}, {}); });
    connect(home, &PracticeHomeScreen::pasteRequested, this,
            [this] { openText(QGuiApplication::clipboard()->text()); });
    connect(home, &PracticeHomeScreen::openRequested, this, [this, home] {
        chooseFileToOpen(*home, tr("Open a puzzle"), [this](const QString &path) { openFile(path); });
    });
    connect(home, &PracticeHomeScreen::statisticsRequested, this, [this] {
        m_task.cancel();
        connect(m_navigator.open<StatisticsScreen>(Statistics::load(m_context.folder)),
                &Screen::backRequested, this, [this] { showHome(); });
    });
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
    m_home->setNotice(tr("Reading…"), false);
    m_task.start([this, name, source](const std::stop_token &, const BackgroundTask::Post &post) {
        const auto opened = std::make_shared<ReadResult<OpenedFile>>(source().and_then(parseAnyFile));
        post([this, name, opened] {
            if (!*opened)
                m_home->setNotice(opened->error().inFile(name), true);
            else if (const auto *replay = std::get_if<Replay>(&**opened))
                emit replayOpened(*replay);
            else
                openRecords(name, std::get<PuzzleRecords>(std::move(**opened)));
        });
    });
}

void PracticeFlow::openRecords(const QString &name, PuzzleRecords records)
{
    m_sourceName = name;
    if (records.size() == 1)
        return openRecord(records.front());
    m_collection = std::make_shared<const PuzzleRecords>(std::move(records));
    showCollection(0);
}

void PracticeFlow::openPosition(const Grid &clues, const Sheet &sheet, Millis elapsed)
{
    auto file = std::make_unique<SaveFile>(m_context.folder, SaveHeader{clues, {}});
    // If this cannot be saved, the game tries again with its next move and says so.
    std::ignore = file->record({elapsed, practice::Wait{}});
    play(std::move(file), sheet);
}

void PracticeFlow::showCollection(int current)
{
    const auto *screen = m_navigator.open<CollectionScreen>(m_sourceName, m_collection, current);
    connect(screen, &Screen::backRequested, this, [this] { showHome(); });
    connect(screen, &CollectionScreen::chosen, this, [this](int index) {
        m_picked = index;
        openRecord((*m_collection)[index]);
    });
}

void PracticeFlow::openRecord(const PuzzleRecord &record)
{
    if (findPuzzleError(record.clues))
        showTypeIn(record.clues,
                   tr("The puzzle at line %1 of %2 cannot be played as it is. You can correct it here.")
                       .arg(QString::number(record.line), m_sourceName));
    else
        start({record.clues, {}}, record.progress.get());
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

void PracticeFlow::startNew(Grade grade)
{
    m_context.settings.setPracticeGrade(grade);
    m_task.start([this, grade, seed = QRandomGenerator::global()->generate64()](
                     const std::stop_token &, const BackgroundTask::Post &post) {
        post([this, clues = *generatePuzzle({grade, {}}, seed)] { start({clues, {}}); });
    });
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

void PracticeFlow::start(const SaveHeader &header, const SavedProgress *progress)
{
    Sheet sheet;
    for (const Cell cell : progress ? header.clues.emptyCells() : CellSet())
        sheet.cells[cell] = {progress->entries.at(cell), progress->marks[cell]};
    play(std::make_unique<SaveFile>(m_context.folder, header),
         !progress && m_context.settings.startWithMarks() ? withAllMarks(sheet, header.clues) : sheet);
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
    new PracticeSounds(m_context.speaker, *m_game, m_game.get());
    showGame();
}

PracticeScreen *PracticeFlow::showGame()
{
    m_game->setPaused(false);
    auto *screen = m_navigator.open<PracticeScreen>(*m_game, m_context.keys);
    connect(screen, &Screen::backRequested, this, &PracticeFlow::leaveGame);
    connect(screen, &PracticeScreen::optionsRequested, this, &PracticeFlow::showOptions);
    connect(screen, &PracticeScreen::anotherRequested, this,
            [this] { m_collection ? leaveGame() : startNew(m_game->grade()); });
    return screen;
}

void PracticeFlow::showOptions()
{
    m_task.cancel();
    m_game->setPaused(true);
    auto *screen = m_navigator.open<PracticeOptionsScreen>(*m_game, m_context.keys);
    connect(screen, &Screen::backRequested, this, &PracticeFlow::showGame);
    connect(screen, &PracticeOptionsScreen::actionChosen, this, [this](const std::function<void()> &action) {
        showGame();
        action();
    });
    connect(screen, &PracticeOptionsScreen::printRequested, this, [this, screen] {
        chooseFileToSave(*screen, tr("Print to PDF"), "sudoku.pdf",
                         [this](const QString &path) { print(path); });
    });
    connect(screen, &PracticeOptionsScreen::abandonRequested, this, [this] {
        m_game->abandon();
        leaveGame();
    });
}

void PracticeFlow::print(const QString &path)
{
    const auto saved = printPuzzles({m_game->game().clues()}).and_then([&path](const QByteArray &pdf) {
        return saveFile(path, pdf);
    });
    showGame()->showMessage(saved ? tr("Printed") : tr("Not printed"),
                            saved ? displayName(path) : saved.error());
}

void PracticeFlow::closeGame()
{
    if (m_game)
        m_game->setPaused(true);
    m_game.reset();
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
