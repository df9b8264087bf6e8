#include "net/wire/attestation.h"

#include "net/wire/match_layouts.h"
#include "net/wire/unsigned_bytes.h"

namespace sudoduel {
namespace {

constexpr qsizetype attestationSignatureField = 5;

QByteArray statementOf(const Attestation &attestation, const MatchId &match)
{
    return "SudoDuel attestation" + match.toByteArray()
           + unsignedBytes(wire::write(attestation), attestationSignatureField);
}

} // namespace

Attestation Attestation::of(const SignedList &list, SeatIndex seat, Millis at, bool complete,
                            const MatchId &match, const Identity &signer)
{
    Attestation attestation{seat, list.size(), at, complete, list.digestUpTo(list.size()), {}};
    attestation.signature = signer.sign(statementOf(attestation, match));
    return attestation;
}

bool Attestation::isGenuine(const MatchId &match, const PublicKey &signer) const
{
    return isSignedBy(signer, statementOf(*this, match), signature);
}

bool Attestation::describes(const SignedList &other) const
{
    return (complete ? count == other.size() : count <= other.size()) && other.digestUpTo(count) == list;
}

} // namespace sudoduel
