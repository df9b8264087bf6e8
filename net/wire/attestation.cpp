#include "net/wire/attestation.h"

#include "net/wire/match_layouts.h"

namespace sudoduel {
namespace {

Digest digestOfList(const Replay &replay, int count)
{
    return digestOf(
        wire::write(Replay{replay.setup, {replay.commands.begin(), replay.commands.begin() + count}})
            .toCbor());
}

QByteArray statementOf(Attestation attestation, const MatchId &match)
{
    attestation.signature = {};
    return "SudoDuel attestation" + match.toByteArray() + wire::write(attestation).toCbor();
}

} // namespace

Attestation Attestation::of(const Replay &replay, SeatIndex seat, Millis at, bool complete,
                            const MatchId &match, const Identity &signer)
{
    const int count = static_cast<int>(replay.commands.size());
    Attestation attestation{seat, count, at, complete, digestOfList(replay, count), {}};
    attestation.signature = signer.sign(statementOf(attestation, match));
    return attestation;
}

bool Attestation::isGenuine(const MatchId &match, const PublicKey &signer) const
{
    return isSignedBy(signer, statementOf(*this, match), signature);
}

bool Attestation::describes(const Replay &replay) const
{
    const auto length = std::ssize(replay.commands);
    return (complete ? count == length : count <= length) && digestOfList(replay, count) == list;
}

} // namespace sudoduel
