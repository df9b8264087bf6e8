#include "net/link/tls.h"

#include "core/vocabulary.h"

#include <QCoreApplication>
#include <QSslCipher>
#include <QSslConfiguration>
#include <QSslPreSharedKeyAuthenticator>
#include <QSslSocket>
#include <QTimer>

namespace sudoduel {
namespace {

constexpr Millis lingerTime = 2s;

QSslConfiguration preSharedKeyConfiguration()
{
    QSslConfiguration configuration;
    // Under TLS 1.3, or with any other cipher, a client that verifies no certificate would also
    // accept a server that has a certificate and not the key.
    configuration.setProtocol(QSsl::TlsV1_2);
    configuration.setCiphers({QSslCipher("ECDHE-PSK-CHACHA20-POLY1305")});
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    configuration.setCaCertificates({});
    configuration.setBackendConfigurationOption("Groups", "X25519");
    configuration.setSslOption(QSsl::SslOptionDisableSessionTickets, true);
    return configuration;
}

} // namespace

void usePreSharedKey(QSslSocket &socket, const LinkKey &key)
{
    static const QSslConfiguration configuration = preSharedKeyConfiguration();
    socket.setSslConfiguration(configuration);
    QObject::connect(&socket, &QSslSocket::preSharedKeyAuthenticationRequired, &socket,
                     [key](QSslPreSharedKeyAuthenticator *authenticator) {
                         authenticator->setIdentity("SudoDuel");
                         authenticator->setPreSharedKey(key.toByteArray());
                     });
}

void closeGently(QSslSocket *socket)
{
    socket->setParent(QCoreApplication::instance());
    // The program may end before its event loop runs again.
    if (socket->state() == QAbstractSocket::ConnectedState)
        socket->flush();
    QObject::connect(socket, &QSslSocket::disconnected, socket, &QObject::deleteLater);
    if (socket->state() != QAbstractSocket::ConnectedState) {
        socket->deleteLater();
        return;
    }
    QTimer::singleShot(lingerTime, socket, &QObject::deleteLater);
    // This may run inside one of the socket's own signals, where closing it is not safe.
    QMetaObject::invokeMethod(socket, &QSslSocket::disconnectFromHost, Qt::QueuedConnection);
}

} // namespace sudoduel
