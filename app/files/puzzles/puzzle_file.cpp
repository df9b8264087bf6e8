#include "app/files/puzzles/puzzle_file.h"

#include "app/files/puzzles/binary_readers.h"
#include "app/files/text/replay_mark.h"
#include "app/files/text/text_file.h"

namespace sudoduel {
namespace {

/// Names the header that would make a puzzle of the text, if one would.
std::optional<QString> missingHeader(const QString &text)
{
    for (const char *header : {"binairo", "aquarium"}) {
        if (text.size() <= longestLine && parseBinaryPuzzles(header + ('\n' + text)))
            return header;
    }
    return std::nullopt;
}

ReadResult<PuzzleRecords> parseByContent(const QString &text)
{
    if (looksLikeReplay(text))
        return readError(1, PuzzleText::tr("This is a replay, not a puzzle."));
    if (text.startsWith("PK\x03\x04") || text.startsWith("%PDF")
        || QStringView(text).left(512).contains(u'\0'))
        return readError(0,
                         PuzzleText::tr("This is not a text file. Save or copy the puzzle as text or CSV."));
    const QStringView content = QStringView(text).trimmed();
    if (content.startsWith(u'<'))
        return parseXmlPuzzles(text);
    if (content.startsWith(u'{') && content.contains(u"\"cells\""))
        return parseGnomeSave(text);
    if (const std::optional<BinaryStart> start = findBinaryStart(text))
        return readError(start->line,
                         start->kind == PuzzleKind::Binairo
                             ? PuzzleText::tr("This is a Binairo, but a Sudoku is needed here.")
                             : PuzzleText::tr("This is an Aquarium, but a Sudoku is needed here."));
    ReadResult<PuzzleRecords> records = parseTextPuzzles(text);
    if (const std::optional<QString> header =
            records && !records->empty() ? std::nullopt : missingHeader(text))
        return readError(
            0,
            PuzzleText::tr("This grid is not a Sudoku. Put \"%1\" alone on a line above it.").arg(*header));
    return records;
}

} // namespace

ReadResult<PuzzleRecords> parsePuzzles(const QString &text)
{
    ReadResult<PuzzleRecords> records = parseByContent(text);
    if (records && records->empty())
        return readError(
            0, PuzzleText::tr("No Sudoku was found. Give 81 cells on one line, or nine rows of nine."));
    return records;
}

ReadResult<PuzzleRecords> readPuzzleFile(const QString &path)
{
    return readTextFile(path).and_then(parsePuzzles);
}

std::optional<QString> explainUnplayable(const Grid &clues, Mode mode)
{
    if (const std::optional<Clash> clash = clues.firstClash()) {
        return PuzzleText::tr("The clues clash: %1 and %2 are both %3.")
            .arg(QString::fromStdString(clash->first.name()), QString::fromStdString(clash->second.name()))
            .arg(clues.at(clash->first)->value());
    }
    const std::optional<SetupError> error = findPuzzleError(clues, mode);
    return error ? std::optional(describe(*error)) : std::nullopt;
}

ReadResult<Grid> readPlayablePuzzle(const QString &path, Mode mode)
{
    return readPuzzleFile(path).and_then([mode](const PuzzleRecords &records) -> ReadResult<Grid> {
        if (const std::optional<QString> reason = explainUnplayable(records.front().clues, mode))
            return readError(records.front().line, *reason);
        return records.front().clues;
    });
}

QString describe(SetupError error)
{
    switch (error) {
    case SetupError::WrongSeats:
        return PuzzleText::tr("The seats do not make up the teams of this mode.");
    case SetupError::BadTimeLimit:
        return PuzzleText::tr("The time limit must be more than 0 and at most 24 hours.");
    case SetupError::MissingPuzzle:
        return PuzzleText::tr("A seat's puzzle is not in the list of puzzles.");
    case SetupError::SeveralGrids:
        return PuzzleText::tr("In this mode every seat has the same puzzle.");
    case SetupError::NoSolution:
        return PuzzleText::tr("The puzzle has no solution. Check it for a mistyped clue.");
    case SetupError::SeveralSolutions:
        return PuzzleText::tr("The puzzle has more than one solution. Check it for a missing clue.");
    case SetupError::NothingToFill:
        return PuzzleText::tr("The puzzle is already solved.");
    }
    return {};
}

} // namespace sudoduel
