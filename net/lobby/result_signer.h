#pragma once

#include "net/lobby/lobby_client.h"

#include <QPointer>

#include <map>

namespace sudoduel {

class MatchClient;

/// Sees one rated match through: signs the list for the other players, collects their signatures,
/// and reports to the lobby at the end. It belongs to the client, and ignores later rematches.
class ResultSigner : public QObject
{
    Q_OBJECT

public:
    /// The match must be running.
    ResultSigner(MatchClient &client, LobbyClient &lobby, SignedPairing pairing);
    ~ResultSigner() override;

private:
    void attest(bool complete);
    void collect(const Attestation &attestation);
    void report();

    MatchClient &m_client;
    QPointer<LobbyClient> m_lobby;
    Identity m_identity;
    SignedPairing m_pairing;
    SignedList m_list;
    std::map<SeatIndex, Attestation> m_latest;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
