#pragma once

#include <QStringList>

#include <cstdint>

namespace sudoduel::test {

/// What a run of seeds came to. In each, three players challenge, accept, decline, hide, lose their network
/// and are killed, while datagrams are lost, doubled and played back. Then it all heals, and two challenge
/// each other at once.
struct ChallengeCampaign
{
    static ChallengeCampaign run(std::uint64_t first, int count);

    QString summary() const;

    /// A line for each promise that was broken, with its seed.
    QStringList failures;
    int runs = 0;
    /// These count only what happened under faults.
    int challenges = 0;
    int crossed = 0;
    int seats = 0;
    int failed = 0;
    int kills = 0;
};

} // namespace sudoduel::test
