#include "app/files/puzzles/block_rows.h"
#include "app/files/puzzles/cell_text.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// A line of fewer fields than this is taken for a title.
constexpr int shortestTankRow = 4;
/// Longer fields than this are more likely to be words than labels.
constexpr int longestUsualLabel = 3;

bool isNumber(QStringView field)
{
    return std::ranges::all_of(withoutZeroFraction(field),
                               [](QChar character) { return character.isDigit(); });
}

bool isShort(QStringView field)
{
    return field.size() <= longestUsualLabel;
}

BlockRow cutRow(const BlockLine &line)
{
    BlockRow row{BlockRow::Kind::Unlikely, fieldsOf(line.text), line.number};
    std::vector<QStringView> &cells = row.cells;
    if (isRuleOrSpacer(line.text))
        return {BlockRow::Kind::MaybeBlank, {}, line.number};
    // The corner above the rows' totals may hold a filler.
    if (cells.front().size() == 1 && QStringView(u".-_*+\\/").contains(cells.front()))
        cells.erase(cells.begin());
    // Labels of one character may run together.
    if (cells.size() == 2 && isNumber(cells.front()) && cells.back().size() >= shortestTankRow) {
        const QStringView labels = cells.back();
        cells.pop_back();
        std::ranges::copy(graphemesOf(labels), std::back_inserter(cells));
    }
    if (std::ssize(cells) >= shortestTankRow
        && (isNumber(cells[0]) || (isNumber(cells[1]) && isNumber(cells[2]))))
        row.kind = BlockRow::Kind::Certain;
    return row;
}

ReadResult<std::uint8_t> totalIn(QStringView field, int side, int line)
{
    if (!isNumber(field))
        return readError(line,
                         PuzzleText::tr("\"%1\" stands where a total should be.").arg(excerptOf(field)));
    bool fits = false;
    const int total = withoutZeroFraction(field).toInt(&fits);
    if (!fits || total > side)
        return readError(line,
                         PuzzleText::tr("The total %1 is larger than the side of the grid, which is %2.")
                             .arg(excerptOf(field), QString::number(side)));
    return static_cast<std::uint8_t>(total);
}

/// `rows` starts with the columns' totals.
ReadResult<void> checkShape(const BlockRows &rows, qsizetype side, int header)
{
    for (const BlockRow &row : std::span(rows).subspan(1)) {
        if (!row.cells.empty() && !isNumber(row.cells.front()))
            return readError(
                row.line,
                PuzzleText::tr("\"%1\" stands where a total should be.").arg(excerptOf(row.cells.front())));
        if (std::ssize(row.cells) != side + 1)
            return readError(
                row.line,
                PuzzleText::tr("This row has %n tank label(s) after its total, but the grid is %1 wide.",
                               nullptr, static_cast<int>(row.cells.size()) - 1)
                    .arg(side));
    }
    const BlockRow &totals = rows.front();
    if (!std::ranges::all_of(totals.cells, isNumber) && std::ssize(totals.cells) != side)
        return readError(totals.line, PuzzleText::tr("The columns' totals must come before the first row."));
    if (std::ssize(totals.cells) != side)
        return readError(totals.line,
                         PuzzleText::tr("This line has %n column total(s), but the grid is %1 wide.", nullptr,
                                        static_cast<int>(totals.cells.size()))
                             .arg(side));
    return checkSide(PuzzleKind::Aquarium, QString::number(side), header).and_then([&] {
        return checkHeight(std::ssize(rows) - 1, side, header);
    });
}

ReadResult<void> readTotals(const BlockRows &rows, Aquarium &aquarium)
{
    std::array<int, 2> sums{};
    for (const Line::Kind kind : {Line::Kind::Column, Line::Kind::Row}) {
        for (int number = 0; number < aquarium.side; ++number) {
            const BlockRow &row = rows[kind == Line::Kind::Row ? number + 1 : 0];
            const ReadResult<std::uint8_t> total =
                totalIn(row.cells[kind == Line::Kind::Row ? 0 : number], aquarium.side, row.line);
            if (!total)
                return tl::unexpected(total.error());
            aquarium.totals[indexOf(kind)][number] = *total;
            sums[indexOf(kind)] += *total;
        }
    }
    if (sums[0] != sums[1])
        return readError(rows.front().line,
                         PuzzleText::tr("The totals disagree: the rows add up to %1, and the columns to %2.")
                             .arg(sums[indexOf(Line::Kind::Row)])
                             .arg(sums[indexOf(Line::Kind::Column)]));
    return {};
}

void flood(const Aquarium &aquarium, Spot from, SpotSet &reached)
{
    reached.insert(from);
    for (const auto &[down, right] : {std::pair(0, 1), {1, 0}, {0, -1}, {-1, 0}}) {
        const int row = from.row() + down;
        const int column = from.column() + right;
        if (std::min(row, column) < 0 || std::max(row, column) >= aquarium.side)
            continue;
        if (const Spot next(row, column);
            !reached.contains(next) && aquarium.tanks[next] == aquarium.tanks[from])
            flood(aquarium, next, reached);
    }
}

ReadResult<void> readTanks(const BlockRows &rows, Aquarium &aquarium)
{
    const auto labelAt = [&rows](Spot spot) { return rows[spot.row() + 1].cells[spot.column() + 1]; };
    const std::vector<Spot> spots = spotsWithin(aquarium.side);
    std::vector<Spot> firsts;
    for (const Spot spot : spots) {
        const auto tank = std::ranges::find(firsts, labelAt(spot), labelAt) - firsts.begin();
        aquarium.tanks[spot] = static_cast<std::uint8_t>(tank);
        if (tank == std::ssize(firsts))
            firsts.push_back(spot);
    }
    SpotSet reached;
    for (const Spot first : firsts)
        flood(aquarium, first, reached);
    for (const Spot spot : spots) {
        if (!reached.contains(spot))
            return readError(rows[spot.row() + 1].line,
                             PuzzleText::tr("Tank \"%1\" is in two pieces: %2 is not joined to %3.")
                                 .arg(excerptOf(labelAt(spot)), QString::fromStdString(spot.name()),
                                      QString::fromStdString(firsts[aquarium.tanks[spot]].name())));
    }
    return {};
}

} // namespace

bool isSurelyTankRow(QStringView line)
{
    const std::vector<QStringView> fields = fieldsOf(line);
    return std::ssize(fields) >= sidesOf(PuzzleKind::Aquarium).smallest && isNumber(fields.front())
           && std::ranges::all_of(fields, isShort);
}

ReadResult<Aquarium> takeAquarium(BlockLines &lines, int header)
{
    BlockRows cut;
    std::ranges::transform(lines, std::back_inserter(cut), cutRow);
    return takeRows(lines, cut).and_then([header](const BlockRows &rows) -> ReadResult<Aquarium> {
        if (rows.size() < 2)
            return readError(header,
                             PuzzleText::tr("The columns' totals must follow this line, and then each "
                                            "row's total and tank labels."));
        const qsizetype width = usualWidth({rows.begin() + 1, rows.end()});
        Aquarium aquarium{static_cast<int>(width > 0 ? width - 1 : std::ssize(rows.front().cells))};
        return checkShape(rows, aquarium.side, header)
            .and_then([&] { return readTotals(rows, aquarium); })
            .and_then([&] { return readTanks(rows, aquarium); })
            .map([&] { return aquarium; });
    });
}

} // namespace sudoduel
