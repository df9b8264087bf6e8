#include "core/match/seat_view.h"

#include "core/match/ability_rules.h"
#include "core/match/race_rules.h"

namespace sudoduel {
namespace {

Millis redactedFrom(const Effects &effects, int position)
{
    return effects.periodOf(Ability::Redact).since + redactSweep * position / 9;
}

CellSet findHiddenCells(const RaceState &state, SeatIndex viewer, SeatIndex owner, Millis now)
{
    const Effects &effects = state.seats[viewer].effects;
    if (now < 0ms)
        return CellSet::all();
    if (now >= state.settlesAt)
        return {};
    if (owner != viewer) {
        const bool peeked = effects.isRunning(Ability::Peek, now) && effects.peekedSeat == owner;
        return peeked || state.teamOf(owner) == state.teamOf(viewer) ? CellSet() : CellSet::all();
    }
    if (effects.isRunning(Ability::Blind, now))
        return CellSet::all();

    CellSet hidden;
    for (int position = 0; position < 9 && effects.isRunning(Ability::Redact, now); ++position) {
        if (now >= redactedFrom(effects, position))
            hidden.insert(effects.redactedLine.cell(position));
    }
    return hidden;
}

PlayerView playerViewOf(const RaceState &state, SeatIndex viewer, SeatIndex owner, Millis now)
{
    const SeatSetup &setup = state.setup().seats[owner];
    const SeatState &seat = state.seats[owner];
    const Grid &clues = state.cluesOf(owner);
    PlayerView view{.name = setup.name,
                    .team = setup.team,
                    .loadout = setup.loadout,
                    .points = state.points[setup.team],
                    .filled = seat.filled,
                    .toFill = clues.emptyCells().size(),
                    .mistakes = seat.mistakes,
                    .cooldowns = seat.cooldowns,
                    .effects = seat.effects};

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
    return ability && points >= costOf(tier) && !cooldowns[indexOf(tier)].contains(now)
           && !(ability == Ability::Shield && effects.shielded);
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
    }
    for (int position = 0; position < 9 && own().effects.isRunning(Ability::Redact, now); ++position)
        consider(redactedFrom(own().effects, position));
    return next;
}

SeatView viewOf(const RaceState &state, SeatIndex viewer, Millis now)
{
    SeatView view{now, state.setup().limit,      viewer, rivalOf(state.setup(), viewer),
                  {},  outcomeOfRace(state, now)};
    for (SeatIndex owner = 0; owner < std::ssize(state.seats); ++owner)
        view.players.push_back(playerViewOf(state, viewer, owner, now));
    return view;
}

Events visibleEvents(Events events, SeatIndex viewer)
{
    std::erase_if(events, [viewer](const Event &event) {
        return event.seat != viewer && std::holds_alternative<event::Refused>(event.what);
    });
    for (Event &event : events) {
        if (auto *mistake = std::get_if<event::Mistaken>(&event.what); mistake && event.seat != viewer)
            mistake->digit.reset();
    }
    return events;
}

} // namespace sudoduel
