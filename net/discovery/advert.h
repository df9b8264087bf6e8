#pragma once

#include "core/match/mode.h"
#include "net/link/interfaces.h"
#include "net/wire/bytes.h"
#include "net/wire/fields.h"
#include "net/wire/tournament_state.h"

#include <tuple>

namespace sudoduel {

/// Tells one game or lobby from another, whichever interfaces it is heard on.
using InstanceId = Bytes<struct InstanceIdTag, 8>;

/// What a game or a lobby says about itself. It names no address: the packet's source is trusted.
struct Advert
{
    InstanceId instance;
    bool isLobby = false;
    QString name;
    std::uint16_t port = 0;
    int players = 0;
    /// 0 for a lobby.
    int capacity = 0;
    bool locked = false;
    bool watchable = false;
    Mode mode = Mode::Duel;
    /// Of a lobby that holds one, finished or not.
    std::optional<TournamentNotice> tournament = {};

    /// With a tournament's title cut, so that the datagram is no larger than the smallest query.
    Advert withTitleFitted() const;
    QByteArray toDatagram() const;
    static std::optional<Advert> fromDatagram(const QByteArray &datagram);

    static auto fields(auto &self)
    {
        return wire::tie(self.instance, self.isLobby, self.name, self.port, self.players, self.capacity,
                         self.locked, self.watchable, wire::FirstReleaseMode{self.mode},
                         wire::AddedMode{self.mode}, wire::Added{self.tournament});
    }
    bool isValid() const;
    bool operator==(const Advert &) const = default;
};

/// Padded to be larger than any advert, so that answering it amplifies nothing.
QByteArray queryDatagram();
/// The same with less to spare, for a game that asks all day.
QByteArray shortQueryDatagram();
bool isQuery(const QByteArray &datagram);

/// Broadcast when a room or a lobby opens or closes, so that those who seldom ask do so now.
constexpr QByteArrayView newsDatagram = "SDUL~1";

/// Where a query reaches everyone on each IPv4 network, loopback included. The general broadcast
/// address will not do: it needs a default route, and leaves by one interface only.
QList<QHostAddress> broadcastAddressesOf(const Interfaces &interfaces);

} // namespace sudoduel
