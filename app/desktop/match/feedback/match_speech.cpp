#include "app/desktop/match/feedback/match_speech.h"

#include "app/desktop/kit/abilities/spoken_effects.h"
#include "app/desktop/kit/look/ability_face.h"
#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/board_geometry.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/desktop/match/modes/place_wording.h"
#include "app/desktop/match/modes/viewpoint.h"

#include <QLocale>

namespace sudoduel {
namespace {

constexpr std::array<Millis, 3> timeWarnings{60s, 30s, 10s};
/// More would outlast the Peek.
constexpr qsizetype mostPeekedSpoken = 4;

} // namespace

QStringList MatchSpeech::of(const Events &events, const SeatView &view)
{
    QStringList sentences;
    int points = 0;
    for (const Event &event : events) {
        if (!concerns(event, view, view.self))
            continue;
        if (!view.rule().hasOwnGrids)
            sentences << ofSharedMove(event, view);
        if (const auto *use = std::get_if<event::AbilityUsed>(&event.what)) {
            sentences << ofUse(event.seat, *use, view);
            if (use->target == view.self && !use->blocked)
                sentences << ofHit(use->ability, view.own());
        } else if (event.seat == view.self) {
            sentences << ofOwn(event, view.own().effects);
            if (const auto *filled = std::get_if<event::Filled>(&event.what))
                points += filled->points;
            if (const auto *completed = std::get_if<event::UnitCompleted>(&event.what))
                points += completed->points;
        }
    }
    if (points > 0)
        sentences << tr("Plus %n point(s), %1 in all.", nullptr, points).arg(view.own().points);
    sentences.removeAll(QString());
    return sentences;
}

QString MatchSpeech::ofOwn(const Event &event, const Effects &effects)
{
    return std::visit(
        Overloaded{
            [&](const event::Filled &filled) {
                const Cell shown = turned(filled.cell, effects.quarterTurns);
                return filled.byHint
                           ? tr("Filled row %1, column %2.").arg(shown.row() + 1).arg(shown.column() + 1)
                           : QString();
            },
            [](const event::Mistaken &mistake) {
                return mistake.freeze == 0ms ? tr("Wrong.")
                                             : tr("Wrong. You are frozen for %n second(s).", nullptr,
                                                  wholeSeconds(mistake.freeze));
            },
            [&](const event::UnitCompleted &completed) {
                return ofCompleted(shownAs(completed.unit, effects.quarterTurns));
            },
            [](const event::Refused &refused) { return Wording::reason(refused.reason); },
            [](const auto &) { return QString(); },
        },
        event.what);
}

QString MatchSpeech::ofSharedMove(const Event &event, const SeatView &view)
{
    const QString name = QString::fromStdString(view.players[event.seat].name);
    if (std::holds_alternative<event::Passed>(event.what))
        return tr("%1 passed.").arg(name);
    const auto *filled = std::get_if<event::Filled>(&event.what);
    const std::optional<Digit> digit = filled ? view.own().cells[filled->cell].digit : std::nullopt;
    if (!digit || (event.seat == view.self && !filled->byHint))
        return {};
    return tr("Row %1, column %2 is now %3.")
        .arg(filled->cell.row() + 1)
        .arg(filled->cell.column() + 1)
        .arg(digit->value());
}

QString MatchSpeech::ofGestures(Circle circle)
{
    QStringList keys;
    for (const Gesture gesture : gesturesOf(circle))
        keys.append(QString::number(keys.size() + 1) + u' ' + ModeWording::name(gesture));
    //: %1 is a list such as "1 Rock, 2 Paper and 3 Scissors".
    return tr("Throw with a digit: %1.").arg(QLocale().createSeparatedList(keys));
}

QString MatchSpeech::ofTurn(const SeatView &before, const SeatView &view)
{
    const TurnState &turn = view.turn;
    if (turn.solveOffered && !before.turn.solveOffered)
        return tr("%1 offers to have the rest solved.")
            .arg(QString::fromStdString(view.players[*turn.toMove].name));
    if (!view.rule().hasTurns() || (turn.toMove == before.turn.toMove && turn.since == before.turn.since))
        return {};
    if (!turn.toMove)
        return tr("A tie. Throw again.");
    return tr("%1's turn.").arg(QString::fromStdString(view.players[*turn.toMove].name));
}

QString MatchSpeech::ofCompleted(Unit shown)
{
    const std::array sentences{tr("Row %1 is complete."), tr("Column %1 is complete."),
                               tr("Box %1 is complete.")};
    return sentences[indexOf(shown.kind())].arg(shown.number() + 1);
}

QString MatchSpeech::ofUse(SeatIndex user, const event::AbilityUsed &use, const SeatView &view)
{
    const QString ability = Wording::name(use.ability);
    if (user == view.self)
        return (use.blocked ? tr("You used %1, but it was blocked.") : tr("You used %1.")).arg(ability);
    const QString name = QString::fromStdString(view.players[user].name);
    if (use.blocked && use.target == view.self)
        return tr("%1 used %2, but your shield blocked it.").arg(name, ability);
    return ofOthersUse(name, use);
}

QString MatchSpeech::ofHit(Ability ability, const PlayerView &target)
{
    return faceOf(ability).spokenHit(target.effects,
                                     target.ruleset->termsOf(ability).forPuzzle(target.toFill));
}

QString MatchSpeech::ofOthersUse(const QString &user, const event::AbilityUsed &use)
{
    return (use.blocked ? tr("%1 used %2, but it was blocked.") : tr("%1 used %2."))
        .arg(user, Wording::name(use.ability));
}

QStringList MatchSpeech::ofChange(const std::optional<SeatView> &before, const SeatView &view)
{
    if (view.outcome)
        return {};
    if (view.now < 0ms) {
        const int count = wholeSeconds(-view.now);
        if (before && wholeSeconds(-before->now) == count)
            return {};
        if (!before && view.rule().isHeadToHead())
            return {tr("Against %1.").arg(QString::fromStdString(view.players[view.rival].name)),
                    QString::number(count)};
        return {QString::number(count)};
    }
    if (!before)
        return {};
    if (before->now < 0ms)
        return {view.rule().hasTurns() && !view.turn.toMove ? ofGestures(view.circle) : tr("Go!")};

    if (view.own().isOutOfRace())
        return before->own().isOutOfRace() ? QStringList() : QStringList{PlaceWording::change(*before, view)};

    QStringList sentences = ofWornOff(*before, view);
    sentences << (view.rule().hasPlaces ? PlaceWording::change(*before, view) : ofTurn(*before, view));
    sentences.removeAll(QString());
    for (const Tier tier : allTiers) {
        if (view.own().isReady(tier, view.now) && !before->own().isReady(tier, before->now))
            sentences << tr("%1 is ready.").arg(Wording::name(*view.own().loadout.in(tier)));
    }
    sentences << ofPeeked(*before, view);
    const auto timeLeftIn = [](const SeatView &at) { return at.deadline().value_or(at.limit) - at.now; };
    const Millis left = timeLeftIn(view);
    const auto isPassed = [&](Millis warning) {
        return left <= warning && timeLeftIn(*before) > warning && view.turn.since == before->turn.since;
    };
    if (std::ranges::any_of(timeWarnings, isPassed))
        sentences << tr("%n second(s) left.", nullptr, wholeSeconds(left));
    return sentences;
}

QStringList MatchSpeech::ofPeeked(const SeatView &before, const SeatView &view)
{
    const Effects &effects = view.own().effects;
    if (!effects.isRunning(Ability::Peek, view.now))
        return {};
    const Grid seen = view.players[effects.peekedSeat].visibleGrid();
    const CellSet known = before.players[effects.peekedSeat].visibleGrid().filledCells();
    QStringList sentences;
    for (const Cell cell : (seen.filledCells() - known) & view.own().cellsThatAre(CellKind::Empty)) {
        const Cell shown = turned(cell, effects.quarterTurns);
        sentences << tr("Row %1, column %2 takes a %3.")
                         .arg(shown.row() + 1)
                         .arg(shown.column() + 1)
                         .arg(seen.at(cell)->value());
    }
    return sentences.mid(0, mostPeekedSpoken);
}

QString MatchSpeech::ofStanding(const SeatView &view)
{
    const auto toGo = [&view](SeatIndex seat) {
        return view.players[seat].cellsThatAre(CellKind::Empty).size();
    };
    QStringList sentences;
    if (const std::optional<Millis> deadline = view.deadline())
        sentences << tr("Time left: %1.").arg(Wording::clock(*deadline - std::max(view.now, 0ms)));
    sentences << tr("Cells to go: %1. Points: %2.").arg(toGo(view.self)).arg(view.own().points);
    if (view.rule().isHeadToHead())
        sentences << tr("%2 has %1 to go.")
                         .arg(toGo(view.rival))
                         .arg(QString::fromStdString(view.players[view.rival].name));
    return sentences.join(u' ');
}

QStringList MatchSpeech::ofWornOff(const SeatView &before, const SeatView &view)
{
    const Effects &then = before.own().effects;
    const Effects &effects = view.own().effects;
    QStringList sentences;
    if (then.freeze.contains(before.now) && !effects.freeze.contains(view.now))
        sentences << tr("You are no longer frozen.");
    for (const AbilityRule &rule : abilityRules) {
        if (then.isRunning(rule.ability, before.now) && !effects.isRunning(rule.ability, view.now))
            sentences << tr("%1 has worn off.").arg(Wording::name(rule.ability));
    }
    return sentences;
}

QString MatchSpeech::ofOutcome(const SeatView &view)
{
    if (!view.outcome)
        return {};
    if (view.rule().sides() == 1 || (view.outcome->reason == EndReason::Left && !view.outcome->winner))
        return OutcomeWording::banner(view, true);
    if (view.outcome->winner)
        return view.outcome->winner == view.own().team ? tr("You win!") : tr("You lose.");
    return view.outcome->reason == EndReason::Void ? tr("The match is void.") : tr("The match is a draw.");
}

} // namespace sudoduel
