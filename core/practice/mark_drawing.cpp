#include "core/practice/mark_drawing.h"

#include <algorithm>

namespace sudoduel {
namespace {

int rankOfMark(Candidate mark)
{
    return mark.cell.index() * Digit::count + mark.digit.index();
}

int rankOfTint(const TintedMark &tinted)
{
    return rankOfMark(tinted.mark);
}

std::pair<int, int> rankOfLink(const MarkLink &link)
{
    return {rankOfMark(link.from), rankOfMark(link.to)};
}

MarkLink inReadingOrder(MarkLink link)
{
    if (rankOfMark(link.to) < rankOfMark(link.from))
        std::swap(link.from, link.to);
    return link;
}

/// The item of that rank, or else `wanted` itself.
template <typename Item>
Item foundInSorted(const std::vector<Item> &items, const Item &wanted, auto rankOf)
{
    const auto found = std::ranges::equal_range(items, rankOf(wanted), {}, rankOf);
    return found.empty() ? wanted : found.front();
}

/// Takes out the item of that rank, and says where it was or would be.
template <typename Item>
auto vacateInSorted(std::vector<Item> &items, const Item &item, auto rankOf)
{
    const auto found = std::ranges::equal_range(items, rankOf(item), {}, rankOf);
    return items.erase(found.begin(), found.end());
}

} // namespace

Tint MarkDrawing::tintOf(Candidate mark) const
{
    return foundInSorted(m_tints, {mark}, rankOfTint).tint;
}

LinkKind MarkDrawing::linkBetween(Candidate one, Candidate other) const
{
    return foundInSorted(m_links, inReadingOrder({one, other}), rankOfLink).kind;
}

void MarkDrawing::set(TintedMark tinted)
{
    const auto place = vacateInSorted(m_tints, tinted, rankOfTint);
    if (tinted.tint != Tint::None)
        m_tints.insert(place, tinted);
}

void MarkDrawing::set(MarkLink link)
{
    link = inReadingOrder(link);
    const auto place = vacateInSorted(m_links, link, rankOfLink);
    if (link.kind != LinkKind::None && link.from != link.to && std::ssize(m_links) < mostLinks)
        m_links.insert(place, link);
}

MarkDrawing::Changes MarkDrawing::changesTo(const MarkDrawing &other) const
{
    Changes changes;
    for (const TintedMark &tinted : m_tints) {
        if (other.tintOf(tinted.mark) == Tint::None)
            changes.tints.push_back({tinted.mark, Tint::None});
    }
    for (const TintedMark &tinted : other.m_tints) {
        if (tintOf(tinted.mark) != tinted.tint)
            changes.tints.push_back(tinted);
    }
    // Those that go come first, to make room within the limit.
    for (const MarkLink &link : m_links) {
        if (other.linkBetween(link.from, link.to) == LinkKind::None)
            changes.links.push_back({link.from, link.to, LinkKind::None});
    }
    for (const MarkLink &link : other.m_links) {
        if (linkBetween(link.from, link.to) != link.kind)
            changes.links.push_back(link);
    }
    return changes;
}

void MarkDrawing::apply(const Changes &changes)
{
    for (const TintedMark &tinted : changes.tints)
        set(tinted);
    for (const MarkLink &link : changes.links)
        set(link);
}

} // namespace sudoduel
