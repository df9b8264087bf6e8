#include "app/files/puzzles/binary_readers.h"

#include "app/files/puzzles/block_rows.h"
#include "app/files/puzzles/line_shape.h"

namespace sudoduel {
namespace {

tl::unexpected<ReadError> refuseMixture(int line)
{
    return readError(line,
                     PuzzleText::tr("This looks like a Sudoku, which cannot share a file with Binairos or "
                                    "Aquariums. Give it a file of its own."));
}

bool isSudokuRow(const BlockLine &line)
{
    const ReadResult<LineShape> shape = shapeOf(line.text, line.number);
    const TextRow *row = shape ? std::get_if<TextRow>(&*shape) : nullptr;
    return row && row->kind == TextRow::Kind::Certain && row->cells.size() == 9;
}

} // namespace

ReadResult<void> refuseWholeSudoku(const QString &line, int number)
{
    if (isRuleOrSpacer(line))
        return {};
    const ReadResult<LineShape> shape = shapeOf(line, number);
    if (!shape || std::holds_alternative<PuzzleRecords>(*shape))
        return refuseMixture(number);
    return {};
}

ReadResult<void> checkTitle(const BlockLine &line)
{
    if (isRuleOrSpacer(line.text))
        return {};
    if (startsState(line))
        return readError(line.number,
                         PuzzleText::tr("A state must follow its puzzle's grid, and only once."));
    return refuseWholeSudoku(line.text, line.number).and_then([&line]() -> ReadResult<void> {
        if (isSudokuRow(line))
            return refuseMixture(line.number);
        if (isSurelyBitRow(line.text) || isSurelyTankRow(line.text))
            return readError(
                line.number,
                PuzzleText::tr("This row belongs to no puzzle. A grid needs \"binairo\", \"binairo "
                               "repeats\", \"aquarium\" or \"state\" on a line above it."));
        return {};
    });
}

ReadResult<void> checkSide(PuzzleKind kind, const QString &side, int line)
{
    const SideRange sides = sidesOf(kind);
    if (sides.contains(side.toInt()))
        return {};
    QString cause = PuzzleText::tr("This Aquarium is %1 wide, but its size must be from %2 to %3.");
    if (kind == PuzzleKind::Binairo)
        cause = side.toInt() % 2 == 1 && side.toInt() <= sides.largest + 1
                    ? PuzzleText::tr(
                          "This Binairo is %1 wide, which is odd. Its size must be even, from %2 to %3.")
                    : PuzzleText::tr("This Binairo is %1 wide, but its size must be even, from %2 to %3.");
    return readError(line, cause.arg(excerptOf(side)).arg(sides.smallest).arg(sides.largest));
}

ReadResult<void> checkHeight(qsizetype rows, qsizetype side, int line)
{
    if (rows == side)
        return {};
    return readError(line, PuzzleText::tr("This grid has %n row(s), but must be square, and is %1 wide.",
                                          nullptr, static_cast<int>(rows))
                               .arg(side));
}

QStringView withoutZeroFraction(QStringView field)
{
    const qsizetype point = field.indexOf(u'.');
    const bool whole = point > 0 && field.front().isDigit() && field.back() == u'0'
                       && field.sliced(point).count(u'0') == field.size() - point - 1;
    return whole ? field.first(point) : field;
}

} // namespace sudoduel
