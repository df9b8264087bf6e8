#pragma once

#include "net/wire/crypto.h"

#include <tl/expected.hpp>

#include <memory>

class QSslConfiguration;
class QSslSocket;

namespace sudoduel {

/// Sets a socket up to accept nothing but a peer that has the same key.
void usePreSharedKey(QSslSocket &socket, const LinkKey &key);

/// A server's configuration from two PEM files, or a message for the user. It tries them out, for which
/// it runs the event loop for a moment.
tl::expected<std::shared_ptr<const QSslConfiguration>, QString>
loadCertificate(const QString &certificatePath, const QString &keyPath);

} // namespace sudoduel
