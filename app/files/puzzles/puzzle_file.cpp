#include "app/files/puzzles/puzzle_file.h"

#include "app/files/puzzles/binary_readers.h"
#include "app/files/puzzles/line_shape.h"
#include "app/files/puzzles/plain_line.h"
#include "app/files/text/replay_mark.h"
#include "app/files/text/text_file.h"

#include <QRegularExpression>

namespace sudoduel {
namespace {

/// The kind whose header would make a puzzle of the text, if one would.
std::optional<PuzzleKind> headlessKindOf(const QString &text)
{
    for (const PuzzleKind kind : {PuzzleKind::Binairo, PuzzleKind::Aquarium}) {
        const char *header = kind == PuzzleKind::Binairo ? "binairo\n" : "aquarium\n";
        if (text.size() <= longestLine && parseBinaryPuzzles(header + text))
            return kind;
    }
    return std::nullopt;
}

/// Refuses a text for a square of another size, in rows or on one line, that takes in line `blamed`, if not
/// 0.
ReadResult<void> checkSize(const QString &text, int blamed)
{
    constexpr std::array<qsizetype, 7> sides{4, 6, 8, 10, 12, 16, 25};
    qsizetype side = 0;
    qsizetype rows = 0;
    int first = 0;
    int number = 0;
    const QString start = text.left(longestLine) + "\nthe end of it";
    for (const QStringView written : QStringView(start).tokenize(u'\n')) {
        ++number;
        const QString line = plainLine(written).value_or(QString());
        if (consistsOf(line, u"-=+|: "))
            continue;
        const qsizetype width = std::ranges::any_of(line, isCell) || line.contains(u',') ? widthOf(line) : 0;
        if (width == side) {
            ++rows;
            continue;
        }
        const auto *found = std::ranges::find_if(sides, [&](qsizetype each) {
            return side == each ? rows % each == 0
                                : side == each * each && each != 8 && each != 10 && rows % side != 0;
        });
        if (found != sides.end() && (blamed == 0 || (blamed >= first && blamed < number)))
            return refuseVariant(first, PuzzleText::tr("a %1×%1 Sudoku").arg(*found));
        side = width;
        rows = 1;
        first = number;
    }
    return {};
}

tl::unexpected<ReadError> refuseNonText()
{
    return readError(0, PuzzleText::tr("This is not a text file. Save or copy the puzzle as text or CSV."));
}

ReadResult<PuzzleRecords> parseByContent(const QString &text)
{
    if (looksLikeReplay(text))
        return readError(1, PuzzleText::tr("This is a replay, not a puzzle."));
    if (text.startsWith("PK\x03\x04") || text.startsWith("%PDF")
        || QStringView(text).left(512).contains(QString(2, u'\0')))
        return refuseNonText();
    const QStringView content = QStringView(text).trimmed();
    static const QRegularExpression tag(R"(\A<(?:[?!]|[A-Za-z][\w-]*(?:[\s>/]|\z)))");
    if (content.left(longestLine).contains(tag))
        return parseXmlPuzzles(text);
    if (content.startsWith(u'{') && content.contains(u"\"cells\"") && content.contains(u"\"position\""))
        return parseGnomeSave(text);
    if (const std::optional<BinaryStart> start = findBinaryStart(text))
        return readError(start->line,
                         start->kind == PuzzleKind::Binairo
                             ? PuzzleText::tr("This is a Binairo, but a Sudoku is needed here.")
                             : PuzzleText::tr("This is an Aquarium, but a Sudoku is needed here."));
    if (const std::optional<PuzzleKind> kind = headlessKindOf(text))
        return refuseHeadless(0, *kind);
    ReadResult<PuzzleRecords> records = parseTextPuzzles(text);
    if (records && !records->empty())
        return records;
    if (QStringView(text).left(512).contains(u'\0'))
        return refuseNonText();
    return checkSize(text, records ? 0 : records.error().line).and_then([&records] { return records; });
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
    case SetupError::BadPace:
        return PuzzleText::tr("A pace must be from %1 to %2 seconds a cell.")
            .arg(fastestPace / 1s)
            .arg(slowestPace / 1s);
    }
    return {};
}

} // namespace sudoduel
