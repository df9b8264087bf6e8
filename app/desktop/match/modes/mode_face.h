#pragma once

#include "core/match/seat_view.h"

#include <QCoreApplication>
#include <QPainter>

namespace sudoduel {

/// What fills the other half of a match's screen, beside the featured board.
enum class SidePane : std::uint8_t { RivalsBoard, SmallBoards, Table, Field };

/// One seat of a finished match.
struct SeatResult
{
    const MatchState &state;
    SeatIndex seat;
    Millis end;
};

/// How one mode is shown and spoken of. Its file sets the first five and then what else it needs, in this
/// order.
struct ModeFace
{
    QString (*name)();
    /// What it is, in a line.
    QString (*summary)();
    /// What to know while playing it, in a sentence or three.
    QString (*rules)(const Ruleset &);
    /// On a field of 200 by 100.
    void (*paintSketch)(QPainter &);
    /// Why a match ended as `solved`, unless by Solve. `winner` is null for a draw.
    QString (*whySolved)(const QString &winner, const QString &time);

    SidePane sidePane = SidePane::Table;
    /// Where points buy nothing and decide nothing, they are not shown.
    bool showsPoints = true;
    /// Modes that differ only in size share a title, and are offered as one. Null for its name.
    QString (*title)() = nullptr;
    /// Above the table, if it is not whose turn it is.
    QString (*tableStatus)(const SeatView &) = nullptr;
    /// Over the result of a match that was completed, if it is not who won.
    QString (*headline)(const MatchState &, Millis end) = nullptr;
    /// On a seat's card in the result, if they are not just its cells and mistakes.
    QString (*seatFigures)(const SeatResult &) = nullptr;
};

const ModeFace &faceOf(Mode mode);

/// The modes that share this one's title, itself included.
std::vector<Mode> sizesOf(Mode mode);
/// What is offered beside a duel: the first mode of each other title.
std::vector<Mode> furtherModes();

} // namespace sudoduel
