#pragma once

#include "tests/simulation/findings.h"
#include "tests/simulation/handover_plan.h"

namespace sudoduel::test {

/// Each promise about a change of host that was broken, in words.
QStringList findingsOf(const HandoverPlan &plan, const Aftermath &aftermath);

/// What a run of seeds came to.
struct HandoverCampaign
{
    static HandoverCampaign run(std::uint64_t first, int count);
    QString summary() const;

    /// A line for each match that broke a promise, with its seed and its plan.
    QStringList failures;
    int matches = 0;
    /// Each of these counts matches too.
    int changedHost = 0;
    int changedTwice = 0;
    int ratedAfterAChange = 0;
    int split = 0;
    int ratedAfterASplit = 0;
};

} // namespace sudoduel::test
