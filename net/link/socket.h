#pragma once

#include "net/link/network.h"
#include "net/wire/credentials.h"
#include "net/wire/fault.h"

#include <QObject>

namespace sudoduel {

/// One end of a byte stream, which starts in the clear and can go over to TLS. No signal is emitted
/// from inside a call.
class Socket : public QObject
{
    Q_OBJECT

public:
    /// What has arrived can still be read after the stream ends.
    virtual QByteArray peek(qint64 most) = 0;
    virtual QByteArray read(qint64 most) = 0;
    virtual QByteArray readAll() = 0;
    virtual qint64 unreadBytes() const = 0;
    /// Bounds the memory that the other side can fill while nothing is read.
    virtual void setReadLimit(qint64 bytes) = 0;

    /// Sends without waiting for more to gather.
    virtual void write(const QByteArray &bytes) = 0;
    virtual qint64 unsentBytes() const = 0;

    /// With no key, accepts any certificate: the caller must vouch for certificateDigest().
    virtual void startClientTls(const std::optional<LinkKey> &key) = 0;
    /// Shows the gate's certificate if it has one, and otherwise demands its key.
    virtual void startServerTls(const Gate &gate) = 0;
    /// Of the certificate that the TLS server showed; zero if it showed none.
    virtual Digest certificateDigest() const = 0;

    virtual bool isConnected() const = 0;
    virtual QHostAddress peerAddress() const = 0;
    virtual QHostAddress localAddress() const = 0;

signals:
    /// Only from a socket that was dialled.
    void connected();
    void readable();
    void secured();
    /// At most once, and also if it never connected.
    void ended(sudoduel::Fault cause);

private:
    friend SocketCloser;

    /// Sends what it holds, and deletes itself when done or soon after, but never inside this call.
    virtual void closeGently() = 0;
};

} // namespace sudoduel
