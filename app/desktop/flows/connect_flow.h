#pragma once

#include "app/desktop/flows/room_flow.h"
#include "net/link/address.h"
#include "net/link/listener.h"

namespace sudoduel {

/// From the choice of opponent into a room, and back when the visit ends.
class ConnectFlow : public QObject
{
    Q_OBJECT

public:
    ConnectFlow(Context &context, Navigator &navigator);

    void showConnect(const QString &error = {});
    void duelBot(int level);
    void host(PortRange ports, const RoomSettings &settings);
    void join(const Address &address);

    /// Null outside a room.
    RoomFlow *room() const { return m_room.get(); }

signals:
    void nameChanged();
    void ended();

private:
    RoomFlow &enter(std::unique_ptr<Peer> peer);

    Context &m_context;
    Navigator &m_navigator;
    LaterPtr<RoomFlow> m_room;
    QString m_typedAddress;
};

} // namespace sudoduel
