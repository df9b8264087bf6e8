#include "core/ranking/match_queue.h"

#include <algorithm>
#include <cmath>

namespace sudoduel {
namespace {

constexpr Millis timePerBand = 1s;

int bandOf(double rating)
{
    return static_cast<int>(std::floor(rating / 100));
}

} // namespace

MatchQueue::MatchQueue(int groupSize)
    : m_groupSize(groupSize)
{}

void MatchQueue::add(WaiterId id, double rating, Millis now)
{
    const Place place{now, m_arrivals++, id, bandOf(rating)};
    if (m_places.emplace(id, place).second)
        m_bands[place.band].insert(place);
}

void MatchQueue::remove(WaiterId id)
{
    const auto found = m_places.extract(id);
    if (!found)
        return;
    const auto band = m_bands.find(found.mapped().band);
    band->second.erase(found.mapped());
    if (band->second.empty())
        m_bands.erase(band);
}

std::optional<int> MatchQueue::reachNeeded(double rating) const
{
    return reachOfBand(bandOf(rating));
}

std::optional<int> MatchQueue::reachOfBand(int band) const
{
    std::map<int, std::ptrdiff_t> countByDistance;
    for (const auto &[other, places] : m_bands)
        countByDistance[std::abs(other - band)] += std::ssize(places);
    std::ptrdiff_t found = 0;
    for (const auto &[distance, count] : countByDistance) {
        found += count;
        if (found >= m_groupSize)
            return distance;
    }
    return std::nullopt;
}

std::optional<Millis> MatchQueue::nextGroupAt() const
{
    if (size() < m_groupSize)
        return std::nullopt;
    Millis next = Millis::max();
    for (const auto &[band, places] : m_bands)
        next = std::min(next, places.begin()->since + *reachOfBand(band) * timePerBand);
    return next;
}

std::vector<WaiterId> MatchQueue::takeGroup(Millis now)
{
    // Nobody in a band reaches further than its longest waiter.
    std::optional<Place> served;
    for (const auto &[band, places] : m_bands) {
        const Place &head = *places.begin();
        const std::optional<int> reach = reachOfBand(band);
        if (reach && head.since + *reach * timePerBand <= now && (!served || head < *served))
            served = head;
    }
    if (!served)
        return {};

    const int reach = *reachOfBand(served->band);
    std::set<Place> others;
    for (auto band = m_bands.lower_bound(served->band - reach);
         band != m_bands.upper_bound(served->band + reach); ++band)
        std::copy_n(band->second.begin(), std::min<std::size_t>(band->second.size(), m_groupSize),
                    std::inserter(others, others.end()));
    others.erase(*served);
    others.erase(std::next(others.begin(), m_groupSize - 1), others.end());
    others.insert(*served);

    std::vector<WaiterId> group;
    for (const Place &place : others) {
        group.push_back(place.id);
        remove(place.id);
    }
    return group;
}

} // namespace sudoduel
