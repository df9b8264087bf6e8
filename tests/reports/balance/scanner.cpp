#include "tests/reports/balance/scanner.h"

#include "core/match/ability_behaviour.h"
#include "core/sudoku/candidates.h"
#include "tests/reports/balance/arena.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace sudoduel::test {
namespace {

// Chances, in percent.
constexpr int overlooks = 15;
constexpr int followsUp = 70;
constexpr int jotsAPair = 10;
constexpr int remembersAHiddenDigit = 30;
constexpr int thinksOfAbilities = 70;
constexpr int slipsPerMille = 25;

// Times, in looks.
constexpr double looksToType = 0.7;
constexpr double looksPerMissingDigit = 0.6;
constexpr double looksToRefocus = 1;
constexpr double looksToCopy = 1;

/// Standard deviations of the logarithm.
constexpr double spreadOfLooks = 0.8;
constexpr double spreadOfDays = 0.1;

constexpr int looksDisoriented = 8;
constexpr double whileDisoriented = 1.3;
constexpr std::size_t digitsKeptInMind = 2;
constexpr Millis timeToUseAbility = 500ms;
constexpr Millis timeToFindRivalsDigit = 1s;

/// At a unit: for one digit, or for all that it lacks.
struct Look
{
    Unit unit;
    std::optional<Digit> digit;
};

class Scanner
{
public:
    Scanner(Millis look, int slipChance, std::uint64_t seed)
        : m_random(seed)
        , m_look(look * logNormal(spreadOfDays))
        , m_slipChance(slipChance)
        , m_nextDigit(m_random.below(Digit::count))
    {}

    BotDecision operator()(const SeatView &view)
    {
        notice(view);
        if (view.now < m_busyUntil)
            return {std::nullopt, m_busyUntil};
        const std::optional<Action> action = act(view);
        m_busyUntil = std::max(m_busyUntil, view.now + 1ms);
        return {action, m_busyUntil};
    }

private:
    /// With a mean of 1.
    double logNormal(double spread)
    {
        const auto uniform = [this] { return (m_random.below(1 << 30) + 0.5) / (1 << 30); };
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return std::exp(spread * radius * std::cos(2 * std::numbers::pi * uniform()) - spread * spread / 2);
    }

    void spend(Millis now, double looks)
    {
        m_busyUntil = std::max(m_busyUntil, now) + std::chrono::round<Millis>(m_look * looks);
    }

    void notice(const SeatView &view)
    {
        const PlayerView &own = view.own();
        if (std::exchange(m_quarterTurns, own.effects.quarterTurns) != m_quarterTurns) {
            m_disoriented = looksDisoriented;
            m_looks.clear();
        }
        const CellSet hidden = own.hiddenCells();
        for (const Cell cell : hidden - m_hidden) {
            if (!m_random.chance(remembersAHiddenDigit))
                m_known.clear(cell);
        }
        for (const Cell cell : CellSet::all() - hidden) {
            if (const std::optional<Digit> digit = own.cells[cell].digit)
                m_known.set(cell, *digit);
        }
        if (m_hidden == CellSet::all() && hidden != CellSet::all())
            spend(view.now, looksToRefocus);
        m_hidden = hidden;
        std::erase_if(m_inMind,
                      [&own](Candidate one) { return own.cells[one.cell].kind != CellKind::Empty; });
    }

    std::optional<Action> act(const SeatView &view)
    {
        if (const std::optional<Action> typed = type(view))
            return typed;
        if (m_hidden == CellSet::all()) {
            m_current.reset();
            m_busyUntil = view.nextChange().value_or(view.limit);
            return std::nullopt;
        }
        if (std::exchange(m_hasJustPlaced, false) && m_random.chance(thinksOfAbilities)) {
            if (const std::optional<Action> use = useAbility(view))
                return use;
        }
        if (!copyFromRival(view))
            scan(view);
        return std::nullopt;
    }

