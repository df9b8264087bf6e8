#pragma once

#include "net/wire/crypto.h"
#include "net/wire/fault.h"
#include "net/wire/limits.h"
#include "net/wire/room.h"

#include <QHostAddress>
#include <QObject>

#include <memory>

namespace sudoduel {

/// Carries whole messages, in order, between two ends. No signal is emitted from inside a call.
class Link : public QObject
{
    Q_OBJECT

public:
    /// Messages sent before the link opens wait for it; those sent after it closes are dropped.
    virtual void send(const QByteArray &payload) = 0;
    /// Sends it only if the other side has the features that it needs, and says whether it has.
    bool sendIfKnown(const QByteArray &payload, Features needed);
    /// Delivers what was sent, then the reason. This end emits nothing more.
    virtual void close(Fault reason) = 0;
    virtual Route route() const = 0;
    /// For a link whose far end has taken on another role. The largest frame stays what it was.
    virtual void limitTo(limits::Traffic /*traffic*/) {}
    /// What both sides speak. Until the link opens, that is only what every release does.
    virtual Dialect dialect() const { return {}; }
    /// Both null unless it is open and runs over a network.
    virtual QHostAddress peerAddress() const { return {}; }
    virtual QHostAddress localAddress() const { return {}; }
    /// The digest of the certificate that the answering side showed; zero if it showed none.
    virtual Digest certificateDigest() const { return {}; }

signals:
    void opened();
    void received(const QByteArray &payload);
    /// At most once, and also if the link never opened.
    void closed(sudoduel::Closure closure);
};

/// Closes a link and deletes it later, so that it can be dropped while handling one of its signals.
struct LinkCloser
{
    void operator()(Link *link) const;
};

using LinkPtr = std::unique_ptr<Link, LinkCloser>;

} // namespace sudoduel
