#pragma once

#include "core/sudoku/technique.h"
#include "net/wire/codec.h"
#include "net/wire/fault.h"
#include "net/wire/room.h"

// How core's types travel. The orders here, and of Action's alternatives, are part of the protocol.

namespace sudoduel::wire {

template <>
inline constexpr std::optional<Ability> lastOf<Ability> = Ability::Lock;
template <>
inline constexpr std::optional<Mode> lastOf<Mode> = Mode::Sudokill;
template <>
inline constexpr std::optional<Gesture> lastOf<Gesture> = Gesture::Scissors;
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
        return std::tie(self.name, self.team, self.loadout, self.puzzle, self.bot);
    }
};

template <>
struct Layout<Setup>
{
    static auto fields(auto &self)
    {
        return std::tie(self.mode, self.puzzles, self.seed, self.limit, self.seats, self.first, self.circle,
                        self.turnLimit);
    }
};

template <>
struct Layout<Replay>
{
    static auto fields(auto &self) { return std::tie(self.setup, self.commands); }
};

} // namespace sudoduel::wire
