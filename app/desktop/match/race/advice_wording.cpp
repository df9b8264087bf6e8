#include "app/desktop/match/race/advice_wording.h"

#include "app/desktop/kit/look/wording.h"
#include "core/match/match.h"
#include "core/match/review.h"

namespace sudoduel {

QString AdviceWording::of(const Replay &replay, std::optional<SeatIndex> self)
{
    const std::vector<SeatSetup> &seats = replay.setup.seats;
    if (ruleOf(replay.setup.mode).play != Play::Race || (!self && seats.size() > teamCount))
        return {};
    QStringList lines;
    for (SeatIndex seat = 0; seat < std::ssize(seats); ++seat) {
        if (self ? seat != self : seats[seat].bot)
            continue;
        const QString advice = forSeat(replay, seat);
        if (advice.isEmpty())
            continue;
        //: %1 is a player, and %2 advice for them.
        lines << (self ? tr("Next time: %1").arg(advice)
                       : tr("For %1: %2").arg(QString::fromStdString(seats[seat].name), advice));
    }
    return lines.join(u'\n');
}

QString AdviceWording::forSeat(const Replay &replay, SeatIndex seat)
{
    if (const std::optional<Advice> advice = adviceFor(replay, seat))
        return std::visit([](const auto &chosen) { return of(chosen); }, *advice);
    if (Match::after(replay).state().seats[seat].filled < fewestCellsForPace)
        return {};
    return tr("Nothing held you up for long. To gain speed, follow one digit through all nine boxes.");
}

QString AdviceWording::of(const advice::AvoidMistakes &advice)
{
    return tr("Check the row, column and box before you place. %n slip(s) kept you frozen for %1.", nullptr,
              advice.mistakes)
        .arg(Wording::secondsLeft(advice.frozen));
}

QString AdviceWording::of(const advice::SpendPoints &advice)
{
    return (advice.neverSpent
                ? tr("Try %1 when its card lights up. It was ready for %2, and waiting for you.")
                : tr("Use %1 as soon as its card lights up. It lay ready for %2 in all."))
        .arg(Wording::name(advice.ability), Wording::clock(advice.readyFor));
}

QString AdviceWording::of(const advice::ScanBoxes &advice)
{
    //: %1 is a time in the match and %2 a length of time.
    return tr("When you are stuck, ask where a digit fits in a box. At %1 you searched for %2, and the %3 "
              "could "
              "only go in row %4, column %5.")
        .arg(Wording::clock(advice.at), Wording::secondsLeft(advice.length))
        .arg(advice.digit.value())
        .arg(advice.cell.row() + 1)
        .arg(advice.cell.column() + 1);
}

} // namespace sudoduel
