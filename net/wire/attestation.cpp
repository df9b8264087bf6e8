#include "net/wire/attestation.h"

#include "net/wire/match_layouts.h"
#include "net/wire/unsigned_bytes.h"

namespace sudoduel {
namespace {

constexpr qsizetype attestationSignatureField = 5;

Digest digestOfList(const Replay &replay, int count, const QCborValue &sent)
{
    const Replay start{replay.setup, {replay.commands.begin(), replay.commands.begin() + count}};
    return digestOf(wire::asSent(start, sent).toCbor());
}

QByteArray statementOf(const Attestation &attestation, const MatchId &match)
{
    return "SudoDuel attestation" + match.toByteArray()
           + unsignedBytes(wire::write(attestation), attestationSignatureField);
}

} // namespace

Attestation Attestation::of(const Replay &replay, SeatIndex seat, Millis at, bool complete,
                            const MatchId &match, const Identity &signer, const QCborValue &sent)
{
    const int count = static_cast<int>(replay.commands.size());
    Attestation attestation{seat, count, at, complete, digestOfList(replay, count, sent), {}};
    attestation.signature = signer.sign(statementOf(attestation, match));
    return attestation;
}

bool Attestation::isGenuine(const MatchId &match, const PublicKey &signer) const
{
    return isSignedBy(signer, statementOf(*this, match), signature);
}

bool Attestation::describes(const Replay &replay, const QCborValue &sent) const
{
    const auto length = std::ssize(replay.commands);
    return (complete ? count == length : count <= length) && digestOfList(replay, count, sent) == list;
}

} // namespace sudoduel
