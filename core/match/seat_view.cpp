#include "core/match/seat_view.h"

#include "core/match/ability_behaviour.h"
#include "core/match/places.h"
#include "core/match/rules.h"
#include "core/match/scoring.h"

namespace sudoduel {
namespace {

bool isOpenTo(const MatchState &state, SeatIndex viewer, SeatIndex owner)
{
    return state.teamOf(owner) == state.teamOf(viewer) || state.shareGrid(owner, viewer)
           || finishTimeOf(state, viewer);
}

CellSet findHiddenCells(const MatchState &state, SeatIndex viewer, SeatIndex owner, Millis now)
{
    const Effects &effects = state.seats[viewer].effects;
    if (now < 0ms)
        return CellSet::all();
    // Whoever has finished a race knows its one solution.
    if (now >= state.settlesAt || finishTimeOf(state, viewer))
        return {};
    const bool isOpen = isOpenTo(state, viewer, owner);
    const bool isFrosted = state.ruleset().freezeHidesBoard && effects.freeze.contains(now);
    CellSet hidden = isOpen && !isFrosted ? CellSet() : CellSet::all();
    for (const AbilityTerms &terms : state.ruleset().abilities) {
        if (!effects.isRunning(terms.ability, now))
            continue;
        if (isOpen)
            hidden |= behaviourOf(terms.ability).hiddenCells({effects, terms, now}, owner == viewer);
        else if (behaviourOf(terms.ability).reveals(effects, owner))
            hidden -= behaviourOf(terms.ability).revealedCells({effects, terms, now});
    }
    return hidden;
}

/// Empty in a mode without places.
std::vector<SeatIndex> orderIfAny(const MatchState &state)
{
    return state.rule().hasPlaces ? raceOrder(state) : std::vector<SeatIndex>();
}

SeatIndex currentRival(const MatchState &state, std::span<const SeatIndex> order, SeatIndex seat)
{
    return order.empty() ? rivalOf(state.setup(), seat) : rivalAmong(state, order, seat);
}

PlayerView playerViewOf(const MatchState &state, std::span<const SeatIndex> order, SeatIndex viewer,
                        SeatIndex owner, Millis now)
{
    const SeatSetup &setup = state.setup().seats[owner];
    const SeatState &seat = state.seats[owner];
    const Grid &clues = state.cluesOf(owner);
    PlayerView view{.name = setup.name,
                    .team = setup.team,
                    .loadout = state.ruleset().allowedOf(setup.loadout),
                    .points = state.pointsOf(owner),
                    .filled = seat.filled,
                    .toFill = clues.emptyCells().size(),
                    .mistakes = seat.mistakes,
                    .cooldowns = seat.cooldowns,
                    .effects = seat.effects,
                    .ownEntries = seat.ownEntries,
                    .cursor = state.rule().hasOwnGrids ? std::nullopt : seat.lastCell,
                    .vacated = seat.vacatedAt.has_value(),
                    .ruleset = &state.ruleset(),
                    .progress = progressOf(state, owner),
                    .nextFreeze = state.ruleset().freezeAfter(seat.weightedMistakes + 1, state.paceOf(owner)),
                    .rivalsToFill = state.toFillOf(currentRival(state, order, owner)),
                    .place = order.empty() ? 0 : placeIn(order, owner),
                    .finishedAt = finishTimeOf(state, owner),
                    .hasDroppedOut = seat.racer.droppedOutAt.has_value(),
                    .shelteredUntil = seat.racer.shelteredUntil};

    const CellSet hidden = findHiddenCells(state, viewer, owner, now);
    for (const Cell cell : CellSet::all()) {
        CellView &shown = view.cells[cell];
        if (seat.grid.isFilled(cell))
            shown.kind = clues.isFilled(cell) ? CellKind::Clue : CellKind::Entry;
        shown.hidden = hidden.contains(cell);
        if (!shown.hidden)
            shown.digit = seat.grid.at(cell);
        if (!shown.hidden && setup.team == state.teamOf(viewer))
            shown.jottings = seat.jottings[cell];
    }
    return view;
}

template <typename Predicate>
CellSet cellsWhere(const PerCell<CellView> &cells, const Predicate &predicate)
{
    CellSet found;
    for (const Cell cell : CellSet::all()) {
        if (predicate(cells[cell]))
            found.insert(cell);
    }
    return found;
}

} // namespace

AbilityTerms PlayerView::termsOf(Ability ability) const
{
    return ruleset->termsOf(ability).forPuzzle(runsOnOpponent(ability) ? rivalsToFill : toFill);
}

Grid PlayerView::visibleGrid() const
{
    Grid grid;
    for (const Cell cell : CellSet::all()) {
        if (const std::optional<Digit> digit = cells[cell].digit)
            grid.set(cell, *digit);
    }
    return grid;
}

CellSet PlayerView::cellsThatAre(CellKind kind) const
{
    return cellsWhere(cells, [kind](const CellView &cell) { return cell.kind == kind; });
}

CellSet PlayerView::hiddenCells() const
{
    return cellsWhere(cells, [](const CellView &cell) { return cell.hidden; });
}

bool PlayerView::isReady(Tier tier, Millis now) const
{
    const std::optional<Ability> ability = loadout.in(tier);
    return ability && points >= ruleset->termsOf(*ability).cost && !cooldowns[indexOf(tier)].contains(now)
           && !behaviourOf(*ability).findRefusal(effects);
}

std::optional<Millis> SeatView::deadline() const
{
    if (rule().hasTimeLimit)
        return limit;
    return turnLimit ? std::optional(turn.since + *turnLimit) : std::nullopt;
}

std::optional<SeatIndex> SeatView::neediestTeammate() const
{
    std::optional<SeatIndex> neediest;
    int most = 0;
    for (SeatIndex seat = 0; seat < std::ssize(players) && own().cellsThatAre(CellKind::Empty).empty();
         ++seat) {
        const int left = players[seat].cellsThatAre(CellKind::Empty).size();
        if (players[seat].team == own().team && left > most) {
            neediest = seat;
            most = left;
        }
    }
    return neediest;
}

std::optional<Millis> SeatView::nextChange() const
{
    std::optional<Millis> next;
    const auto consider = [&](Millis time) {
        if (time > now && (!next || time < *next))
            next = time;
    };
    consider(0ms);
    consider(limit);
    for (const PlayerView &player : players) {
        consider(player.effects.freeze.until);
        for (const Period period : player.effects.periods)
            consider(period.until);
        for (const Period period : player.cooldowns)
            consider(period.until);
        for (const Millis until : player.shelteredUntil)
            consider(until);
    }
    for (const AbilityTerms &terms : ruleset->abilities) {
        if (own().effects.isRunning(terms.ability, now))
            consider(behaviourOf(terms.ability).nextChange({own().effects, terms, now}).value_or(now));
    }
    return next;
}

SeatView viewOf(const MatchState &state, SeatIndex viewer, Millis now)
{
    const Setup &setup = state.setup();
    const std::vector<SeatIndex> order = orderIfAny(state);
    SeatView view{.now = now,
                  .limit = setup.limit,
                  .self = viewer,
                  .rival = currentRival(state, order, viewer),
                  .outcome = outcomeOfState(state, now),
                  .mode = setup.mode,
                  .turn = state.turn,
                  .turnLimit = state.rule().hasTurns() ? setup.turnLimit : std::nullopt,
                  .circle = setup.circle,
                  .ruleset = &state.ruleset(),
                  .leader = state.rule().isContest() ? leaderOf(state) : std::nullopt};
    if (state.rule().hasTurns())
        view.turn.thrown[view.rival].reset();
    for (SeatIndex owner = 0; owner < std::ssize(state.seats); ++owner)
        view.players.push_back(playerViewOf(state, order, viewer, owner, now));
    return view;
}

SeatView openViewOf(const MatchState &state, Millis now)
{
    SeatView view = viewOf(state, 0, now);
    const std::vector<SeatIndex> order = orderIfAny(state);
    for (SeatIndex seat = 1; seat < std::ssize(state.seats); ++seat)
        view.players[seat] = playerViewOf(state, order, seat, seat, now);
    return view;
}

SeatView watchersViewOf(const MatchState &state, Millis now)
{
    SeatView view = openViewOf(state, now);
    if (!state.rule().hasPlaces || now >= state.settlesAt)
        return view;
    for (PlayerView &player : view.players) {
        for (CellView &cell : player.cells.values)
            cell = {.kind = cell.kind, .hidden = true};
    }
    return view;
}

Events visibleEvents(const MatchState &state, Events events, SeatIndex viewer)
{
    std::erase_if(events, [viewer](const Event &event) {
        return event.seat != viewer && std::holds_alternative<event::Refused>(event.what);
    });
    for (Event &event : events) {
        if (auto *mistake = std::get_if<event::Mistaken>(&event.what);
            mistake && !isOpenTo(state, viewer, event.grid))
            mistake->digit.reset();
    }
    return events;
}

} // namespace sudoduel
