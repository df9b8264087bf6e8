#include "app/files/puzzles/cell_text.h"

#include <QRegularExpression>

namespace sudoduel {
namespace {

std::optional<QString> variantNamedBy(const QString &parameters)
{
    static const QRegularExpression form(R"(\A(\d+)(?:x(\d+))?(.*)\z)");
    const QRegularExpressionMatch match = form.match(parameters);
    // A difficulty or a symmetry changes how a puzzle was made, not its rules.
    const QString flags = match.captured(3).remove(QRegularExpression("d[a-z]|[rm]d?\\d"));
    if (flags.contains(u'k'))
        return PuzzleText::tr("a Killer Sudoku");
    if (flags.contains(u'j'))
        return PuzzleText::tr("a Jigsaw Sudoku");
    if (flags.contains(u'x'))
        return PuzzleText::tr("a diagonal Sudoku (Sudoku X)");
    if (match.captured(1) != "3" || match.captured(2) != "3")
        return PuzzleText::tr("a Sudoku with %1×%2 boxes").arg(match.captured(1), match.captured(2));
    return std::nullopt;
}

ReadResult<Grid> cluesOfSoloId(const QRegularExpressionMatch &match, int number)
{
    if (const std::optional<QString> variant = variantNamedBy(match.captured(1)))
        return refuseVariant(number, *variant);
    if (match.captured(2) == "#")
        return readError(number,
                         PuzzleText::tr("This is Solo's random seed. Copy the game's specific id instead."));

    Grid clues;
    int position = 0;
    for (const QChar character : match.capturedView(3)) {
        if (const std::optional<Digit> digit = Digit::checked(character.digitValue())) {
            if (position < Cell::count)
                clues.set(Cell::fromIndex(position), *digit);
            ++position;
        } else if (character >= u'a' && character <= u'z') {
            position += character.unicode() - u'a' + 1;
        } else if (character != u'_' && character != u',') {
            return readError(number, PuzzleText::tr("\"%1\" has no meaning in a Solo id.").arg(character));
        }
    }
    if (position != Cell::count)
        return readError(number, describeCellCount(position));
    return clues;
}

} // namespace

ReadResult<PuzzleRecords> parseSoloIds(const QString &line, int number)
{
    static const QRegularExpression id(
        R"((?<!\w)(\d{1,2}(?:x\d{1,2}|j)[a-z0-9]{0,8})([:#])((?=[\w,]*[a-z_])[\w,]+|\d{1,30}\b))");
    PuzzleRecords records;
    for (const QRegularExpressionMatch &match : id.globalMatch(line)) {
        const ReadResult<Grid> clues = cluesOfSoloId(match, number);
        if (!clues)
            return tl::unexpected(clues.error());
        records.push_back({*clues, number, nullptr});
    }
    return records;
}

} // namespace sudoduel
