#include "app/desktop/kit/abilities/effect_shapes.h"
#include "app/desktop/kit/abilities/spoken_effects.h"
#include "app/desktop/kit/audio/synth.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/picture_cache.h"
#include "app/desktop/kit/look/wording.h"

namespace sudoduel {
namespace {

/// For a viewer from whom it `hides` nothing, only its outline.
void paintRedaction(QPainter &painter, const BoardGeometry &board, Unit line, double sweep, bool hides)
{
    const QRectF start = board.rectOf(line.cell(0));
    const QPointF travel = board.rectOf(line.cell(8)).center() - start.center();
    // The cell under the bar's tip is already hidden, so the bar leads by one.
    const QRectF bar =
        inset(start.united(start.translated(travel * std::min(1.0, sweep * 9 / 8))), board.cellSize() * 0.06);
    const double size = board.cellSize();
    const auto draw = [&](QPainter &target) {
        paintBox(target, bar, size * 0.12, hides ? theme().plate : QColor(),
                 chalkPen(theme().of(Ability::Redact), size * 0.035));
        if (!hides)
            return;
        const PainterScope scope(target);
        target.setClipRect(inset(bar, size * 0.1), Qt::IntersectClip);
        target.setPen(chalkPen(faded(theme().of(Ability::Redact), 0.25), size * 0.04));
        // Each stripe crosses the bar and no more.
        const bool isRow = bar.width() > bar.height();
        for (int stripe = 0; stripe * size / 3 < std::max(bar.width(), bar.height()) + size; ++stripe) {
            const double reach = stripe * size / 3;
            const QPointF from = bar.topLeft() + (isRow ? QPointF(reach, 0) : QPointF(0, reach));
            target.drawLine(from, from + (isRow ? QPointF(-size, size) : QPointF(size, -size)));
        }
    };
    if (sweep < 1)
        return draw(painter);
    paintCached(painter, bar.toAlignedRect(),
                QString::asprintf("redaction %d %x", hides, theme().of(Ability::Redact).rgba()), draw);
}

} // namespace

extern const AbilityFace redactFace{
    .name = [] { return Wording::tr("Redact"); },
    .explanation =
        [](const AbilityTerms &terms) {
            if (terms.lastsLongerBelow > 0)
                return Wording::tr("A bar hides one of your opponent's unfinished rows or columns for %1 to "
                                   "%2: the more clues they have, the longer.")
                    .arg(Wording::secondsLeft(terms.duration),
                         Wording::secondsLeft(terms.forPuzzle(1).duration));
            return Wording::tr("A bar sweeps over one of your opponent's unfinished rows or columns, and "
                               "hides it for %1.")
                .arg(Wording::secondsLeft(terms.duration - terms.onset));
        },
    .icon =
        [] {
            Sketch sketch;
            sketch.line({{3, 4.5}, {21, 4.5}}).line({{3, 19.5}, {16, 19.5}}).box({3, 9, 18, 6});
            return sketch.line({{7, 15}, {10, 9}}).line({{11, 15}, {14, 9}}).line({{15, 15}, {18, 9}});
        },
    .sound = []() -> std::vector<Note> {
        using namespace pitch;
        using enum Timbre;
        // One long stroke of a marker.
        return {{0ms, 650ms, Wind, g(6), 0.13F, -5}, {0ms, 650ms, Reed, a(2), 0.22F}};
    },
    .paintCover =
        [](QPainter &painter, const BoardGeometry &board, const PlayerView &player, double onset) {
            const Unit line = player.effects.redactedLine;
            paintRedaction(painter, board, line, onset, player.cells[line.cell(0)].hidden);
        },
    .coverArea = [](const BoardGeometry &board,
                    const Effects &effects) { return board.rectOf(effects.redactedLine); },
    .chipRank = 3,
    .chips = [](const SeatView &view, SeatIndex seat) -> std::vector<AbilityChip> {
        const Effects &effects = view.players[seat].effects;
        return {{QCoreApplication::translate("sudoduel::EffectStrip", "Redacted"),
                 effects.periodOf(Ability::Redact)}};
    },
    .spokenHit =
        [](const Effects &effects, const AbilityTerms &terms) {
            const int seconds = wholeSeconds(terms.duration);
            const Unit line = shownAs(effects.redactedLine, effects.quarterTurns);
            return (line.kind() == UnitKind::Row
                        ? QCoreApplication::translate("MatchSpeech", "Row %1 is hidden for %n second(s).",
                                                      nullptr, seconds)
                        : QCoreApplication::translate("MatchSpeech", "Column %1 is hidden for %n second(s).",
                                                      nullptr, seconds))
                .arg(line.number() + 1);
        },
};

} // namespace sudoduel
