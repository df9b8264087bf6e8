#pragma once

#include "core/bot/cell_choice.h"
#include "core/bot/decision.h"
#include "core/bot/skill.h"

#include <vector>

namespace sudoduel {

/// Plays one race from one seat's view, as a person would: in time, with slips, and hindered by
/// whatever hits it.  Once its grid is full, it helps a teammate.
class RaceBot
{
public:
    RaceBot(BotSkill skill, std::uint64_t seed);

    /// The match must be running.
    BotDecision think(const SeatView &view);

private:
    struct Plan
    {
        Candidate candidate;
        Millis readyAt{};
        bool slips = false;
        /// The time for each percent of luck, if the model of people made the plan.
        std::chrono::microseconds perLuck{};
    };

    /// What abilities change about the digits that it can find and place.
    struct Sight
    {
        CellSet hidden;
        CellSet peeked;
        DigitSet forbidden;

        bool operator==(const Sight &) const = default;
    };

    /// The view as if the grid that it works on were its own.
    SeatView fromItsGrid(SeatView view);
    void noticeHindrances(const SeatView &view);
    /// Gives up a plan that was made with another sight, and keeps the share of the work that is done.
    void noticeSight(const SeatView &view);
    void makePlan(const SeatView &view);
    void makePlanByModel(const SeatView &view);
    int habitualEffort(const PlayerView &own, int effort);
    Tier chooseTierToSaveFor();
    void planJottings(const SeatView &view);
    BotDecision followPlan(const SeatView &view);
    Millis share(int percent) const { return m_skill.pace * percent / 100; }

    BotSkill m_skill;
    Random m_random;
    Tier m_savingFor;
    std::optional<SeatIndex> m_helped;
    std::optional<Plan> m_plan;
    std::vector<action::Jot> m_jottingsToWrite;
    /// When the last plan was due; the next starts from there, so that short waits do not add up.
    Millis m_busyUntil{};
    Effects m_knownEffects;
    int m_jottedCells = 0;
    int m_disorientedCells = 0;
    Sight m_sight;
    /// What is left of the luck of a step that was interrupted.
    std::optional<int> m_luckLeft;
    /// Setbacks that came while it could not work anyway.
    Millis m_owed{};
};

} // namespace sudoduel
