#include "app/desktop/replays/moment_wording.h"

#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/wording.h"
#include "core/match/ability_behaviour.h"

namespace sudoduel {
namespace {

/// Anything less is not worth a figure.
constexpr Millis noticeableTime = 1s;

} // namespace

MomentWording::MomentWording(const Setup &setup, SeatIndex seat, bool isSelf)
    : m_setup(setup)
    , m_seat(seat)
    , m_isSelf(isSelf)
{}

QString MomentWording::pace(const SeatReview &review)
{
    if (!review.usualPace)
        return tr("Too few cells to tell a usual pace");
    return tr("Usual pace: %1 s a cell")
        .arg(Wording::decimal(std::chrono::duration<double>(*review.usualPace).count(), 1));
}

QStringList MomentWording::row(const Moment &moment)
{
    return QStringList(Wording::clock(moment.at))
           + std::visit(Overloaded{
                            [](const moment::Pause &pause) {
                                return QStringList{tr("Long pause"), seconds(pause.lost())};
                            },
                            [](const moment::Mistake &mistake) {
                                return QStringList{tr("Mistake"), seconds(mistake.freeze)};
                            },
                            [](const moment::AbilityUse &use) {
                                return QStringList{Wording::name(use.ability), cost(use)};
                            },
                        },
                        moment.what);
}

QString MomentWording::cost(const moment::AbilityUse &use)
{
    if (use.blocked)
        return tr("Blocked");
    if (const QString gain = faceOf(use.ability).gain(use.count); !gain.isEmpty())
        return gain;
    if (!use.spell)
        return use.count > 0 ? tr("Took a hit") : tr("Not needed");
    if (!use.spell->lost)
        return tr("Unknown");
    // What its user gains, the target loses.
    const Millis lost = behaviourOf(use.ability).runsOnUser ? -*use.spell->lost : *use.spell->lost;
    return lost < noticeableTime ? tr("None") : tr("About %1").arg(seconds(lost));
}

QString MomentWording::story(const Moment &moment) const
{
    QStringList sentences = std::visit(Overloaded{
                                           [this](const moment::Pause &pause) { return ofPause(pause); },
                                           [](const moment::Mistake &mistake) { return ofMistake(mistake); },
                                           [this](const moment::AbilityUse &use) { return ofAbility(use); },
                                       },
                                       moment.what);
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString MomentWording::openCells(const HintGrid &hints)
{
    if (hints.cells.empty())
        return {};
    if (!hints.cells.front().single)
        return tr("No cell was open, but the shaded ones could be narrowed down.");
    return tr("%n shaded cell(s) could be filled; two dots mark the easiest.", nullptr,
              static_cast<int>(hints.cells.size()));
}

QStringList MomentWording::ofPause(const moment::Pause &pause) const
{
    QStringList sentences{m_isSelf ? tr("You spent %1 here.").arg(seconds(pause.length))
                                   : tr("%1 spent %2 here.").arg(nameOf(m_seat), seconds(pause.length))};
    if (pause.expected)
        sentences << tr("At the usual pace, such a position takes about %1.")
                         .arg(seconds(std::max<Millis>(*pause.expected, noticeableTime)));
    if (pause.hindered >= noticeableTime)
        sentences << tr("A freeze or an ability was in the way for %1 of it.").arg(seconds(pause.hindered));
    if (pause.endedBy)
        sentences << tr("The next digit went into %1.").arg(QString::fromStdString(pause.endedBy->name()));
    return sentences;
}

QStringList MomentWording::ofMistake(const moment::Mistake &mistake)
{
    return {tr("The %1 in %2 was wrong, and cost a freeze of %3.")
                .arg(QString::number(mistake.digit.value()), QString::fromStdString(mistake.cell.name()),
                     seconds(mistake.freeze))};
}

QStringList MomentWording::ofAbility(const moment::AbilityUse &use) const
{
    //: %1 is a player and %2 an ability.
    QStringList sentences{tr("%1 used %2.").arg(nameOf(use.user), Wording::name(use.ability))};
    sentences << (use.blocked ? tr("A shield blocked it.") : faceOf(use.ability).tally(use.count));
    if (use.spell)
        sentences << ofSpell(*use.spell, behaviourOf(use.ability).runsOnUser ? use.user : m_seat);
    return sentences;
}

QStringList MomentWording::ofSpell(const Spell &spell, SeatIndex seat) const
{
    QStringList sentences{tr("In the next %1, %2 filled %n cell(s).", nullptr, spell.filled)
                              .arg(seconds(spell.length), nameOf(seat))};
    if (!spell.lost)
        return sentences;
    if (std::chrono::abs(*spell.lost) < noticeableTime)
        sentences << tr("That is the usual pace.");
    else if (*spell.lost > 0ms)
        sentences << tr("That is about %1 behind the usual pace.").arg(seconds(*spell.lost));
    else
        sentences << tr("That is about %1 ahead of the usual pace.").arg(seconds(-*spell.lost));
    if (spell.overlaps)
        sentences << tr("Another ability shares this time.");
    return sentences;
}

QString MomentWording::nameOf(SeatIndex seat) const
{
    return QString::fromStdString(m_setup.seats[seat].name);
}

QString MomentWording::seconds(Millis time)
{
    return Wording::secondsLeft(std::chrono::round<std::chrono::seconds>(time));
}

} // namespace sudoduel
