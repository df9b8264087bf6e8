#pragma once

namespace sudoduel::test {

/// The sanitizers' build is many times slower, so the longest tests take a sample there.
#ifdef __SANITIZE_ADDRESS__
inline constexpr bool isSanitized = true;
#else
inline constexpr bool isSanitized = false;
#endif

} // namespace sudoduel::test
