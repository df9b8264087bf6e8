#include "app/files/puzzles/block_rows.h"
#include "app/files/puzzles/cell_text.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// The characters that a grid's cells may be.
struct Alphabet
{
    QStringView zeros;
    QStringView ones;
    QStringView blanks;

    bool holds(QStringView cell) const
    {
        return cell.isEmpty() || zeros.contains(cell) || ones.contains(cell) || blanks.contains(cell);
    }

    std::optional<Bit> bitOf(QStringView cell) const
    {
        if (cell.isEmpty() || blanks.contains(cell))
            return std::nullopt;
        return ones.contains(cell) ? Bit::One : Bit::Zero;
    }
};

constexpr Alphabet digitCharacters{u"0", u"1", u".xX*_-?"};
constexpr Alphabet airAndWater{u"xX0", u"~1", u".*_-?"};
/// A line of fewer cells than this is taken for a number or a size, such as 10x10.
constexpr int shortestRow = 4;

std::vector<QStringView> charactersOf(QStringView line)
{
    std::vector<QStringView> cells;
    for (const QStringView field : fieldsOf(line)) {
        std::ranges::copy(graphemesOf(field), std::back_inserter(cells));
    }
    return cells;
}

/// Fields of at most one cell each, as a spreadsheet or a Markdown table has them.
std::optional<std::vector<QStringView>> sheetCells(QStringView line)
{
    const auto *separator = std::ranges::find_first_of(line, QStringView(u",;\t|"));
    if (separator == line.end())
        return std::nullopt;
    if (const QStringView trimmed = line.trimmed();
        trimmed.size() > 1 && trimmed.startsWith(u'|') && trimmed.endsWith(u'|'))
        line = trimmed.sliced(1, trimmed.size() - 2);
    std::vector<QStringView> cells;
    for (const QStringView field : line.tokenize(*separator)) {
        const std::vector<QStringView> words = fieldsOf(field);
        const QStringView cell = words.empty() ? QStringView() : withoutZeroFraction(words.front());
        if (words.size() > 1 || cell.size() > 1)
            return std::nullopt;
        cells.push_back(cell);
    }
    return cells;
}

BlockRow::Kind kindOfRow(QStringView line, const std::vector<QStringView> &cells, const Alphabet &alphabet)
{
    if (isRuleOrSpacer(line))
        return BlockRow::Kind::MaybeBlank;
    const auto known = std::ranges::count_if(cells, [&](QStringView cell) { return alphabet.holds(cell); });
    const bool slip = known + 1 == std::ssize(cells) && known > shortestRow;
    const bool whole = known == std::ssize(cells) && known >= shortestRow && line.trimmed() != u"10x10";
    return whole || slip ? BlockRow::Kind::Certain : BlockRow::Kind::Unlikely;
}

BlockRows cutRows(BlockLines lines, const Alphabet &alphabet)
{
    const auto isWrittenBlank = [&](QStringView cell) {
        return !cell.isEmpty() && alphabet.blanks.contains(cell);
    };
    BlockRows rows;
    bool writesBlanks = false;
    bool inState = false;
    for (const BlockLine &line : lines) {
        const std::optional<std::vector<QStringView>> sheet = sheetCells(line.text);
        BlockRow row{{}, sheet ? *sheet : charactersOf(line.text), line.number};
        row.kind = kindOfRow(line.text, row.cells, alphabet);
        inState = inState || startsState(line);
        if (row.kind == BlockRow::Kind::Certain && !inState)
            writesBlanks = writesBlanks || std::ranges::any_of(row.cells, isWrittenBlank);
        rows.push_back(std::move(row));
    }
    // Where blanks are written out, an empty field is only indentation or a sheet's padding.
    for (BlockRow &row : rows) {
        if (writesBlanks && std::ranges::count_if(row.cells, &QStringView::size) > 0)
            std::erase(row.cells, QStringView());
    }
    return rows;
}

ReadResult<void> checkCells(const BlockRows &rows, qsizetype width, const Alphabet &alphabet)
{
    for (const BlockRow &row : rows) {
        const auto stranger =
            std::ranges::find_if_not(row.cells, [&](QStringView cell) { return alphabet.holds(cell); });
        if (stranger != row.cells.end())
            return readError(row.line, PuzzleText::tr("\"%1\" is not %2, %3 or a blank.")
                                           .arg(*stranger, alphabet.zeros.first(1), alphabet.ones.first(1)));
        if (std::ssize(row.cells) != width)
            return readError(row.line, PuzzleText::tr("This row has %n cell(s), but the grid is %1 wide.",
                                                      nullptr, static_cast<int>(row.cells.size()))
                                           .arg(width));
    }
    return {};
}

BitGrid gridOf(const BlockRows &rows, const Alphabet &alphabet)
{
    BitGrid grid;
    for (const Spot spot : spotsWithin(static_cast<int>(rows.size())))
        grid[spot] = alphabet.bitOf(rows[spot.row()].cells[spot.column()]);
    return grid;
}

} // namespace

bool isSurelyBitRow(QStringView line)
{
    const std::vector<QStringView> cells = sheetCells(line).value_or(charactersOf(line));
    const auto fits = [&cells](const Alphabet &alphabet) {
        return std::ranges::all_of(cells, [&](QStringView cell) { return alphabet.holds(cell); });
    };
    return std::ssize(cells) >= sidesOf(PuzzleKind::Binairo).smallest && !isRuleOrSpacer(line)
           && (fits(digitCharacters) || (fits(airAndWater) && line.count(u'~') < std::ssize(cells)));
}

ReadResult<Binairo> takeBinairo(BlockLines &lines, int header)
{
    return takeRows(lines, cutRows(lines, digitCharacters))
        .and_then([header](const BlockRows &rows) -> ReadResult<Binairo> {
            if (rows.empty())
                return readError(header, PuzzleText::tr("No rows of 0, 1 and dots follow this line."));
            const qsizetype side = usualWidth(rows);
            return checkCells(rows, side, digitCharacters)
                .and_then([&] { return checkSide(PuzzleKind::Binairo, QString::number(side), header); })
                .and_then([&] { return checkHeight(std::ssize(rows), side, header); })
                .map([&] { return Binairo{static_cast<int>(side), gridOf(rows, digitCharacters)}; });
        });
}

ReadResult<BitGrid> takeState(BlockLines &lines, int header, const BinaryPuzzle &puzzle)
{
    const Alphabet &alphabet = kindOf(puzzle) == PuzzleKind::Binairo ? digitCharacters : airAndWater;
    const int side = sideOf(puzzle);
    return takeRows(lines, cutRows(lines, alphabet)).and_then([&](const BlockRows &rows) {
        return checkCells(rows, side, alphabet)
            .and_then([&] { return checkHeight(std::ssize(rows), side, header); })
            .and_then([&]() -> ReadResult<BitGrid> {
                BitGrid entries = gridOf(rows, alphabet);
                const BitGrid clues = cluesOf(puzzle);
                for (const Spot spot : spotsWithin(side)) {
                    if (clues[spot] && std::exchange(entries[spot], std::nullopt) == opposite(*clues[spot]))
                        return readError(rows[spot.row()].line,
                                         PuzzleText::tr("The state differs from the clue at %1.")
                                             .arg(QString::fromStdString(spot.name())));
                }
                return entries;
            });
    });
}

} // namespace sudoduel
