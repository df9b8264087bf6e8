#include "core/match/state_hash.h"

#include "core/match/match_state.h"

namespace sudoduel {
namespace {

constexpr std::uint64_t prime = 0x100000001b3;

/// A byte of 0 only multiplies the hash by the prime, so a run of them takes one step.
constexpr std::array primePowers = [] {
    std::array<std::uint64_t, sizeof(std::uint64_t) + 1> powers{1};
    for (std::size_t power = 1; power < powers.size(); ++power)
        powers[power] = powers[power - 1] * prime;
    return powers;
}();

/// 64-bit FNV-1a over values widened to eight little-endian bytes, so that platforms agree.
class Hasher
{
public:
    template <typename... Values>
    void add(Values... values)
    {
        (addOne(values), ...);
    }

    StateHash result() const { return StateHash{m_hash}; }

private:
    template <typename Value>
    void addOne(Value value)
    {
        auto bits = static_cast<std::uint64_t>(value);
        std::size_t bytesLeft = sizeof bits;
        for (; bits > 0xff; bits >>= 8, --bytesLeft)
            m_hash = (m_hash ^ (bits & 0xff)) * prime;
        m_hash = (m_hash ^ bits) * primePowers[bytesLeft];
    }
    void addOne(Period period) { add(period.since.count(), period.until.count()); }

    std::uint64_t m_hash = 0xcbf29ce484222325;
};

void addSeat(Hasher &hasher, const SeatState &seat, const Ruleset &ruleset)
{
    for (const Cell cell : CellSet::all()) {
        const std::optional<Digit> digit = seat.grid.at(cell);
        hasher.add(digit ? digit->value() : 0, seat.jottings[cell].bits(), seat.touched.contains(cell));
    }
    const Effects &effects = seat.effects;
    hasher.add(seat.filled, seat.mistakes, effects.freeze, effects.shielded, effects.quarterTurns,
               effects.peekedSeat, effects.redactedLine.index(), effects.lockedDigit.value());
    // Only the ruleset's, so that a new ability leaves the hashes of the others as they were.
    for (const AbilityTerms &terms : ruleset.abilities)
        hasher.add(effects.periodOf(terms.ability));
    for (const Period period : seat.cooldowns)
        hasher.add(period);
    if (seat.vacatedAt)
        hasher.add(seat.vacatedAt->count());
}

/// What Classic does not have.
void addFittedSeat(Hasher &hasher, const SeatState &seat, Pace pace)
{
    hasher.add(pace.count(), seat.weightedMistakes);
    for (const CellSet cells : {seat.effects.peekedCells, seat.effects.erasedCells}) {
        hasher.add(cells.size());
        for (const Cell cell : cells)
            hasher.add(cell.index());
    }
}

void addRacer(Hasher &hasher, const Racer &racer)
{
    hasher.add(racer.points, racer.lastFilledAt.count(), racer.droppedOutAt.value_or(-1ms).count());
    for (const Millis until : racer.shelteredUntil)
        hasher.add(until.count());
}

void addTurn(Hasher &hasher, const TurnState &turn)
{
    hasher.add(turn.toMove.value_or(-1), turn.since.count(), turn.passes, turn.solveOffered, turn.solveUsed,
               turn.lastPlaced ? turn.lastPlaced->index() : -1);
    for (const Millis spent : turn.spent)
        hasher.add(spent.count());
    for (const std::optional<Gesture> gesture : turn.thrown)
        hasher.add(gesture ? indexOf(*gesture) + 1 : 0);
}

} // namespace

StateHash hashOf(const MatchState &state)
{
    Hasher hasher;
    hasher.add(state.setup().mode, state.setup().limit.count(), state.dice.state());
    // Classic's hashes are older than the ids.
    if (state.ruleset().id != RulesetId::Classic) {
        hasher.add(state.ruleset().id);
        for (SeatIndex seat = 0; seat < std::ssize(state.seats); ++seat)
            addFittedSeat(hasher, state.seats[seat], state.paceOf(seat));
    }
    for (const SeatState &seat : state.seats) {
        addSeat(hasher, seat, state.ruleset());
        if (state.rule().hasPlaces)
            addRacer(hasher, seat.racer);
    }
    for (const int points : state.points)
        hasher.add(points);
    if (!state.rule().isSimultaneous)
        addTurn(hasher, state.turn);
    if (state.ending)
        hasher.add(state.ending->winner.value_or(-1), state.ending->reason, state.ending->at.count());
    return hasher.result();
}

} // namespace sudoduel
