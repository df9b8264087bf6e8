#include "core/match/deal.h"

#include "core/people/evening.h"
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

constexpr Millis shortestEvenMatch = 100s;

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

/// The paces that their puzzles are made for.
std::vector<Pace> dealtPaces(const Rivals &rivals, const std::vector<Pace> &paces)
{
    std::vector<Pace> dealt;
    for (const SeatIndex seat : rivals) {
        const bool shares = !dealt.empty() && paces[seat] * 100 <= dealt.back() * (100 + samePacePercent);
        dealt.push_back(shares ? dealt.back() : paces[seat]);
    }
    return dealt;
}

/// A quick player gets a shorter match against a much slower one, rather than an uneven one.
Millis longestTimeFor(const std::vector<Pace> &dealt)
{
    if (dealt.front() == dealt.back())
        return Millis::max();
    return std::max<Millis>(longestEvenTime(dealt.front(), dealt.back()), shortestEvenMatch);
}

/// One for each pace, to take it `time`.
std::vector<TailoredPuzzle> puzzlesFor(const std::vector<Pace> &dealt, Millis time, Random &random)
{
    if (dealt.front() != dealt.back())
        return evenPuzzles(dealt, time, random);
    return std::vector(dealt.size(), puzzleTaking(ordinaryTimeFor(time, dealt.front()), random));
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
    const std::vector<Rivals> allRivals = rivalsIn(setup, paces);
    Millis matchTime = matchTimeAt(std::ranges::min(paces));
    for (const Rivals &rivals : allRivals)
        matchTime = std::min(matchTime, longestTimeFor(dealtPaces(rivals, paces)));
    for (const Rivals &rivals : allRivals) {
        const std::vector<TailoredPuzzle> puzzles = puzzlesFor(dealtPaces(rivals, paces), matchTime, random);
        // The fastest seat is dealt first, since its puzzle may fall short. All others match what it got.
        if (setup.puzzles.empty())
            matchTime = atPace(puzzles.front().time, paces[rivals.front()]);
        for (std::size_t rank = 0; rank < rivals.size(); ++rank) {
            if (rank == 0 || puzzles[rank].clues != setup.puzzles.back())
                setup.puzzles.push_back(puzzles[rank].clues);
            setup.seats[rivals[rank]].puzzle = static_cast<int>(setup.puzzles.size()) - 1;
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
