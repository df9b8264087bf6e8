#include "app/cli/subcommands.h"

#include <algorithm>
#include <array>

using namespace sudoduel;

namespace {

struct Subcommand
{
    const char *name;
    const char *summary;
    ExitCode (*run)(const QStringList &);
};

constexpr std::array subcommands{
    Subcommand{"solve", QT_TRANSLATE_NOOP("cli", "Solve each puzzle of a file."), cli::solve},
    Subcommand{"generate", QT_TRANSLATE_NOOP("cli", "Make puzzles."), cli::generate},
    Subcommand{"convert", QT_TRANSLATE_NOOP("cli", "Write puzzles in another format, or as a PDF."),
               cli::convert},
    Subcommand{"grade", QT_TRANSLATE_NOOP("cli", "Say how hard each puzzle is."), cli::grade},
    Subcommand{"hint", QT_TRANSLATE_NOOP("cli", "Say which cells are easiest now, and why."), cli::hint},
    Subcommand{"steps", QT_TRANSLATE_NOOP("cli", "List the steps that solve each Sudoku."), cli::steps},
    Subcommand{"bot", QT_TRANSLATE_NOOP("cli", "Play one match over the network."), cli::bot},
    Subcommand{"replay", QT_TRANSLATE_NOOP("cli", "Print a replay's result, or its state at some time."),
               cli::replay},
    Subcommand{"discover", QT_TRANSLATE_NOOP("cli", "List the games and lobbies nearby."), cli::discover},
    Subcommand{"leaderboard", QT_TRANSLATE_NOOP("cli", "Print a lobby's ranking."), cli::leaderboard},
    Subcommand{"standings", QT_TRANSLATE_NOOP("cli", "Print the standings of a lobby's tournament."),
               cli::standings},
};

ExitCode run(QStringList arguments)
{
    arguments.first() = QCoreApplication::applicationName();
    const auto subcommand = std::ranges::find(subcommands, arguments.value(1), &Subcommand::name);
    if (subcommand != subcommands.end())
        return subcommand->run(QStringList{arguments[0] + ' ' + arguments[1]} + arguments.sliced(2));

    QString description = cli::Text::tr("SudoDuel without a window. Each command has its own --help.") + '\n';
    for (const Subcommand &known : subcommands)
        description += QString("\n  %1%2").arg(known.name, -13).arg(cli::Text::tr(known.summary));
    CommandLine line(description);
    line.addArgument("COMMAND", cli::Text::tr("One of the commands above."), true);
    if (const std::optional<ExitCode> done = line.parse(arguments.mid(0, 2)))
        return *done;
    line.complain(cli::Text::tr("There is no command \"%1\".").arg(line.argument()));
    return *line.reject();
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    nameProgram("sudoduel-cli");
    const ExitCode code = run(QCoreApplication::arguments());
    return static_cast<int>(flushOutput() ? code : ExitCode::Failure);
}
