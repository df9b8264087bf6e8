#include "app/files/puzzles/row_run.h"

#include <algorithm>
#include <span>

namespace sudoduel {
namespace {

using Rows = std::vector<TextRow>;
using enum TextRow::Kind;

bool hasContent(const TextRow &row)
{
    return row.kind == Certain || row.kind == Lone;
}

Rows without(Rows rows, TextRow::Kind kind)
{
    std::erase_if(rows, [kind](const TextRow &row) { return row.kind == kind; });
    return rows;
}

bool isColumnHeader(const TextRow &row)
{
    int next = 1;
    for (const CellText &cell : row.cells) {
        if (cell.digit && cell.digit->value() != next++)
            return false;
    }
    return next == 10;
}

bool emptyLinesPartGrids(const Rows &rows)
{
    int count = 0;
    for (const TextRow &row : rows) {
        if (row.kind == Empty && count % 9 != 0)
            return false;
        count += row.kind == Empty ? 0 : 1;
    }
    return count % 9 == 0;
}

/// Grids of nine rows with one spacer after each, whatever blank rows they have themselves.
std::optional<Rows> withoutEveryTenth(const Rows &rows)
{
    Rows kept;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (index % 10 != 9)
            kept.push_back(rows[index]);
        else if (hasContent(rows[index]))
            return std::nullopt;
    }
    return kept.size() > 9 && kept.size() % 9 == 0 ? std::optional(kept) : std::nullopt;
}

/// The one window of nine rows that holds all the content, if there is just one.
std::optional<Rows> onlyWindow(const Rows &rows)
{
    const auto first = std::ranges::find_if(rows, hasContent) - rows.begin();
    const auto end = rows.rend() - std::find_if(rows.rbegin(), rows.rend(), hasContent);
    const auto earliest = std::max<std::ptrdiff_t>(0, end - 9);
    if (earliest != std::min(first, std::ssize(rows) - 9))
        return std::nullopt;
    return Rows(rows.begin() + earliest, rows.begin() + earliest + 9);
}

std::optional<Rows> wholeGrids(const Rows &run, bool inSheet)
{
    const Rows written = without(run, Empty);
    const Rows content = without(written, MaybeBlank);
    const std::size_t spacers = written.size() - content.size();
    if (content.size() == 9 || (content.size() % 9 == 0 && (spacers == 0 || !inSheet)))
        return content;
    if (emptyLinesPartGrids(run))
        return written;
    if (const auto rows = inSheet ? withoutEveryTenth(run) : std::nullopt)
        return rows;
    if (content.size() % 9 == 0)
        return content;
    if (const auto rows = onlyWindow(written))
        return rows;
    return inSheet ? onlyWindow(run) : std::nullopt;
}

ReadResult<PuzzleRecord> gridFrom(std::span<const TextRow> rows)
{
    std::size_t width = 9;
    std::vector<std::size_t> used;
    for (const TextRow &row : rows) {
        for (std::size_t column = 0; column < row.cells.size() && used.size() <= 9; ++column) {
            if (!row.cells[column].isBlank() && std::ranges::find(used, column) == used.end()) {
                used.push_back(column);
                width = std::max(width, column + 1);
            }
        }
    }
    // A sheet may have a margin or gaps between boxes, as long as nine columns are plainly the grid.
    if (width > 9 && used.size() != 9)
        return readError(rows.front().line,
                         PuzzleText::tr("This grid is %1 columns wide, not nine.").arg(width));
    std::ranges::sort(used);

    PerCell<CellText> cells;
    for (const Cell cell : CellSet::all()) {
        const std::vector<CellText> &row = rows[cell.row()].cells;
        if (const std::size_t column = width > 9 ? used[cell.column()] : cell.column(); column < row.size())
            cells[cell] = row[column];
    }
    return recordOf(cells, rows.front().line);
}

} // namespace

ReadResult<PuzzleRecords> gridsInRun(std::vector<TextRow> run)
{
    const bool inSheet =
        std::ranges::any_of(run, [](const TextRow &row) { return row.inSheet && row.kind == Certain; });
    if (!inSheet)
        std::erase_if(run, [](const TextRow &row) { return row.kind == Lone || row.inSheet; });
    const auto count = std::ranges::count_if(run, hasContent);
    if (count == 0)
        return {};

    const auto first = std::ranges::find_if(run, hasContent);
    const int firstLine = first->line;
    std::optional<Rows> rows = wholeGrids(run, inSheet);
    if (!rows && (isColumnHeader(*first) || first->kind == Lone) && count > 1)
        rows = wholeGrids({first + 1, run.end()}, inSheet);
    if (!rows && count < 9 && std::ssize(without(run, Empty)) > 9)
        return readError(
            firstLine,
            PuzzleText::tr("It is unclear which blank rows belong to this grid. Write 0 in their cells."));
    if (!rows)
        return readError(firstLine, PuzzleText::tr("A grid needs nine rows, but %1 start here.").arg(count));

    PuzzleRecords records;
    for (std::size_t start = 0; start < rows->size(); start += 9) {
        const ReadResult<PuzzleRecord> record = gridFrom(std::span(*rows).subspan(start, 9));
        if (!record)
            return tl::unexpected(record.error());
        records.push_back(*record);
    }
    return records;
}

} // namespace sudoduel
