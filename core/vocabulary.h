#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace sudoduel {

/// Every duration, and every moment as the time since some stated origin.
using Millis = std::chrono::milliseconds;

using namespace std::chrono_literals;

/// The position of an enumerator in a table that lists its enum in order.
template <typename Enum>
    requires std::is_enum_v<Enum>
constexpr std::size_t indexOf(Enum value)
{
    return static_cast<std::size_t>(value);
}

/// The enumerator whose position in `ids` holds `id`.
template <typename Enum>
constexpr std::optional<Enum> enumFromId(std::span<const std::string_view> ids, std::string_view id)
{
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (ids[index] == id)
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

/// Joins lambdas into one visitor for std::visit.
template <typename... Handlers>
struct Overloaded : Handlers...
{
    using Handlers::operator()...;
};

template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace sudoduel
