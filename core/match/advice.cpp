#include "core/match/advice.h"

#include "core/match/ability_behaviour.h"
#include "core/match/match.h"
#include "core/match/review.h"
#include "core/people/outlook.h"

#include <algorithm>
#include <map>

namespace sudoduel {
namespace {

constexpr Millis leastWorthMentioning = 5s;
/// An ability gains some seconds once in each cooldown: roughly this share of the time that it lies unused.
constexpr int gainOfAbilitiesPercent = 20;
/// Up to so many times the expected time, a search is just unlucky.
constexpr int ordinaryStall = 2;

struct Shortfall
{
    Millis cost{};
    Advice advice;
};

Shortfall shortfallFromMistakes(const SeatReview &review)
{
    advice::AvoidMistakes found;
    for (const Moment &moment : review.moments) {
        if (const auto *mistake = std::get_if<moment::Mistake>(&moment.what)) {
            ++found.mistakes;
            found.frozen += mistake->freeze;
        }
    }
    return {found.frozen, found};
}

Shortfall shortfallFromStalls(const SeatReview &review, Pace pace)
{
    Shortfall worst;
    for (const Moment &moment : review.moments) {
        const auto *pause = std::get_if<moment::Pause>(&moment.what);
        if (!pause)
            continue;
        const std::vector<Opening> inBoxes = Outlook(moment.grid).openingsInBoxes();
        const Millis cost =
            pause->length - pause->hindered - ordinaryStall * predictedStep(moment.grid, pace);
        if (cost > worst.cost && !inBoxes.empty()) {
            const Candidate easiest = std::ranges::max(inBoxes, {}, &Opening::ease).candidate;
            worst = {cost, advice::ScanBoxes{moment.at, pause->length, easiest.cell, easiest.digit}};
        }
    }
    return worst;
}

/// How long each of a seat's abilities could have been used.
class Readiness
{
public:
    explicit Readiness(SeatIndex seat)
        : m_seat(seat)
    {}

    /// Counts the time from the match's latest command up to `until`.
    void wait(const Match &match, Millis until)
    {
        const MatchState &state = match.state();
        const Millis since = state.lastCommandAt;
        std::vector<Ability> ready;
        bool isSaving = false;
        for (const Tier tier : allTiers) {
            const std::optional<Ability> ability = match.setup().seats[m_seat].loadout.in(tier);
            if (!ability)
                continue;
            const action::UseAbility use{*ability, behaviourOf(*ability).needsDigit ? std::optional(Digit())
                                                                                    : std::nullopt};
            const std::optional<Refusal> refusal = match.refusalOf({since, since, m_seat, use});
            isSaving = isSaving || refusal == Refusal::TooFewPoints;
            if (!refusal)
                ready.push_back(*ability);
        }
        for (const Ability ability : ready) {
            m_ready[ability] += std::max(until - since, 0ms);
            m_spare[ability] += isSaving ? 0ms : std::max(until - since, 0ms);
        }
    }

    /// Someone who uses abilities may have been saving for a dearer one, which is not held against them.
    Shortfall shortfall(bool neverSpent) const
    {
        advice::SpendPoints found{.neverSpent = neverSpent};
        for (const auto &[ability, time] : neverSpent ? m_ready : m_spare) {
            if (time > found.readyFor)
                found = {ability, time, neverSpent};
        }
        return {found.readyFor * gainOfAbilitiesPercent / 100, found};
    }

private:
    SeatIndex m_seat;
    std::map<Ability, Millis> m_ready;
    /// The part of that in which there was nothing to save for.
    std::map<Ability, Millis> m_spare;
};

Shortfall shortfallFromHoarding(const Replay &replay, SeatIndex seat)
{
    Match match(replay.setup);
    Readiness readiness(seat);
    bool neverSpent = true;
    for (const Command &command : replay.commands) {
        readiness.wait(match, std::min(command.at, match.finalOutcome().at));
        for (const Event &event : match.apply(command)) {
            if (command.seat == seat && std::holds_alternative<event::AbilityUsed>(event.what))
                neverSpent = false;
        }
    }
    readiness.wait(match, match.finalOutcome().at);
    return readiness.shortfall(neverSpent);
}

} // namespace

std::optional<Advice> adviceFor(const Replay &replay, SeatIndex seat)
{
    if (ruleOf(replay.setup.mode).play != Play::Race)
        return std::nullopt;
    const SeatReview review = reviewOf(replay)[seat];
    const Pace pace = review.usualPace.value_or(replay.setup.seats[seat].pace.value_or(assumedPace));
    const Shortfall worst =
        std::ranges::max({shortfallFromMistakes(review), shortfallFromHoarding(replay, seat),
                          shortfallFromStalls(review, pace)},
                         {}, &Shortfall::cost);
    return worst.cost >= leastWorthMentioning ? std::optional(worst.advice) : std::nullopt;
}

} // namespace sudoduel
