#include "tests/reports/balance/prober.h"

#include "core/bot/ability_choice.h"
#include "core/match/ability_behaviour.h"
#include "core/sudoku/candidates.h"
#include "tests/reports/balance/arena.h"

#include <algorithm>

namespace sudoduel::test {
namespace {

// Chances, in percent.
constexpr int seesAPlaceInABox = 90;
constexpr int seesAPlaceInALine = 50;
constexpr int mistypes = 2;

constexpr Millis timeToType = 600ms;
constexpr int cellsGlancedAt = 3;
constexpr int looksAfterATurn = 3;

class Prober
{
public:
    Prober(Pace pace, Millis look, int slipChance, std::uint64_t seed)
        : m_random(seed)
        , m_pace(pace)
        , m_look(look * m_random.between(85, 115) / 100)
        , m_slipChance(slipChance)
    {}

    BotDecision operator()(const SeatView &view)
    {
        const PlayerView &own = view.own();
        if (std::exchange(m_quarterTurns, own.effects.quarterTurns) != m_quarterTurns) {
            m_tried = {};
            m_probed.reset();
            m_busyUntil = view.now + looksAfterATurn * m_look;
        }
        if (own.hiddenCells() == CellSet::all()) {
            m_probed.reset();
            return {std::nullopt, view.nextChange().value_or(view.limit)};
        }
        if (view.now < m_busyUntil)
            return {std::nullopt, m_busyUntil};
        const std::optional<Action> action = act(view);
        m_busyUntil = std::max(m_busyUntil, view.now + (action ? timeToType : 1ms));
        return {action, m_busyUntil};
    }

private:
    std::optional<Action> act(const SeatView &view)
    {
        const PlayerView &own = view.own();
        const CellSet workable = own.cellsThatAre(CellKind::Empty) - own.hiddenCells();
        const Candidates candidates(own.visibleGrid());
        const Grid peeked = view.players[view.rival].visibleGrid();
        const DigitSet allowed = DigitSet::all() - forbiddenDigits(own.effects, view.now);
        if (const std::optional<Cell> cell = std::exchange(m_probed, std::nullopt);
            cell && workable.contains(*cell)) {
            m_tried.insert(*cell);
            const std::optional<Digit> digit =
                peeked.isFilled(*cell) ? peeked.at(*cell) : digitFor(*cell, candidates);
            if (digit && allowed.contains(*digit))
                return type({*cell, *digit}, allowed);
        }
        if (const auto use = chooseAbility(view, Tier::Elite, m_pace))
            return *use;
        if (const CellSet shown = (peeked.filledCells() & workable) - m_tried; !shown.empty())
            probe(shown.first(), 1, view.now);
        else if (workable.empty())
            m_busyUntil = view.now + m_look;
        else
            probeSomewhere(workable, candidates, view.now);
        return std::nullopt;
    }

    action::Place type(Candidate found, DigitSet allowed)
    {
        m_tried -= peersOf(found.cell) | CellSet{found.cell};
        const bool slips = m_random.chance(m_slipChance);
        return {found.cell, slips ? m_random.pick(allowed - DigitSet{found.digit}) : found.digit};
    }

    std::optional<Digit> digitFor(Cell cell, const Candidates &candidates)
    {
        if (candidates.in(cell).size() == 1)
            return candidates.in(cell).first();
        for (const Digit digit : candidates.in(cell)) {
            for (const Unit unit : unitsOf(cell)) {
                const int chance = unit == unitOf(cell, UnitKind::Box) ? seesAPlaceInABox : seesAPlaceInALine;
                if (candidates.of(digit, unit).size() == 1 && m_random.chance(chance))
                    return digit;
            }
        }
        return std::nullopt;
    }

    void probeSomewhere(CellSet workable, const Candidates &candidates, Millis now)
    {
        if (workable.isSubsetOf(m_tried))
            m_tried = {};
        const auto reluctance = [&](Cell cell) {
            int gaps = Digit::count;
            for (const Unit unit : unitsOf(cell))
                gaps = std::min(gaps, (unit.cells() & candidates.openCells()).size());
            return 4 * gaps + std::abs(cell.row() - m_eye.row()) + std::abs(cell.column() - m_eye.column());
        };
        std::array<Cell, cellsGlancedAt> glanced;
        std::ranges::generate(glanced, [&] { return m_random.pick(workable - m_tried); });
        const Cell cell = std::ranges::min(glanced, {}, reluctance);
        // One look to read its units, and one for each digit that they leave.
        probe(cell, 1 + candidates.in(cell).size(), now);
    }

    void probe(Cell cell, int looks, Millis now)
    {
        m_probed = m_eye = cell;
        m_busyUntil = now + m_look * looks * m_random.between(40, 160) / 100;
    }

    Random m_random;
    Pace m_pace;
    Millis m_look;
    int m_slipChance;
    Cell m_eye;
    std::optional<Cell> m_probed;
    /// In vain, since the last digit in their units.
    CellSet m_tried;
    Millis m_busyUntil{};
    int m_quarterTurns = 0;
};

} // namespace

Player probingPlayer(Pace pace, std::uint64_t seed)
{
    static const double looks =
        (timePerDuelCell([](std::uint64_t each) { return Prober(1s, 1s, 0, each); }) - timeToType) / 1s;
    return Prober(pace, std::chrono::round<Millis>((pace - timeToType) / looks), mistypes, seed);
}

} // namespace sudoduel::test
