#pragma once

#include "tests/simulation/fault_plan.h"

namespace sudoduel::test {

/// A match whose guests stand by, and what is to become of its host.
struct HandoverPlan
{
    enum class Story : std::uint8_t {
        /// Killed, cut off, asleep or gone. A guest may have a short outage meanwhile.
        HostIsLost,
        /// And a guest at about the same time.
        GuestIsLostToo,
        /// And then the guest who took over.
        HeirIsLostToo,
        /// The guest who took over has a short outage.
        HeirReturns,
        /// The host only has a short outage.
        HostReturns,
        /// The network falls into two parts, for longer than the grace period.
        Split,
        /// Outages that end about when the grace period does, or that strike during the change.
        Chaos,
    };

    /// The seed picks the mode too. Seeds that once failed are kept as tests, so what it means must not
    /// change.
    static HandoverPlan from(std::uint64_t seed);

    bool isRated() const { return faults.hasLobby() && faults.rule().canBeRated; }
    /// Whether all who have no long outage must play the match to its end.
    bool mustGoOn() const;
    QString describe() const;

    Story story = Story::HostIsLost;
    FaultPlan faults;
};

/// Whether it outlasts what a match is sure to forgive.
bool isLongOutage(const Incident &incident);

} // namespace sudoduel::test
