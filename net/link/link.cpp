#include "net/link/link.h"

namespace sudoduel {

bool Link::sendIfKnown(const QByteArray &payload, Features needed)
{
    const bool isKnown = dialect().features.covers(needed);
    if (isKnown)
        send(payload);
    return isKnown;
}

void LinkCloser::operator()(Link *link) const
{
    link->close(Fault::Closed);
    link->deleteLater();
}

} // namespace sudoduel
