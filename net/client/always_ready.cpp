#include "net/client/always_ready.h"

#include "net/client/match_client.h"

namespace sudoduel {

AlwaysReady::AlwaysReady(MatchClient &client)
    : m_client(client)
{
    connect(&client, &MatchClient::roomChanged, this, &AlwaysReady::mark);
    if (!client.isPlaying())
        mark();
}

void AlwaysReady::mark()
{
    if (m_client.isInRoom()
        && std::exchange(m_markedRevision, m_client.room().revision) != m_client.room().revision)
        m_client.setReady(true);
}

} // namespace sudoduel
