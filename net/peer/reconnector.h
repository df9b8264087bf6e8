#pragma once

#include "net/link/link.h"
#include "net/wire/journal_entry.h"

#include <functional>

namespace sudoduel {

/// How one side of a room gets new links to the other.
class Reconnector
{
public:
    using LinkHandler = std::function<void(LinkPtr)>;

    virtual ~Reconnector() = default;

    /// `onLink` is given each link once it is open. Null takes it away.
    virtual void setLinkHandler(LinkHandler onLink) = 0;
    /// Called every second while someone is missing.
    virtual void attempt() = 0;
    /// Nobody is missing any more.
    virtual void rest() = 0;
    /// False if there is a sign that it is this side that has lost the network.
    virtual bool isOnline() const { return true; }

    virtual Directions directions() const = 0;
};

} // namespace sudoduel
