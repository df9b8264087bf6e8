#include "net/link/socket.h"

namespace sudoduel {

void SocketCloser::operator()(Socket *socket) const
{
    socket->blockSignals(true);
    socket->closeGently();
}

} // namespace sudoduel
