#pragma once

#include "net/wire/crypto.h"
#include "net/wire/preamble.h"

#include <memory>
#include <optional>
#include <tuple>

class QSslConfiguration;

namespace sudoduel {

/// Names one introduction. It travels in the clear.
using Ticket = Bytes<struct TicketTag, 16>;

/// What a lobby gives two players so that they, and only they, can link up.
struct Admission
{
    Ticket ticket;
    LinkKey key;

    static auto fields(auto &self) { return std::tie(self.ticket, self.key); }
};

/// What the side that dials knows.
struct Credentials
{
    Service service = Service::Game;
    QString password;
    std::optional<Admission> admission;
    Dialect dialect;

    /// Why these cannot open what the other side announced.
    std::optional<Fault> conflictWith(TlsKind kind) const;
    LinkKey keyFor(const Salt &salt) const;
};

/// What the side that answers knows. The password is hashed once, however many dial.
struct Gate
{
    Service service = Service::Game;
    TlsKind kind = TlsKind::OpenKey;
    Salt salt;
    LinkKey key;
    /// Set if `kind` is Certificate.
    std::shared_ptr<const QSslConfiguration> certificate;
    Dialect dialect;

    static Gate withPassword(Service service, const QString &password);
    /// The same gate, for whoever also holds the admission.
    Gate narrowedTo(const Admission &admission) const;
};

} // namespace sudoduel
