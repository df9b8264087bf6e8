#include "app/files/puzzles/binary_readers.h"
#include "app/files/puzzles/cell_text.h"

#include <QRegularExpression>

namespace sudoduel {
namespace {

/// The cells that "z" passes over, without placing anything.
constexpr int longestSkip = 25;

/// Solo's ids look alike, but their numbers are the sides of a box, and their cells are digits.
bool isUnruly(const QRegularExpressionMatch &id)
{
    static const QRegularExpression letters(R"(\A[a-z]*+[A-Z][A-Za-z]*+\z)");
    const double shorter = std::min(id.captured("width").toDouble(), id.captured("height").toDouble());
    return shorter >= sidesOf(PuzzleKind::Binairo).smallest || !id.captured("unique").isEmpty()
           || id.captured("cells").contains(letters);
}

std::vector<QRegularExpressionMatch> idsIn(const QString &line)
{
    // A link writes the marks as %3A and %23.
    static const QRegularExpression id(R"((?<!\w)(?<width>\d++)x(?<height>\d++)(?<unique>u?)(?:d[a-z])?)"
                                       R"((?:(?::|%3[Aa])(?<cells>[A-Za-z][^\s,;|"'`<>)\]]*+)|(?:#|%23)\d))");
    std::vector<QRegularExpressionMatch> ids;
    for (const QRegularExpressionMatch &match : id.globalMatch(line)) {
        if (isUnruly(match))
            ids.push_back(match);
    }
    return ids;
}

ReadResult<BitGrid> cluesIn(QStringView cells, int side, int number)
{
    BitGrid clues;
    int position = 0;
    for (const QChar &letter : cells) {
        const int skip = letter.toLower().unicode() - u'a';
        if (skip < 0 || skip > longestSkip)
            return readError(number, PuzzleText::tr("\"%1\" has no meaning in an Unruly id.")
                                         .arg(graphemesOf({&letter, cells.end()}).front()));
        position += skip;
        if (skip == longestSkip)
            continue;
        if (position < side * side)
            clues[Spot(position / side, position % side)] = letter.isUpper() ? Bit::One : Bit::Zero;
        ++position;
    }
    // The last letter places its value just beyond the grid.
    if (position != side * side + 1)
        return readError(
            number,
            PuzzleText::tr("This id has %n cell(s), not %1.", nullptr, position - 1).arg(side * side));
    return clues;
}

ReadResult<Binairo> binairoOf(const QRegularExpressionMatch &id, int number)
{
    if (id.captured("width") != id.captured("height"))
        return readError(number, PuzzleText::tr("This Unruly puzzle is %1×%2, but a Binairo must be square.")
                                     .arg(excerptOf(id.captured("width")), excerptOf(id.captured("height"))));
    QString cells = id.captured("cells");
    if (cells.isEmpty())
        return readError(
            number, PuzzleText::tr("This is Unruly's random seed. Copy the game's specific id instead."));
    if (cells.endsWith(u'.'))
        cells.chop(1);
    const int side = id.captured("width").toInt();
    return checkSide(PuzzleKind::Binairo, id.captured("width"), number)
        .and_then([&] { return cluesIn(cells, side, number); })
        .map([&](const BitGrid &clues) { return Binairo{side, clues, !id.captured("unique").isEmpty()}; });
}

} // namespace

bool holdsUnrulyId(const QString &line)
{
    return line.contains(u'x') && !idsIn(line).empty();
}

ReadResult<BinaryRecords> parseUnrulyIds(const QString &line, int number)
{
    BinaryRecords records;
    for (const QRegularExpressionMatch &id : idsIn(line)) {
        const ReadResult<Binairo> binairo = binairoOf(id, number);
        if (!binairo)
            return tl::unexpected(binairo.error());
        records.push_back({*binairo, number, {}});
    }
    return records;
}

} // namespace sudoduel
