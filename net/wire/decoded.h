#pragma once

#include <tl/expected.hpp>

#include <cstdint>

namespace sudoduel {

/// Why a frame gave no message.
enum class Unread : std::uint8_t {
    /// A later release sent it. It is passed over.
    Unknown,
    /// Its sender is broken or hostile, and loses the link.
    Malformed,
};

template <typename Message>
using Decoded = tl::expected<Message, Unread>;

} // namespace sudoduel
