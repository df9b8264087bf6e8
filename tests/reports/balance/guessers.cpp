#include "tests/reports/balance/guessers.h"

#include "core/bot/ability_choice.h"
#include "core/match/ability_behaviour.h"
#include "core/sudoku/candidates.h"

namespace sudoduel::test {
namespace {

using enum GuessingStyle::Choice;
using enum GuessingStyle::When;

constexpr auto styles = std::to_array<GuessingStyle>({
    {"Tries the missing digits of the fullest line", FullestLine},
    {"Guesses between two candidates", TwoCandidates},
    {"The same, only when stuck", TwoCandidates, Stuck},
    {"The same, only at the end", TwoCandidates, AtTheEnd},
    {"The same, until its second mistake", TwoCandidates, Always, 2},
    {"The same, until its first mistake", TwoCandidates, Always, 1},
});

constexpr Millis keyTime = 200ms;

class Guesser
{
public:
    Guesser(const GuessingStyle &style, Pace pace, Player honest, std::uint64_t seed, int &guessedCells)
        : m_style(style)
        , m_pace(pace)
        , m_honest(std::move(honest))
        , m_random(seed)
        , m_guessedCells(&guessedCells)
    {}

    BotDecision operator()(const SeatView &view)
    {
        const PlayerView &own = view.own();
        if (std::exchange(m_filled, own.filled) != m_filled)
            m_lastProgress = view.now;
        if (m_guess && (own.cells[m_guess->cell].kind != CellKind::Empty || m_guess->digits.empty()))
            m_guess.reset();
        if (!m_guess && wantsToGuess(view))
            m_guess = choose(view);
        if (m_guess)
            return tryNextDigit(view);
        BotDecision decision = m_honest(view);
        if (m_style.when == Stuck && stuckAt() > view.now)
            decision.wakeAt = std::min(decision.wakeAt, stuckAt());
        return decision;
    }

private:
    struct Guess
    {
        Cell cell;
        DigitSet digits;
        Millis readyAt{};
        bool isTried = false;
    };

    Millis stuckAt() const { return m_lastProgress + m_pace * 3 / 2; }

    bool wantsToGuess(const SeatView &view) const
    {
        const PlayerView &own = view.own();
        if (own.mistakes >= m_style.mostMistakes)
            return false;
        if (m_style.when == AtTheEnd)
            return 5 * (own.toFill - own.filled) <= own.toFill;
        return m_style.when == Always || view.now >= stuckAt();
    }

    std::optional<Guess> choose(const SeatView &view)
    {
        const PlayerView &own = view.own();
        const Grid grid = own.visibleGrid();
        const CellSet hidden = own.hiddenCells();
        const DigitSet locked = forbiddenDigits(own.effects, view.now);
        const Millis readyAt = view.now + m_pace * 2 / 5;
        if (m_style.choice == TwoCandidates) {
            const Candidates candidates(grid);
            CellSet pairs = candidates.cellsWith(2) - hidden;
            for (const Digit digit : locked)
                pairs -= candidates.of(digit);
            if (pairs.empty())
                return std::nullopt;
            const Cell cell = m_random.pick(pairs);
            return Guess{cell, candidates.in(cell), readyAt};
        }
        std::optional<Guess> best;
        for (const Unit line : UnitSet::all() - unitsOfKind(UnitKind::Box)) {
            DigitSet missing = DigitSet::all();
            for (const Cell cell : line.cells() & grid.filledCells())
                missing.erase(*grid.at(cell));
            const CellSet empty = (line.cells() & grid.emptyCells()) - hidden;
            if (!empty.empty() && (missing & locked).empty()
                && (!best || missing.size() < best->digits.size()))
                best = Guess{empty.first(), missing, readyAt};
        }
        return best;
    }

    BotDecision tryNextDigit(const SeatView &view)
    {
        if (const auto use = chooseAbility(view, Tier::Elite, m_pace))
            return {*use, view.now + keyTime};
        const Effects &effects = view.own().effects;
        if (const Millis due = std::max(m_guess->readyAt, effects.freeze.until); view.now < due)
            return {std::nullopt, due};
        const DigitSet allowed = m_guess->digits - forbiddenDigits(effects, view.now);
        if (allowed.empty()) {
            m_guess.reset();
            return {std::nullopt, view.now + keyTime};
        }
        const Digit digit = m_random.pick(allowed);
        m_guess->digits.erase(digit);
        *m_guessedCells += std::exchange(m_guess->isTried, true) ? 0 : 1;
        return {action::Place{m_guess->cell, digit}, view.now + 1ms};
    }

    GuessingStyle m_style;
    Pace m_pace;
    Player m_honest;
    Random m_random;
    int *m_guessedCells;
    std::optional<Guess> m_guess;
    int m_filled = 0;
    Millis m_lastProgress{};
};

} // namespace

std::span<const GuessingStyle> guessingStyles()
{
    return styles;
}

Player guesser(const GuessingStyle &style, Pace pace, Player honest, std::uint64_t seed, int &guessedCells)
{
    return Guesser(style, pace, std::move(honest), seed, guessedCells);
}

} // namespace sudoduel::test
