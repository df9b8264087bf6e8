#pragma once

#include "net/link/link.h"

#include <functional>
#include <list>

namespace sudoduel {

/// Links that are being dialled side by side. The oldest makes way for a new one, since a fresh
/// connection notices a healed network sooner than one that is backing off.
class Attempts : public QObject
{
public:
    explicit Attempts(std::function<void(LinkPtr)> onOpened);

    void add(LinkPtr link);
    void clear();

private:
    std::function<void(LinkPtr)> m_onOpened;
    std::list<LinkPtr> m_links;
};

} // namespace sudoduel
