#include "net/link/attempts.h"

namespace sudoduel {
namespace {

constexpr std::size_t mostAtOnce = 4;

} // namespace

Attempts::Attempts(std::function<void(LinkPtr)> onOpened)
    : m_onOpened(std::move(onOpened))
{}

void Attempts::add(LinkPtr link)
{
    if (m_links.size() == mostAtOnce) {
        m_links.front()->close(Fault::Dropped);
        m_links.pop_front();
    }
    const auto place = m_links.insert(m_links.end(), std::move(link));
    connect(place->get(), &Link::closed, this, [this, place] { m_links.erase(place); });
    connect(place->get(), &Link::opened, this, [this, place] {
        LinkPtr opened = std::move(*place);
        m_links.erase(place);
        opened->disconnect(this);
        m_onOpened(std::move(opened));
    });
}

void Attempts::clear()
{
    // The other side may have taken one for open, and must not think that the player has left.
    for (const LinkPtr &link : m_links)
        link->close(Fault::Dropped);
    m_links.clear();
}

} // namespace sudoduel
