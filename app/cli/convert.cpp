#include "app/cli/puzzle_input.h"
#include "app/files/puzzles/puzzle_writer.h"

#include <QProcess>
#include <QStandardPaths>

namespace sudoduel::cli {
namespace {

/// Qt's PDF writer needs Qt GUI, which this program does not load; the game prints for it.
ExitCode printThroughGame(const QByteArray &puzzles)
{
    const QString game = QStandardPaths::findExecutable("sudoduel", {QCoreApplication::applicationDirPath()});
    QProcess printer;
    printer.setProcessChannelMode(QProcess::ForwardedChannels);
    printer.start(game.isEmpty() ? "sudoduel" : game, {"-", "--pdf", "-"});
    printer.write(puzzles);
    printer.closeWriteChannel();
    if (!printer.waitForFinished(-1) || printer.exitStatus() != QProcess::NormalExit)
        return printError(Text::tr("A PDF is made by the sudoduel program, which could not be run: %1.")
                              .arg(printer.errorString()),
                          ExitCode::Failure);
    return static_cast<ExitCode>(printer.exitCode());
}

template <typename Record>
ExitCode printConverted(const CommandLine &line, const std::vector<Record> &records, const QByteArray &text)
{
    for (const Record &record : records)
        explainClash(line, record);
    printResult(text);
    return ExitCode::Success;
}

/// No `format` means a PDF.
ExitCode convertAll(const CommandLine &line, const PuzzleRecords &records, std::optional<PuzzleFormat> format)
{
    if (!format)
        return printThroughGame(formatPuzzles(records, PuzzleFormat::Line));
    return printConverted(line, records, formatPuzzles(records, *format));
}

ExitCode convertAll(const CommandLine &line, const BinaryRecords &records, std::optional<PuzzleFormat> format)
{
    const std::optional<QByteArray> text = formatBinaryPuzzles(records, format.value_or(PuzzleFormat::Grid));
    if (text)
        return format ? printConverted(line, records, *text) : printThroughGame(*text);
    const bool anyAquarium = std::ranges::any_of(
        records, [](const BinaryRecord &record) { return kindOf(record.puzzle) == PuzzleKind::Aquarium; });
    const QString refusal =
        anyAquarium ? Text::tr("The format \"%1\" cannot hold an Aquarium. Choose grid, csv or pdf.")
                    : Text::tr("The format \"%1\" cannot hold a Binairo. Choose line, grid, csv or pdf.");
    return printError(refusal.arg(line.text("to")));
}

} // namespace

ExitCode convert(const QStringList &arguments)
{
    CommandLine line(
        Text::tr("Prints the same puzzles in another format. Of a saved game, only the clues are kept."));
    addPuzzleArgument(line);
    line.addOption("to", "FORMAT",
                   Text::tr("grid, csv or pdf; line for a Sudoku, or for a Binairo as an Unruly id; sdk or "
                            "opensudoku for a Sudoku."));
    if (const std::optional<ExitCode> done = line.parse(arguments))
        return *done;
    const std::optional<PuzzleFormat> format = puzzleFormatFromId(line.text("to").toStdString());
    if (!format && line.text("to") != "pdf")
        line.complain(Text::tr("--to must be line, grid, csv, sdk, opensudoku or pdf."));
    if (const std::optional<ExitCode> rejected = line.reject())
        return *rejected;
    const std::optional<Puzzles> puzzles = readPuzzleArgument(line);
    if (!puzzles)
        return ExitCode::BadInput;
    return std::visit([&](const auto &records) { return convertAll(line, records, format); }, *puzzles);
}

} // namespace sudoduel::cli