    std::optional<Action> type(const SeatView &view)
    {
        const PlayerView &own = view.own();
        const DigitSet locked = forbiddenDigits(own.effects, view.now);
        if (!m_toJot.empty()) {
            const Candidate jot = m_toJot.back();
            m_toJot.pop_back();
            spend(view.now, looksToType);
            return action::Jot{jot.cell, jot.digit};
        }
        const auto next =
            std::ranges::find_if(m_inMind, [&](Candidate one) { return !locked.contains(one.digit); });
        if (next == m_inMind.end() || own.effects.freeze.contains(view.now))
            return std::nullopt;
        const Candidate move = *next;
        m_inMind.erase(next);
        m_hasJustPlaced = true;
        if (m_random.below(1000) < m_slipChance) {
            m_looks.push_back({unitOf(move.cell, UnitKind::Box), move.digit});
            return action::Place{move.cell, m_random.pick(DigitSet::all() - locked - DigitSet{move.digit})};
        }
        followUp(own, move);
        return action::Place{move.cell, move.digit};
    }

    /// A digit draws the eye to the units that it nearly completes, and to the jottings that it replaces.
    void followUp(const PlayerView &own, Candidate placed)
    {
        const CellSet empty = own.cellsThatAre(CellKind::Empty) - CellSet{placed.cell};
        for (const Unit unit : unitsOf(placed.cell)) {
            if ((unit.cells() & empty).size() == 1 && m_random.chance(followsUp))
                m_looks.push_back({unit, std::nullopt});
        }
        for (const Digit digit : own.cells[placed.cell].jottings - DigitSet{placed.digit})
            m_looks.push_back({unitOf(placed.cell, UnitKind::Box), digit});
    }

    /// The dearest that is ready. It has no plan beyond not wasting one.
    std::optional<Action> useAbility(const SeatView &view)
    {
        const PlayerView &own = view.own();
        const PlayerView &rival = view.players[view.rival];
        const CellSet empty = own.cellsThatAre(CellKind::Empty);
        for (const Tier tier : {Tier::Elite, Tier::Advanced, Tier::Basic}) {
            if (!own.isReady(tier, view.now))
                continue;
            const Ability ability = *own.loadout.in(tier);
            const bool isAttack = ruleOf(ability).hostile;
            if ((ability == Ability::Peek && !rival.cellsThatAre(CellKind::Entry).intersects(empty))
                || (isAttack && tier == Tier::Elite && rival.effects.shielded && own.loadout.in(Tier::Basic))
                || (isAttack && isRecovering(rival.effects, tier, *view.ruleset, view.now)))
                continue;
            m_busyUntil = view.now + timeToUseAbility;
            m_hasJustPlaced = true;
            return action::UseAbility{ability,
                                      ability == Ability::Lock ? std::optional(rarestDigit()) : std::nullopt};
        }
        return std::nullopt;
    }

    Digit rarestDigit() const
    {
        std::array<int, Digit::count> counts{};
        for (const Cell cell : m_known.filledCells())
            ++counts[m_known.at(cell)->index()];
        return Digit::fromIndex(static_cast<int>(std::ranges::min_element(counts) - counts.begin()));
    }

    bool copyFromRival(const SeatView &view)
    {
        const PlayerView &own = view.own();
        if (!own.effects.isRunning(Ability::Peek, view.now))
            return false;
        const Grid shown = view.players[view.rival].visibleGrid();
        for (const Cell cell : shown.filledCells() & own.cellsThatAre(CellKind::Empty)) {
            if (keepInMind({cell, *shown.at(cell)})) {
                spend(view.now + timeToFindRivalsDigit, looksToCopy + looksToType);
                return true;
            }
        }
        return false;
    }

    bool keepInMind(Candidate found)
    {
        if (m_inMind.size() > digitsKeptInMind || std::ranges::count(m_inMind, found) > 0)
            return false;
        m_inMind.push_back(found);
        return true;
    }

