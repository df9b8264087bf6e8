#include "net/link/tls.h"

#include <QCoreApplication>
#include <QFile>
#include <QSslCipher>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslPreSharedKeyAuthenticator>
#include <QSslSocket>

namespace sudoduel {
namespace {

constexpr qint64 largestPem = qint64{1024} * 1024;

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
    return configuration;
}

} // namespace sudoduel
