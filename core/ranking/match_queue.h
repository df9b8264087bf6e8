#pragma once

#include "core/vocabulary.h"

#include <cstdint>
#include <map>
#include <set>
#include <vector>

namespace sudoduel {

/// Whatever the queue's owner tells its players apart by.
enum class WaiterId : std::uint64_t {};

/// Players waiting for a match, in bands of 100 rating points. The longest waiter is served first.
/// Their reach grows by one band each way per second, and is used only as far as needed; within it
/// the longest waiters are taken. Work depends on the number of bands, not of players.
class MatchQueue
{
public:
    explicit MatchQueue(int groupSize);

    /// Does nothing if they are already waiting.
    void add(WaiterId id, double rating, Millis now);
    void remove(WaiterId id);

    /// Removes and returns one group, longest waiter first; empty if none can be formed yet.
    std::vector<WaiterId> takeGroup(Millis now);
    /// The earliest time at which takeGroup() succeeds if nobody joins or leaves.
    std::optional<Millis> nextGroupAt() const;
    /// How many bands each way from this rating it takes to find a group.
    std::optional<int> reachNeeded(double rating) const;

    int size() const { return static_cast<int>(m_places.size()); }

private:
    struct Place
    {
        Millis since{};
        /// Orders those who came in the same millisecond.
        std::uint64_t arrival = 0;
        WaiterId id{};
        int band = 0;

        auto operator<=>(const Place &) const = default;
    };

    std::optional<int> reachOfBand(int band) const;

    int m_groupSize;
    std::uint64_t m_arrivals = 0;
    std::map<int, std::set<Place>> m_bands;
    std::map<WaiterId, Place> m_places;
};

} // namespace sudoduel
