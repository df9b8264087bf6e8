#pragma once

#include "core/match/deal.h"
#include "core/sudoku/technique.h"
#include "net/wire/codec.h"
#include "net/wire/fault.h"
#include "net/wire/presence.h"
#include "net/wire/room.h"

// How core's types travel. The numbers here, and the order of the fields, are part of the protocol.

namespace sudoduel::wire {

template <>
inline constexpr std::optional<Ability> lastOf<Ability> = static_cast<Ability>(abilityRules.size() - 1);
template <>
inline constexpr std::optional<Mode> lastOf<Mode> = modeRules.back().mode;
template <>
inline constexpr std::optional<RulesetId> lastOf<RulesetId> = static_cast<RulesetId>(rulesetIds.size() - 1);
template <>
inline constexpr std::optional<Gesture> lastOf<Gesture> = Gesture::Scissors;
template <>
inline constexpr std::optional<Fairness> lastOf<Fairness> = Fairness::Level;
template <>
inline constexpr std::optional<BestOf> lastOf<BestOf> = BestOf::Five;
template <>
inline constexpr std::optional<Circle> lastOf<Circle> = Circle::OfFive;
template <>
inline constexpr std::optional<FillLevel> lastOf<FillLevel> = FillLevel::Ten;
template <>
inline constexpr std::optional<Grade> lastOf<Grade> = Grade::Expert;
template <>
inline constexpr std::optional<Fault> lastOf<Fault> = lastFault;
template <>
inline constexpr std::optional<Route> lastOf<Route> = Route::Relayed;
template <>
inline constexpr std::optional<Entrance> lastOf<Entrance> = Entrance::PlayOrWatch;
template <>
inline constexpr std::optional<Audience> lastOf<Audience> = Audience::Team;
template <>
inline constexpr std::optional<Activity> lastOf<Activity> = Activity::Away;

template <typename Value>
struct Codec<FirstReleaseMode<Value>>
{
    static QCborValue write(FirstReleaseMode<Value> field)
    {
        return wire::write(needsOf(field.value) == Features() ? field.value : Mode::Duel);
    }

    static bool read(const QCborValue &cbor, FirstReleaseMode<Value> field)
    {
        return wire::read(cbor, field.value);
    }
};

template <typename Value>
struct Codec<AddedMode<Value>>
{
    static QCborValue write(AddedMode<Value> field)
    {
        return needsOf(field.value) == Features() ? QCborValue() : wire::write(field.value);
    }

    static bool read(const QCborValue &cbor, AddedMode<Value> field)
    {
        if (Mode mode{}; wire::read(cbor, mode))
            field.value = mode;
        return true;
    }
};

template <>
inline constexpr int numberOf<action::Place> = 0;
template <>
inline constexpr int numberOf<action::Jot> = 1;
template <>
inline constexpr int numberOf<action::Clear> = 2;
template <>
inline constexpr int numberOf<action::UseAbility> = 3;
template <>
inline constexpr int numberOf<action::Resign> = 4;
template <>
inline constexpr int numberOf<action::Left> = 5;
template <>
inline constexpr int numberOf<action::Void> = 6;
template <>
inline constexpr int numberOf<action::Takeover> = 7;
template <>
inline constexpr int numberOf<action::Throw> = 8;
template <>
inline constexpr int numberOf<action::Pass> = 9;
template <>
inline constexpr int numberOf<action::Hint> = 10;
template <>
inline constexpr int numberOf<action::Solve> = 11;
template <>
inline constexpr int numberOf<action::Agree> = 12;
template <>
inline constexpr int numberOf<action::TimeOut> = 13;

template <>
struct Layout<action::Place>
{
    static auto fields(auto &self) { return std::tie(self.cell, self.digit, self.grid); }
};

template <>
struct Layout<action::Jot> : Layout<action::Place>
{};

template <>
struct Layout<action::Clear>
{
    static auto fields(auto &self) { return std::tie(self.cell, self.grid); }
};

template <>
struct Layout<action::Throw>
{
    static auto fields(auto &self) { return std::tie(self.gesture); }
};

template <>
struct Layout<action::Hint>
{
    static auto fields(auto &self) { return std::tie(self.cell); }
};

template <>
struct Layout<action::UseAbility>
{
    static auto fields(auto &self) { return std::tie(self.ability, self.digit, self.target); }
};

template <>
struct Layout<Command>
{
    static auto fields(auto &self) { return std::tie(self.at, self.madeAt, self.seat, self.action); }
};

template <>
struct Layout<SeatSetup>
{
    static auto fields(auto &self)
    {
        return wire::tie(self.name, self.team, self.loadout, self.puzzle, self.bot, Added{self.pace});
    }
};

template <>
struct Layout<Setup>
{
    static auto fields(auto &self)
    {
        return wire::tie(self.mode, self.puzzles, self.seed, self.limit, self.seats, self.first, self.circle,
                         self.turnLimit, Added{self.ruleset});
    }
};

template <>
struct Layout<Replay>
{
    static auto fields(auto &self) { return std::tie(self.setup, self.commands); }
};

} // namespace sudoduel::wire
