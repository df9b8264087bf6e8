#include "app/common/output_file.h"
#include "app/common/play_options.h"
#include "app/desktop/kit/context.h"
#include "app/desktop/kit/look/carried_fonts.h"
#include "app/desktop/kit/look/icons.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/printing.h"
#include "app/desktop/shell/main_window.h"
#include "app/files/any_file.h"
#include "app/files/text/text_file.h"

#include <QApplication>
#include <QFontDatabase>

#include <thread>

using namespace sudoduel;

namespace {

struct Launch
{
    NetworkOptions network;
    PlayOptions play;
    QString fileName;
    std::optional<OpenedFile> file;
    /// Where to print the file instead of opening it; "-" for standard output.
    QString pdf;
};

/// Runs without a display, so that --help and mistakes are answered anywhere.
tl::expected<Launch, ExitCode> readLaunch(int argc, char **argv)
{
    const QCoreApplication console(argc, argv);
    nameProgram("sudoduel");
    CommandLine line(CommandLine::tr("Two players race on one Sudoku."));
    line.addArgument("FILE", CommandLine::tr("Puzzles to practise on, or a replay; - for standard input."),
                     false);
    line.addOption(
        "pdf", "OUT",
        CommandLine::tr("Print the puzzles of FILE to a PDF, with no window; - for standard output."));
    PlayOptions::addTo(line);
    NetworkOptions::addTo(line);
    if (const std::optional<ExitCode> done =
            line.parse(QStringList{"sudoduel"} + QCoreApplication::arguments().mid(1)))
        return tl::unexpected(*done);

    Launch launch{NetworkOptions::from(line), PlayOptions::from(line)};
    if (!line.argument().isEmpty() && (launch.play.host || launch.play.join || launch.play.lobby))
        line.complain(CommandLine::tr(
            "FILE cannot be used with --host, --join or --lobby. To host on a puzzle, give --puzzle."));
    if (line.has("pdf") && (line.argument().isEmpty() || line.text("pdf").isEmpty()))
        line.complain(CommandLine::tr("--pdf needs a file to write, and a FILE of puzzles."));
    if (const std::optional<ExitCode> rejected = line.reject())
        return tl::unexpected(*rejected);
    if (!line.argument().isEmpty()) {
        const ReadResult<QString> text = readTextFile(line.argument());
        ReadResult<OpenedFile> file = text.and_then(parseAnyFile);
        if (file && line.has("pdf") && std::holds_alternative<Replay>(*file))
            file = tl::unexpected(text.and_then(parsePuzzles).error());
        if (!file)
            return tl::unexpected(printError(file.error().inFile(displayName(line.argument()))));
        launch.fileName = displayName(QFileInfo(line.argument()).fileName());
        launch.file = *std::move(file);
        launch.pdf = line.text("pdf");
    }
    return launch;
}

ExitCode print(const Launch &launch)
{
    const auto *sudokus = std::get_if<PuzzleRecords>(&*launch.file);
    const Collection collection(sudokus ? Collection::Records(*sudokus)
                                        : std::get<BinaryRecords>(*launch.file));
    // One more than fit is enough to be told so.
    std::vector<Puzzle> puzzles;
    for (int index = 0; index < std::min(collection.size(), mostPrintedPuzzles + 1); ++index)
        puzzles.push_back(collection.puzzleAt(index));
    const auto pdf = printPuzzles(puzzles);
    if (!pdf)
        return printError(pdf.error());
    return writeOutput(launch.pdf, *pdf);
}

void start(MainWindow &window, Launch &launch)
{
    if (launch.file && std::holds_alternative<Replay>(*launch.file)) {
        window.showReplay(std::get<Replay>(*launch.file));
    } else if (launch.file) {
        window.startPractice().open(launch.fileName, *std::move(launch.file));
    } else if (launch.play.host) {
        RoomSettings terms = usualTerms();
        terms.puzzle = launch.play.puzzle;
        window.startConnecting().host(launch.play.ports, terms);
    } else if (launch.play.join) {
        window.startConnecting().join(*launch.play.join, launch.network.password);
    } else if (launch.play.lobby) {
        ConnectFlow &flow = window.startConnecting();
        flow.lobby().connectTo(*launch.play.lobby, launch.network.password);
        flow.showConnect();
    } else {
        window.welcome();
    }
}

} // namespace

int main(int argc, char **argv)
{
    tl::expected<Launch, ExitCode> launch = readLaunch(argc, argv);
    if (!launch)
        return static_cast<int>(launch.error());

#ifdef Q_OS_WIN
    // Otherwise AltGr is Ctrl and Alt together.
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "windows:altgr");
#else
    if (!launch->pdf.isEmpty())
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // Our options are not Qt's: on X11 it would take --name as the window's class.
    int programNameOnly = 1;
    const QApplication application(programNameOnly, argv);
    loadCarriedFonts();
    if (!launch->pdf.isEmpty())
        return static_cast<int>(print(*launch));

    // The first layout needs the list of the system's fonts, which can be made while the window is built.
    const std::jthread fontLister([] { QFontDatabase::families(); });
    QApplication::setDesktopFileName("sudoduel");
    QApplication::setWindowIcon(applicationIcon());

    Context context(systemClock(), launch->network, launch->play.name);
    MainWindow window(context);
    const bool goesElsewhere = launch->file || launch->play.host || launch->play.join || launch->play.lobby;
    if (!window.resume(goesElsewhere))
        start(window, *launch);
    window.show();
    window.devices().openSoon();
    window.people().startSoon();
    return QApplication::exec();
}
