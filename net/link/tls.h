#pragma once

#include "net/wire/crypto.h"

class QSslSocket;

namespace sudoduel {

/// Sets a socket up to accept nothing but a peer that has the same key.
void usePreSharedKey(QSslSocket &socket, const LinkKey &key);

/// Takes a socket from its owner, lets it send what it holds, and deletes it when done or soon after.
void closeGently(QSslSocket *socket);

} // namespace sudoduel
