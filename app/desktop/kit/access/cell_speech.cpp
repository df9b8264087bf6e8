#include "app/desktop/kit/access/cell_speech.h"

#include <QLocale>

namespace sudoduel {

QString CellSpeech::listOf(DigitSet digits)
{
    QStringList items;
    for (const Digit digit : digits)
        items.append(QString::number(digit.value()));
    return QLocale().createSeparatedList(items);
}

QString CellSpeech::of(const CellView &cell)
{
    if (cell.digit)
        return ofDigit(*cell.digit, cell.kind);
    if (cell.kind != CellKind::Empty)
        return cell.kind == CellKind::Clue ? tr("hidden clue") : tr("hidden entry");
    if (cell.hidden)
        return tr("hidden, empty");
    if (cell.jottings.empty())
        return tr("empty");
    //: Spoken. %1 lists %n digits.
    return tr("empty, jotting(s) %1", nullptr, cell.jottings.size()).arg(listOf(cell.jottings));
}

QString CellSpeech::ofDigit(Digit digit, CellKind kind)
{
    return (kind == CellKind::Clue ? tr("clue %1") : tr("entry %1")).arg(digit.value());
}

} // namespace sudoduel
