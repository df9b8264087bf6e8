#pragma once

namespace sudoduel::test {

/// Prints the tables of docs/bots.md.
void reportClassic();

} // namespace sudoduel::test