    /// Ends the look that it was taking, and starts another unless that one found something.
    void scan(const SeatView &view)
    {
        Grid believed = m_known;
        for (const Candidate one : m_inMind)
            believed.set(one.cell, one.digit);
        const Candidates candidates(believed);
        const CellSet workable =
            (view.own().cellsThatAre(CellKind::Empty) & believed.emptyCells()) - m_hidden;
        if (const std::optional<Look> look = std::exchange(m_current, std::nullopt);
            look && !m_random.chance(overlooks)) {
            if (const std::optional<Candidate> found = see(*look, candidates, workable);
                found && keepInMind(*found))
                return spend(view.now, looksToType);
            considerJotting(view, *look, candidates, workable);
        }
        if (workable.empty())
            return spend(view.now, 1);
        m_current = nextLook(candidates, workable);
        const int missing = (m_current->unit.cells() & candidates.openCells()).size();
        const double size = m_current->digit ? 1 : looksPerMissingDigit * missing;
        spend(view.now, size * logNormal(spreadOfLooks) * (m_disoriented > 0 ? whileDisoriented : 1));
        m_disoriented = std::max(m_disoriented - 1, 0);
    }

    static std::optional<Candidate> see(Look look, const Candidates &candidates, CellSet workable)
    {
        for (const Digit digit : look.digit ? DigitSet{*look.digit} : DigitSet::all()) {
            if (const CellSet places = candidates.of(digit, look.unit);
                places.size() == 1 && places.isSubsetOf(workable))
                return Candidate{places.first(), digit};
        }
        for (const Cell cell : look.digit ? CellSet() : look.unit.cells() & workable) {
            if (candidates.in(cell).size() == 1)
                return Candidate{cell, candidates.in(cell).first()};
        }
        return std::nullopt;
    }

    void considerJotting(const SeatView &view, Look look, const Candidates &candidates, CellSet workable)
    {
        if (!look.digit || forbiddenDigits(view.own().effects, view.now).contains(*look.digit))
            return;
        const CellSet places = candidates.of(*look.digit, look.unit);
        if (places.size() != 2 || !places.isSubsetOf(workable) || !m_random.chance(jotsAPair))
            return;
        for (const Cell cell : places) {
            if (!view.own().cells[cell].jottings.contains(*look.digit))
                m_toJot.push_back({cell, *look.digit});
        }
    }

    Look nextLook(const Candidates &candidates, CellSet workable)
    {
        for (;;) {
            while (m_looks.empty())
                planLooks(candidates, workable);
            const Look look = m_looks.back();
            m_looks.pop_back();
            if ((look.digit ? candidates.of(*look.digit) & workable : workable).intersects(look.unit.cells()))
                return look;
        }
    }

    /// Each digit in each box, and after every third digit the fullest of the units that it has not tried
    /// lately.
    void planLooks(const Candidates &candidates, CellSet workable)
    {
        for (const Unit box : unitsOfKind(UnitKind::Box))
            m_looks.push_back({box, Digit::fromIndex(m_nextDigit)});
        m_nextDigit = (m_nextDigit + 1) % Digit::count;
        for (int count = 0; m_nextDigit % 3 == 0 && count < 3; ++count) {
            std::optional<Unit> fullest;
            const auto gapsIn = [&](Unit unit) { return (unit.cells() & candidates.openCells()).size(); };
            for (const Unit unit : UnitSet::all() - m_tried) {
                if (unit.cells().intersects(workable) && (!fullest || gapsIn(unit) < gapsIn(*fullest)))
                    fullest = unit;
            }
            if (!fullest) {
                m_tried = {};
                return;
            }
            m_tried.insert(*fullest);
            m_looks.push_back({*fullest, std::nullopt});
        }
    }

    Random m_random;
    std::chrono::duration<double, std::milli> m_look;
    int m_slipChance;
    int m_nextDigit;
    /// What it sees, and what it remembers of the hidden cells.
    Grid m_known;
    CellSet m_hidden;
    /// Worked out, and not yet typed.
    std::vector<Candidate> m_inMind;
    std::vector<Candidate> m_toJot;
    /// The next is last.
    std::vector<Look> m_looks;
    std::optional<Look> m_current;
    UnitSet m_tried;
    Millis m_busyUntil{};
    int m_quarterTurns = 0;
    int m_disoriented = 0;
    bool m_hasJustPlaced = false;
};

} // namespace

Player scanningPlayer(Pace pace, std::uint64_t seed)
{
    static const double looks = timePerDuelCell([](std::uint64_t each) { return Scanner(1s, 0, each); }) / 1s;
    return Scanner(std::chrono::round<Millis>(pace / looks), slipsPerMille, seed);
}

} // namespace sudoduel::test
