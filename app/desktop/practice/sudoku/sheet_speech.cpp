#include "app/desktop/practice/sudoku/sheet_speech.h"

#include "app/desktop/kit/access/cell_speech.h"

namespace sudoduel {

QString SheetSpeech::of(const PracticeBoard::Face &face, Cell cell)
{
    if (!face.curtain.isEmpty())
        return face.curtain;
    const CellNotes &notes = face.sheet.cells[cell];
    QStringList phrases;
    if (const std::optional<Digit> clue = face.clues.at(cell))
        phrases << CellSpeech::ofDigit(*clue, CellKind::Clue);
    else if (notes.entry)
        phrases << CellSpeech::ofDigit(*notes.entry, CellKind::Entry);
    else
        phrases << tr("empty") << ofMarks(face, cell);
    if (face.errors.contains(cell))
        phrases << tr("marked wrong");
    if (notes.colour)
        phrases << ofColour(*notes.colour);
    return joined(phrases << ofHint(face.hint, cell));
}

QString SheetSpeech::ofMargin(const PracticeBoard::Face &face, Unit line, bool selected)
{
    const DigitSet digits = face.sheet.margins[line.index()];
    if (!face.curtain.isEmpty())
        return selected ? face.curtain : QString();
    if (digits.empty() && !selected)
        return {};
    //: Spoken. %2 is a list of digits, or "empty".
    return (line.kind() == UnitKind::Row ? tr("margin of row %1: %2") : tr("margin of column %1: %2"))
        .arg(QString::number(line.number() + 1), digits.empty() ? tr("empty") : CellSpeech::listOf(digits));
}

/// By the number of its key, which no theme changes.
QString SheetSpeech::ofColour(Digit colour)
{
    return tr("colour %1").arg(colour.value());
}

QStringList SheetSpeech::ofMarks(const PracticeBoard::Face &face, Cell cell)
{
    const HintPicture &hint = face.hint;
    if (hint.rung == Rung::Why && hint.explainedCells().contains(cell) && !hint.focus->single) {
        const DigitSet candidates = hint.grid.candidates.in(cell);
        return {tr("candidate(s) %1", nullptr, candidates.size()).arg(CellSpeech::listOf(candidates))};
    }
    const CellNotes &notes = face.sheet.cells[cell];
    QStringList phrases;
    if (!notes.centre.empty())
        phrases
            << tr("centre mark(s) %1", nullptr, notes.centre.size()).arg(CellSpeech::listOf(notes.centre));
    if (!notes.corner.empty())
        phrases
            << tr("corner mark(s) %1", nullptr, notes.corner.size()).arg(CellSpeech::listOf(notes.corner));
    return phrases;
}

QString SheetSpeech::ofHint(const HintPicture &hint, Cell cell)
{
    if (hint.focus) {
        if (hint.focus->candidate.cell == cell)
            return tr("the hint is about this cell");
        return hint.explainedCells().contains(cell) ? tr("part of the hint") : QString();
    }
    const CellHint *shade = hint.grid.find(cell);
    if (!shade)
        return {};
    if (shade->single)
        return shade->bin == 0 ? tr("easiest to fill in") : tr("next easiest to fill in");
    return shade->bin == 0 ? tr("easiest to narrow down") : tr("next easiest to narrow down");
}

QString SheetSpeech::joined(QStringList phrases)
{
    phrases.removeAll(QString());
    //: Between the spoken phrases that describe one cell.
    return phrases.join(tr(", "));
}

} // namespace sudoduel
