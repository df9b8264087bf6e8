#include "net/lobby/notary.h"

#include "net/peer/match_client.h"
#include "net/wire/limits.h"

namespace sudoduel {

Notary::Notary(MatchClient &client, LobbyClient &lobby, Charter charter)
    : QObject(&client)
    , m_client(client)
    , m_lobby(&lobby)
    , m_identity(lobby.login().identity)
    , m_charter(std::move(charter))
    , m_timer(client.clock().makeTimer([this] { attest(false); }))
{
    lobby.setPlaying(m_charter.id);
    connect(&client, &MatchClient::attested, this, &Notary::collect);
    // A restarted opponent has none of the earlier ones.
    connect(&client, &MatchClient::rejoined, this, [this] { attest(false); });
    connect(&client, &MatchClient::matchClosing, this, [this] { attest(true); });
    connect(&client, &MatchClient::matchFinished, this, &Notary::report);
    attest(false);
}

void Notary::attest(bool complete)
{
    const PredictedMatch &match = *m_client.match();
    const Millis at = std::max(m_client.matchTime(), 0ms);
    m_client.attest(Attestation::of(match.replay(), match.seat(), at, complete, m_charter.id, m_identity));
    if (complete)
        m_timer->stop();
    else
        m_timer->startAt(m_client.clock().now() + limits::attestInterval);
}

void Notary::collect(const Attestation &attestation)
{
    // One that is wrong must not get into the report, which the lobby would then drop.
    if (attestation.seat < std::ssize(m_charter.seats)
        && attestation.isGenuine(m_charter.id, m_charter.seats[attestation.seat].key)
        && attestation.describes(m_client.match()->replay()))
        m_latest[attestation.seat] = attestation;
}

void Notary::report()
{
    const PredictedMatch &match = *m_client.match();
    Report report{m_charter, match.replay(), match.confirmed().finalOutcome().winner, {}};
    for (const auto &[seat, attestation] : m_latest)
        report.attestations.push_back(attestation);
    m_timer->stop();
    m_client.disconnect(this);
    if (m_lobby)
        m_lobby->submit(report);
}

} // namespace sudoduel
