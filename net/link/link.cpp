#include "net/link/link.h"

namespace sudoduel {

void LinkCloser::operator()(Link *link) const
{
    link->close(Fault::Closed);
    link->deleteLater();
}

} // namespace sudoduel
