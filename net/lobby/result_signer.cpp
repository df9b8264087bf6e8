#include "net/lobby/result_signer.h"

#include "net/client/match_client.h"
#include "net/lobby/live_duel.h"
#include "net/wire/limits.h"

namespace sudoduel {

ResultSigner::ResultSigner(MatchClient &client, LobbyClient &lobby, SignedPairing pairing)
    : QObject(&client)
    , m_client(client)
    , m_lobby(&lobby)
    , m_identity(lobby.login().identity)
    , m_pairing(std::move(pairing))
    , m_list(client.match()->replay(), client.listAsSent())
    , m_timer(client.clock().makeTimer([this] { attest(false); }))
{
    lobby.setPlaying(m_pairing.id);
    connect(&client, &MatchClient::confirmed, this,
            [this](const Command &command, const QCborValue &sent) { m_list.append(command, sent); });
    connect(&client, &MatchClient::attested, this, &ResultSigner::collect);
    // A restarted opponent has none of the earlier ones.
    connect(&client, &MatchClient::rejoined, this, [this] { attest(false); });
    connect(&client, &MatchClient::matchClosing, this, [this] { attest(true); });
    connect(&client, &MatchClient::matchFinished, this, &ResultSigner::report);
    lobby.on<to_player::AskBoards>(this, [this](const to_player::AskBoards &request) {
        if (request.match == m_pairing.id && m_client.isPlaying() && m_pairing.seats.size() == 2)
            m_lobby->send(to_lobby::ShowBoards{m_pairing.id, liveDuelOf(m_client.view())});
    });
    attest(false);
}

ResultSigner::~ResultSigner()
{
    if (m_lobby && m_lobby->playing() == m_pairing.id)
        m_lobby->setPlaying(std::nullopt);
}

void ResultSigner::attest(bool complete)
{
    const Millis at = std::max(m_client.matchTime(), 0ms);
    m_client.attest(
        Attestation::of(m_list, m_client.match()->seat(), at, complete, m_pairing.id, m_identity));
    if (complete)
        m_timer->stop();
    else
        m_timer->startAt(m_client.clock().now() + limits::attestInterval);
}

void ResultSigner::collect(const Attestation &attestation)
{
    // One that is wrong must not get into the report, which the lobby would then drop.
    if (attestation.seat < std::ssize(m_pairing.seats)
        && attestation.isGenuine(m_pairing.id, m_pairing.seats[attestation.seat].key)
        && attestation.describes(m_list))
        m_latest[attestation.seat] = attestation;
}

void ResultSigner::report()
{
    const PredictedMatch &match = *m_client.match();
    Report report{
        m_pairing, match.replay(), match.confirmed().finalOutcome().winner, {}, m_client.listAsSent()};
    // Most of the others may have played on from before this list's end, so it must not count against theirs.
    if (m_client.isWithoutHost())
        report.replay.commands.push_back(
            match.confirmed().inOrder({0ms, 0ms, match.seat(), action::Takeover{}}));
    for (const auto &[seat, attestation] : m_latest)
        report.attestations.push_back(attestation);
    m_timer->stop();
    m_client.disconnect(this);
    if (m_lobby)
        m_lobby->submit(report);
}

} // namespace sudoduel
