#pragma once

#include "net/handover/detour.h"
#include "net/lobby/lobby_client.h"

#include <QPointer>

namespace sudoduel {

/// A lobby's relay, for guests that it never introduced to each other. It needs only a ticket that both
/// hold, so a lobby of any release will do.
class LobbyDetour final : public QObject, public Detour
{
public:
    explicit LobbyDetour(LobbyClient &lobby);

    void setHandler(Handler onRelay) override { m_onRelay = std::move(onRelay); }
    void seek(const Ticket &ticket, bool wantsRelay) override;

private:
    QPointer<LobbyClient> m_lobby;
    Handler m_onRelay;
    std::optional<Millis> m_unansweredSince;
};

} // namespace sudoduel
