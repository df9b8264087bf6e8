#include "app/desktop/practice/binary/binary_speech.h"

#include "app/desktop/practice/binary/binary_explanation.h"
#include "app/desktop/practice/binary/binary_painting.h"

namespace sudoduel {

QString BinarySpeech::of(const BinaryFace &face, Spot spot)
{
    if (!face.curtain.isEmpty())
        return face.curtain;
    const QString value =
        face.board[spot] ? BinaryExplanation(face.puzzle).text(*face.board[spot]) : tr("empty");
    QStringList phrases{cluesOf(face.puzzle)[spot] ? tr("clue %1").arg(value) : value};
    if (const auto *aquarium = std::get_if<Aquarium>(&face.puzzle))
        phrases << tr("tank %1").arg(aquarium->tanks[spot] + 1);
    if (face.errors.contains(spot))
        phrases << tr("marked wrong");
    if (const QString hint = ofHint(face, spot); !hint.isEmpty())
        phrases << hint;
    return phrases.join(tr(", "));
}

QString BinarySpeech::ofTotal(const BinaryFace &face, Line line)
{
    if (!face.curtain.isEmpty())
        return {};
    const auto &aquarium = std::get<Aquarium>(face.puzzle);
    const std::strong_ordering standing = standingOf(aquarium, face.board, line);
    //: Spoken. %1 is "row 3" or "column 3", and %2 its number of water cells.
    QString sentence = tr("%1, total %2");
    if (std::is_gteq(standing))
        sentence = std::is_eq(standing) ? tr("%1, total %2, met") : tr("%1, total %2, too much water");
    return sentence.arg(BinaryExplanation::text(line)).arg(aquarium.totalOf(line));
}

QString BinarySpeech::ofHint(const BinaryFace &face, Spot spot)
{
    if (face.focus && face.focus->spot == spot)
        return tr("the hint is about this cell");
    if (face.focus)
        return face.involvedSpots().contains(spot) ? tr("part of the hint") : QString();
    const auto shade = std::ranges::find(face.hints.cells, spot, &BinaryHint::spot);
    if (shade == face.hints.cells.end())
        return {};
    return shade->bin == 0 ? tr("easiest to fill in") : tr("next easiest to fill in");
}

} // namespace sudoduel
