#include "app/files/puzzles/block_rows.h"

#include "app/files/puzzles/cell_text.h"

#include <algorithm>

namespace sudoduel {
namespace {

constexpr QStringView blockSpacing = u" \t,;|:\"'`[](){}";

qsizetype countOf(const BlockRows &rows, BlockRow::Kind kind)
{
    return std::ranges::count(rows, kind, &BlockRow::kind);
}

bool continuesGrid(const BlockRows &rows, const BlockRow &row, const BlockLine &line)
{
    const qsizetype width = usualWidth(rows);
    const auto fitting = std::ranges::count_if(rows, [width](const BlockRow &each) {
        return each.kind != BlockRow::Kind::MaybeBlank || std::ssize(each.cells) == width;
    });
    if (row.kind == BlockRow::Kind::Unlikely)
        return !line.afterGap && fitting < width;
    return !line.afterGap || std::ssize(rows) - countOf(rows, BlockRow::Kind::MaybeBlank) < width;
}

/// Lines that may be blank rows count as rows only where the grid needs them.
void settleBlanks(BlockRows &rows)
{
    const qsizetype width = usualWidth(rows);
    const bool needed = std::ssize(rows) - countOf(rows, BlockRow::Kind::MaybeBlank) < width;
    std::erase_if(rows, [&](const BlockRow &row) {
        return row.kind == BlockRow::Kind::MaybeBlank && (!needed || std::ssize(row.cells) != width);
    });
    // A sheet parts one puzzle from the next with a blank row.
    while (std::ssize(rows) > width && rows.back().kind == BlockRow::Kind::MaybeBlank)
        rows.pop_back();
}

} // namespace

bool startsState(const BlockLine &line)
{
    const std::vector<QStringView> fields = fieldsOf(line.text);
    return fields.size() == 1 && fields.front().compare(u"state", Qt::CaseInsensitive) == 0;
}

bool isRuleOrSpacer(QStringView line)
{
    return std::ranges::all_of(line, [](QChar character) {
        return blockSpacing.contains(character) || QStringView(u"-_*=+").contains(character);
    });
}

std::vector<QStringView> fieldsOf(QStringView line)
{
    return wordsOf(line, blockSpacing);
}

qsizetype usualWidth(const BlockRows &rows)
{
    qsizetype usual = 0;
    qsizetype most = 0;
    for (const BlockRow &row : rows) {
        const qsizetype alike = std::ranges::count_if(rows, [&row](const BlockRow &other) {
            return other.kind == BlockRow::Kind::Certain && other.cells.size() == row.cells.size();
        });
        if (alike > most) {
            most = alike;
            usual = std::ssize(row.cells);
        }
    }
    return usual;
}

ReadResult<BlockRows> takeRows(BlockLines &lines, const BlockRows &cut)
{
    BlockRows rows;
    for (const BlockRow &row : cut) {
        const BlockLine &line = lines.front();
        const bool started = countOf(rows, BlockRow::Kind::Certain) > 0;
        if (startsState(line)
            || (started && row.kind != BlockRow::Kind::MaybeBlank && !continuesGrid(rows, row, line)))
            break;
        if (started || row.kind != BlockRow::Kind::Unlikely) {
            rows.push_back(row);
        } else if (const ReadResult<void> title = checkTitle(line); title) {
            rows.clear();
        } else {
            return tl::unexpected(title.error());
        }
        lines = lines.subspan(1);
    }
    settleBlanks(rows);
    return rows;
}

} // namespace sudoduel
