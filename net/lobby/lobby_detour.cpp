#include "net/lobby/lobby_detour.h"

#include "net/wire/limits.h"

namespace sudoduel {

LobbyDetour::LobbyDetour(LobbyClient &lobby)
    : m_lobby(&lobby)
{
    connect(&lobby, &LobbyClient::signedIn, this, [this] { m_unansweredSince.reset(); });
    lobby.on<to_player::Found>(this, [this](const to_player::Found &found) {
        m_unansweredSince.reset();
        if (found.relay && m_onRelay)
            m_onRelay(found.ticket, m_lobby->login().address, *found.relay);
    });
}

void LobbyDetour::seek(const Ticket &ticket, bool wantsRelay)
{
    if (!m_lobby || !m_lobby->isSignedIn())
        return;
    const Millis now = m_lobby->clock().now();
    m_unansweredSince = m_unansweredSince.value_or(now);
    // The link to the lobby has probably gone the way of the match's.
    if (now >= *m_unansweredSince + 2 * limits::unstableAfter)
        return m_lobby->redial();
    m_lobby->send(to_lobby::Seek{ticket, wantsRelay});
}

} // namespace sudoduel
