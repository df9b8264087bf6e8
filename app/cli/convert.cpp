#include "app/cli/puzzle_input.h"
#include "app/files/puzzle_writer.h"

#include <QProcess>
#include <QStandardPaths>

namespace sudoduel::cli {
namespace {

/// Qt's PDF writer needs Qt GUI, which this program does not load; the game prints for it.
ExitCode printThroughGame(const PuzzleRecords &records)
{
    const QString game = QStandardPaths::findExecutable("sudoduel", {QCoreApplication::applicationDirPath()});
    QProcess printer;
    printer.setProcessChannelMode(QProcess::ForwardedChannels);
    printer.start(game.isEmpty() ? "sudoduel" : game, {"-", "--pdf", "-"});
    printer.write(formatPuzzles(records, PuzzleFormat::Line));
    printer.closeWriteChannel();
    if (!printer.waitForFinished(-1) || printer.exitStatus() != QProcess::NormalExit)
        return printError(Text::tr("A PDF is made by the sudoduel program, which could not be run: %1.")
                              .arg(printer.errorString()),
                          ExitCode::Failure);
    return static_cast<ExitCode>(printer.exitCode());
}

} // namespace

ExitCode convert(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Prints the same puzzles in another format. Of a saved game, only the clues are kept."));
    addPuzzleArgument(line);
    line.addOption("to", "FORMAT", Text::tr("line, grid, csv, sdk, opensudoku or pdf."));
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const std::optional<PuzzleFormat> format = puzzleFormatFromId(line.text("to").toStdString());
    if (!format && line.text("to") != "pdf")
        line.complain(Text::tr("--to must be line, grid, csv, sdk, opensudoku or pdf."));
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;
    const std::optional<PuzzleRecords> records = readPuzzleArgument(line);
    if (!records)
        return ExitCode::BadInput;

    if (!format)
        return printThroughGame(*records);
    for (const PuzzleRecord &record : *records) {
        if (record.clues.firstClash())
            explainPuzzle(line, record, *explainUnplayable(record.clues));
    }
    printResult(formatPuzzles(*records, *format));
    return ExitCode::Success;
}

} // namespace sudoduel::cli
