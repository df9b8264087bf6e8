#include "tests/simulation/saboteur.h"

#include "net/wire/limits.h"
#include "net/wire/match_messages.h"

namespace sudoduel::test {

Saboteur::Saboteur(LinkPtr link)
    : m_link(std::move(link))
{
    connect(m_link.get(), &Link::opened, this, &Link::opened);
    connect(m_link.get(), &Link::received, this, &Link::received);
    connect(m_link.get(), &Link::closed, this, &Link::closed);
}

void Saboteur::send(const QByteArray &payload)
{
    if (std::holds_alternative<to_host::Move>(decodeToHost(payload).value()))
        m_moves.append(payload);
    m_link->send(payload);
}

void Saboteur::commit(Sabotage sabotage, Millis matchTime)
{
    const int next = static_cast<int>(m_moves.size());
    switch (sabotage) {
    case Sabotage::GuestRepeatsItsMoves:
        for (const QByteArray &move : m_moves)
            m_link->send(move);
        return;
    case Sabotage::GuestSendsNonsense:
        return m_link->send("nonsense");
    case Sabotage::GuestSkipsAMove:
        return m_link->send(encode(to_host::Move{matchTime, action::Clear{}, next + 1}));
    case Sabotage::GuestPassesAVerdict:
        return m_link->send(encode(to_host::Move{matchTime, action::Left{}, next}));
    case Sabotage::GuestFloods:
        for (int count = 0; count < 2 * limits::fromGuest.frameBurst; ++count)
            m_link->send(encode(to_host::Pong{}));
        return;
    case Sabotage::GuestClaimsAMismatch:
        return m_link->send(encode(to_host::Mismatch{}));
    case Sabotage::HostResignsForTheGuest:
        return emit received(encode(to_member::Stamped{{matchTime, matchTime, 1, action::Resign{}}}));
    case Sabotage::HostStopsEarly:
        return emit received(encode(to_member::Finished{}));
    case Sabotage::StrangerClaimsASeat:
        return;
    }
}

} // namespace sudoduel::test
