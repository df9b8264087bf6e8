#include "core/match/deal.h"

#include "core/people/tailoring.h"

#include <algorithm>

namespace sudoduel {
namespace {

/// Unhindered. A slower player gets longer, so as to have enough cells to fill: with fewer than about
/// 30, trying digits is quicker than thinking, even with the freezes.
constexpr Millis matchTimeAt(Pace pace)
{
    return std::min<Millis>(std::max<Millis>(175s + 5 * pace, 100s + 15 * pace), 270s);
}

/// Rivals whose paces are closer share a puzzle: a pace is not known so exactly.
constexpr int samePacePercent = 3;

/// Seats that share a solution, the fastest first.
using Rivals = std::vector<SeatIndex>;

std::vector<Pace> statedPaces(const Setup &setup)
{
    std::vector<Pace> paces;
    paces.reserve(setup.seats.size());
    for (const SeatSetup &seat : setup.seats)
        paces.push_back(std::clamp(seat.pace.value_or(assumedPace), fastestPace, slowestPace));
    return paces;
}

/// That of the faster team, which is the one that ends a level match. Teammates help each other, so it is
/// their speeds that add up.
Pace levelPace(const Setup &setup, const std::vector<Pace> &paces)
{
    constexpr Millis span = 1000h;
    Pace fastest = slowestPace;
    for (TeamIndex team = 0; team < ruleOf(setup.mode).teams; ++team) {
        std::int64_t cells = 0;
        int players = 0;
        for (std::size_t seat = 0; seat < paces.size(); ++seat) {
            if (setup.seats[seat].team == team) {
                cells += span / paces[seat];
                ++players;
            }
        }
        if (players > 0)
            fastest = std::min(fastest, span * players / cells);
    }
    return fastest;
}

std::vector<Rivals> rivalsIn(const Setup &setup, const std::vector<Pace> &paces)
{
    std::vector<Rivals> all;
    for (auto seat = setup.seats.begin(); seat != setup.seats.end(); ++seat) {
        const auto earlier = std::ranges::count(setup.seats.begin(), seat, seat->team, &SeatSetup::team);
        if (earlier == std::ssize(all))
            all.emplace_back();
        all[earlier].push_back(static_cast<SeatIndex>(seat - setup.seats.begin()));
    }
    const auto paceOfSeat = [&paces](SeatIndex seat) { return paces[seat]; };
    for (Rivals &rivals : all)
        std::ranges::stable_sort(rivals, {}, paceOfSeat);
    std::ranges::stable_sort(all, {}, [&](const Rivals &rivals) { return paceOfSeat(rivals.front()); });
    return all;
}

/// What takes an ordinary player so long takes someone of that pace `time`.
Millis ordinaryTimeFor(Millis time, Pace pace)
{
    return time * ordinaryPace.count() / pace.count();
}

} // namespace

Millis limitAt(Pace pace)
{
    constexpr Millis step = 30s;
    return (matchTimeAt(pace) * 7 / 4 + step - 1ms) / step * step;
}

void dealByPace(Setup &setup, Fairness fairness, std::uint64_t seed)
{
    std::vector<Pace> paces = statedPaces(setup);
    if (fairness == Fairness::Level)
        std::ranges::fill(paces, levelPace(setup, paces));

    Random random(seed);
    setup.puzzles.clear();
    // The fastest seat is dealt first, since its puzzle may fall short. All others match what it got.
    std::optional<Millis> matchTime;
    for (const Rivals &rivals : rivalsIn(setup, paces)) {
        const Pace faster = paces[rivals.front()];
        TailoredPuzzle puzzle =
            puzzleTaking(ordinaryTimeFor(matchTime.value_or(matchTimeAt(faster)), faster), random);
        const Millis time = atPace(puzzle.time, faster);
        matchTime = matchTime.value_or(time);
        setup.puzzles.push_back(puzzle.clues);
        for (const SeatIndex seat : rivals) {
            if (paces[seat] * 100 > faster * (100 + samePacePercent))
                puzzle = easedTo(ordinaryTimeFor(time, paces[seat]), puzzle, random);
            if (puzzle.clues != setup.puzzles.back())
                setup.puzzles.push_back(puzzle.clues);
            setup.seats[seat].puzzle = static_cast<int>(setup.puzzles.size()) - 1;
        }
    }
    setup.limit = limitAt(std::ranges::min(paces));
}

bool isEvened(const Setup &setup)
{
    const auto cluesAt = [&setup](SeatIndex seat) {
        return setup.puzzles[setup.seats[seat].puzzle].filledCells().size();
    };
    for (SeatIndex seat = 0; seat < std::ssize(setup.seats); ++seat) {
        if (cluesAt(seat) != cluesAt(ruleOf(setup.mode).hasPlaces ? 0 : rivalOf(setup, seat)))
            return true;
    }
    return false;
}

} // namespace sudoduel
