#include "net/link/tls.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFile>
#include <QNetworkProxy>
#include <QSslCipher>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslPreSharedKeyAuthenticator>
#include <QSslServer>
#include <QSslSocket>
#include <QTimer>

namespace sudoduel {
namespace {

constexpr qint64 largestPem = qint64{1024} * 1024;

constexpr std::chrono::seconds trialTime(5);

struct TlsText
{
    Q_DECLARE_TR_FUNCTIONS(TlsText)
};

QByteArray readPem(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(largestPem) : QByteArray();
}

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

/// Qt has no way to compare a key with a certificate but to shake hands with them. True also if that cannot
/// be tried, on a machine with no loopback.
bool completesAHandshake(const QSslConfiguration &configuration)
{
    QSslServer server;
    server.setProxy(QNetworkProxy::NoProxy);
    server.setSslConfiguration(configuration);
    if (!server.listen(QHostAddress::LocalHost))
        return true;
    QSslSocket client;
    client.setProxy(QNetworkProxy::NoProxy);
    client.setPeerVerifyMode(QSslSocket::VerifyNone);
    QEventLoop loop;
    bool isUsable = true;
    QObject::connect(&server, &QSslServer::errorOccurred, &loop, [&] {
        isUsable = false;
        loop.quit();
    });
    QObject::connect(&client, &QSslSocket::encrypted, &loop, &QEventLoop::quit);
    QTimer::singleShot(trialTime, &loop, &QEventLoop::quit);
    client.connectToHostEncrypted(server.serverAddress().toString(), server.serverPort());
    loop.exec();
    return isUsable;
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

tl::expected<std::shared_ptr<const QSslConfiguration>, QString>
loadCertificate(const QString &certificatePath, const QString &keyPath)
{
    const QList<QSslCertificate> chain = QSslCertificate::fromData(readPem(certificatePath));
    if (chain.isEmpty())
        return tl::unexpected(
            TlsText::tr("%1: This is not a readable PEM certificate.").arg(certificatePath));
    const QSslKey key(readPem(keyPath), chain.first().publicKey().algorithm());
    if (key.isNull())
        return tl::unexpected(TlsText::tr("%1: This is not a readable PEM key of the certificate's kind, RSA "
                                          "or EC, without a passphrase.")
                                  .arg(keyPath));
    auto configuration = std::make_shared<QSslConfiguration>();
    configuration->setProtocol(QSsl::TlsV1_2OrLater);
    configuration->setPeerVerifyMode(QSslSocket::VerifyNone);
    configuration->setLocalCertificateChain(chain);
    configuration->setPrivateKey(key);
    if (!completesAHandshake(*configuration))
        return tl::unexpected(
            TlsText::tr("%1: This key does not belong to the first certificate in %2, or is too "
                        "weak to be used.")
                .arg(keyPath, certificatePath));
    return configuration;
}

} // namespace sudoduel
