#pragma once

#include "app/desktop/kit/look/sketch.h"
#include "core/match/seat_view.h"

#include <QColor>
#include <QPainter>

namespace sudoduel {

class BoardGeometry;
struct Note;

/// One frame of the moment at which an ability reaches a board.
struct AbilityStrike
{
    QRectF frame;
    QColor colour;
    /// The board of the player at this computer.
    bool isOwnBoard = false;
    /// From 0 to 1.
    double progress = 0;
};

/// An ability that is acting on a player, as it is named under their board.
struct AbilityChip
{
    QString text;
    /// If present, the chip is shown for this long, with the time left.
    std::optional<Period> period;
};

/// How one ability looks, sounds and is spoken of. Its file, in kit/abilities/, sets the first four and then
/// what else it needs, in this order.
struct AbilityFace
{
    QString (*name)();
    QString (*explanation)(const AbilityTerms &);
    Sketch (*icon)();
    std::vector<Note> (*sound)();

    /// Its motion when it strikes; null for none. The icon and a caption are drawn over it.
    void (*paintStrike)(QPainter &, const AbilityStrike &) = nullptr;
    /// Null for its name.
    QString (*caption)(const Effects &) = nullptr;
    /// What it lays over the cells while it runs, and where; null for nothing. `onset` rises from 0 to 1.
    void (*paintCover)(QPainter &, const BoardGeometry &, const PlayerView &, double onset) = nullptr;
    QRectF (*coverArea)(const BoardGeometry &, const Effects &) = nullptr;
    /// Marks over everything else, for which it is asked at every paint; null for none.
    void (*paintMarks)(QPainter &, const BoardGeometry &, const PlayerView &, Millis now) = nullptr;

    /// Chips of a lower rank come first.
    int chipRank = 0;
    std::vector<AbilityChip> (*chips)(const SeatView &, SeatIndex) = [](const SeatView &, SeatIndex) {
        return std::vector<AbilityChip>();
    };
    /// What a screen reader tells the player whom it hits.
    QString (*spokenHit)(const Effects &, const AbilityTerms &) = [](const Effects &, const AbilityTerms &) {
        return QString();
    };

    /// For the review: what its behaviour tallied, as a sentence and, for a helpful one, in a word or two.
    QString (*tally)(int count) = [](int) { return QString(); };
    QString (*gain)(int count) = [](int) { return QString(); };
};

const AbilityFace &faceOf(Ability ability);

} // namespace sudoduel
