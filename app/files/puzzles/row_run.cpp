#include "app/files/puzzles/row_run.h"

#include <algorithm>
#include <span>

namespace sudoduel {
namespace {

using Rows = std::vector<TextRow>;
using enum TextRow::Kind;

bool hasContent(const TextRow &row)
{
    return row.kind != MaybeBlank && row.kind != Empty;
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
    // Columns may be counted from 0.
    return next == 10 || (next == 9 && row.cells.size() >= 9 && row.cells.back().digit);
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

/// Labels and spaces for blanks are believed only if the whole grid is written that way.
ReadResult<void> checkAlike(std::span<const TextRow> rows)
{
    const auto isLabelled = [](const TextRow &row) { return !row.label.isEmpty(); };
    const auto labelled = std::ranges::find_if(rows, isLabelled);
    const auto counts = [rows](auto wrong) {
        return std::ranges::adjacent_find(rows, wrong, &TextRow::label) == rows.end();
    };
    if (labelled != rows.end()
        && !(std::ranges::all_of(rows, isLabelled)
             && (counts(std::greater_equal()) || counts(std::less_equal()))))
        return readError(labelled->line, PuzzleText::tr("This row has %1 cells, not nine.").arg(10));
    const auto spaced = std::ranges::find_if(rows, &TextRow::spacesAreBlanks);
    const auto writesBlanks = [](const TextRow &row) {
        return !row.spacesAreBlanks && countDigits(row.cells) < 9;
    };
    if (spaced != rows.end() && std::ranges::any_of(rows, writesBlanks))
        return readError(spaced->line,
                         PuzzleText::tr("This row has %1 cells, not nine.").arg(countDigits(spaced->cells)));
    return {};
}

/// Whether a sheet's first column numbers its rows, from 0 or from 1.
bool isNumbered(std::span<const TextRow> rows)
{
    const auto numberOf = [](const TextRow &row) {
        return row.cells.empty() || !row.cells[0].digit ? 0 : row.cells[0].digit->value();
    };
    return std::ranges::adjacent_find(
               rows, [](int one, int next) { return next != one + 1; }, numberOf)
           == rows.end();
}

/// Eight rows of a Binairo make nine with its size above them, or a blank row below.
bool holdsOnlyOnes(std::span<const TextRow> rows)
{
    int ones = 0;
    for (const TextRow &row : rows.subspan(1)) {
        for (const CellText &cell : row.cells) {
            if (!cell.isBlank() && cell.digit != Digit(1))
                return false;
            ones += cell.digit ? 1 : 0;
        }
    }
    return ones > 0 && std::ranges::none_of(rows, [](const TextRow &row) { return row.cells.size() == 9; });
}

ReadResult<PuzzleRecord> gridFrom(std::span<const TextRow> rows)
{
    if (holdsOnlyOnes(rows))
        return refuseHeadless(rows.front().line, PuzzleKind::Binairo);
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
    if (width == 10 && isNumbered(rows))
        used = {1, 2, 3, 4, 5, 6, 7, 8, 9};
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
    return checkAlike(rows).map([&] { return recordOf(cells, rows.front().line); });
}

/// Whether it is one cell, perhaps with a comma after it.
bool isListItem(const TextRow &row)
{
    if (row.spacesAreBlanks)
        return countDigits(row.cells) == 1;
    return row.cells.size() < 2 || (row.cells.size() == 2 && row.cells.back().isBlank());
}

bool isList(const Rows &run)
{
    const auto items =
        std::ranges::count_if(run, [](const TextRow &row) { return hasContent(row) && isListItem(row); });
    return items >= fewestClues && 2 * items > std::ranges::count_if(run, hasContent);
}

/// A cell to a line. Empty lines are blanks if that is the only way to make whole puzzles.
ReadResult<PuzzleRecords> puzzlesInList(const Rows &run)
{
    const Rows written = without(run, Empty);
    const Rows &items = written.size() % Cell::count == 0 || run.size() != Cell::count ? written : run;
    if (items.size() % Cell::count != 0 || !std::ranges::all_of(items, isListItem))
        return readError(written.front().line, describeCellCount(std::ranges::count_if(written, isListItem)));
    Cells cells;
    for (const TextRow &item : items)
        cells.push_back(item.cells.empty() ? CellText() : std::ranges::max(item.cells, {}, &CellText::digit));
    PuzzleRecords records = recordsOf(cells, 0);
    for (std::size_t index = 0; index < records.size(); ++index)
        records[index].line = items[index * Cell::count].line;
    return records;
}

/// Drops the line that numbers the columns, if each of several grids has one.
void dropColumnHeaders(Rows &run)
{
    int count = 0;
    for (const TextRow &row : run) {
        if (hasContent(row) && (count++ % 10 == 0) != isColumnHeader(row))
            return;
    }
    if (count > 10 && count % 10 == 0)
        std::erase_if(run, isColumnHeader);
}

ReadResult<PuzzleRecords> gridsInRows(Rows run)
{
    const bool inSheet =
        std::ranges::any_of(run, [](const TextRow &row) { return row.inSheet && hasContent(row); });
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

/// Takes every row that may be a title for one. Nothing if that leaves broken grids, or too many titles.
std::optional<PuzzleRecords> gridsBetweenTitles(const Rows &run)
{
    constexpr int mostTitles = 2;
    PuzzleRecords records;
    int titles = 0;
    for (auto start = run.begin(); start != run.end();) {
        const auto end = std::ranges::find(start, run.end(), MaybeTitle, &TextRow::kind);
        const ReadResult<PuzzleRecords> grids = gridsInRows({start, end});
        if (!grids)
            return std::nullopt;
        records.insert(records.end(), grids->begin(), grids->end());
        if (end == run.end())
            break;
        titles = (grids->empty() ? titles : 0) + (countDigits(end->cells) > 0 ? 1 : 0);
        if (titles > mostTitles)
            return std::nullopt;
        start = end + 1;
    }
    return records;
}

} // namespace

ReadResult<PuzzleRecords> gridsInRun(std::vector<TextRow> run)
{
    if (isList(run))
        return puzzlesInList(run);
    dropColumnHeaders(run);
    if (std::optional<PuzzleRecords> records = gridsBetweenTitles(run))
        return *std::move(records);
    return gridsInRows(std::move(run));
}

} // namespace sudoduel
