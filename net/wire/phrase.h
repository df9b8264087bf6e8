#pragma once

#include <cstdint>

namespace sudoduel {

/// What can be said in a duel. Only the number travels, so each player reads it in their own language.
/// A phrase that is added needs a feature.
enum class Phrase : std::uint8_t { GoodLuck, NiceOne, Oops, WatchOut, GoodGame, OneMore };
constexpr Phrase lastPhrase = Phrase::OneMore;

} // namespace sudoduel
