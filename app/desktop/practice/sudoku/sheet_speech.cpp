#include "app/desktop/practice/sudoku/sheet_speech.h"

#include "app/desktop/kit/access/cell_speech.h"

namespace sudoduel {

QString SheetSpeech::of(const PracticeBoard::Face &face, const PracticeBoard::Aids &aids, Cell cell)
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
    if (face.hint.rung < Rung::Why)
        phrases << ofDrawing(face.sheet, cell);
    if (face.hint.rung == Rung::None)
        phrases << ofAids(face.sheet, aids, cell);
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

QString SheetSpeech::ofTint(Digit digit, Tint tint)
{
    //: Spoken. %1 is the digit of a mark.
    return std::array{tr("%1 not tinted"), tr("%1 tinted green"), tr("%1 tinted blue"),
                      tr("%1 tinted violet"), tr("%1 tinted red")}[indexOf(tint)]
        .arg(digit.value());
}

QString SheetSpeech::ofLink(const MarkLink &link)
{
    //: Spoken. %1 and %2 are the digits of marks, and %3 is a cell.
    return std::array{tr("%1 not linked to %2 in %3"), tr("%1 strongly linked to %2 in %3"),
                      tr("%1 weakly linked to %2 in %3")}[indexOf(link.kind)]
        .arg(QString::number(link.from.digit.value()), QString::number(link.to.digit.value()),
             QString::fromStdString(link.to.cell.name()));
}

QStringList SheetSpeech::ofDrawing(const Sheet &sheet, Cell cell)
{
    QStringList phrases;
    for (const auto &[mark, tint] : sheet.drawing.tints()) {
        if (mark.cell == cell && sheet.shows(mark))
            phrases << ofTint(mark.digit, tint);
    }
    for (const auto &[from, to, kind] : sheet.drawing.links()) {
        if ((from.cell == cell || to.cell == cell) && sheet.shows(from) && sheet.shows(to))
            phrases << ofLink(from.cell == cell ? MarkLink{from, to, kind} : MarkLink{to, from, kind});
    }
    return phrases;
}

QStringList SheetSpeech::ofAids(const Sheet &sheet, const PracticeBoard::Aids &aids, Cell cell)
{
    QStringList phrases;
    if (aids.digit && sheet.shows({cell, *aids.digit}))
        phrases << tr("%1 lit").arg(aids.digit->value());
    if (aids.pairs && sheet.cellsWithTwoMarks().contains(cell))
        phrases << tr("lit as a pair");
    if (aids.linkStart && aids.linkStart->cell == cell)
        phrases << tr("a link starts at %1").arg(aids.linkStart->digit.value());
    return phrases;
}

/// By the number of its key, which no theme changes.
QString SheetSpeech::ofColour(Digit colour)
{
    return tr("colour %1").arg(colour.value());
}

QStringList SheetSpeech::ofMarks(const PracticeBoard::Face &face, Cell cell)
{
    const HintPicture &hint = face.hint;
    if (hint.coveredCells().contains(cell) && !hint.focus->single) {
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
