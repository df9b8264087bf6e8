#include "app/desktop/context.h"
#include "app/desktop/flows/connect_flow.h"
#include "app/desktop/look/chalk_style.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/main_window.h"
#include "app/files/replay_file.h"
#include "app/files/text_file.h"

#include <QApplication>

using namespace sudoduel;

namespace {

struct Launch
{
    NetworkOptions network;
    PlayOptions play;
    std::optional<Replay> replay;
};

/// Runs without a display, so that --help and mistakes are answered anywhere.
tl::expected<Launch, ExitCode> readLaunch(int argc, char **argv)
{
    const QCoreApplication console(argc, argv);
    nameProgram("sudoduel");
    CommandLine line(CommandLine::tr("Two players race on one Sudoku."));
    line.addArgument("FILE", CommandLine::tr("A replay to open."), false);
    PlayOptions::addTo(line);
    NetworkOptions::addTo(line);
    if (const std::optional<ExitCode> done =
            line.parse(QStringList{"sudoduel"} + QCoreApplication::arguments().mid(1)))
        return tl::unexpected(*done);

    Launch launch{NetworkOptions::from(line), PlayOptions::from(line)};
    if (!line.argument().isEmpty() && (launch.play.host || launch.play.join || launch.play.lobby))
        line.complain(CommandLine::tr(
            "FILE cannot be used with --host, --join or --lobby. To host on a puzzle, give --puzzle."));
    if (const std::optional<ExitCode> rejected = line.reject())
        return tl::unexpected(*rejected);
    if (!line.argument().isEmpty()) {
        const ReadResult<Replay> replay = readReplayFile(line.argument());
        if (!replay)
            return tl::unexpected(printError(replay.error().inFile(displayName(line.argument()))));
        launch.replay = *replay;
    }
    return launch;
}

void start(MainWindow &window, const Launch &launch)
{
    if (launch.replay) {
        window.showReplay(*launch.replay);
    } else if (launch.play.host) {
        window.startConnecting().host(launch.play.ports, {.puzzle = launch.play.puzzle});
    } else if (launch.play.join) {
        window.startConnecting().join(*launch.play.join, launch.network.password);
    } else if (launch.play.lobby) {
        ConnectFlow &flow = window.startConnecting();
        flow.lobby().connectTo(*launch.play.lobby, launch.network.password);
        flow.showConnect();
    } else {
        window.showMenu();
    }
}

} // namespace

int main(int argc, char **argv)
{
    const tl::expected<Launch, ExitCode> launch = readLaunch(argc, argv);
    if (!launch)
        return static_cast<int>(launch.error());

    // Our options are not Qt's: on X11 it would take --name as the window's class.
    int programNameOnly = 1;
    const QApplication application(programNameOnly, argv);
    applyChalkStyle();
    QApplication::setWindowIcon(applicationIcon());

    Context context(systemClock(), launch->network, launch->play.name);
    MainWindow window(context);
    start(window, *launch);
    window.show();
    return QApplication::exec();
}
