#include "net/wire/signed_pairing.h"

#include "net/wire/limits.h"
#include "net/wire/match_layouts.h"
#include "net/wire/unsigned_bytes.h"

namespace sudoduel {
namespace {

constexpr qsizetype pairingSignatureField = 3;

QByteArray statementOf(const SignedPairing &pairing)
{
    return "SudoDuel charter" + unsignedBytes(wire::write(pairing), pairingSignatureField);
}

} // namespace

void SignedPairing::signAs(const Identity &lobby)
{
    asSent = {};
    signature = lobby.sign(statementOf(*this));
}

bool SignedPairing::isFrom(const PublicKey &lobby) const
{
    return isSignedBy(lobby, statementOf(*this), signature);
}

std::optional<SeatIndex> SignedPairing::seatOf(const PublicKey &key) const
{
    const auto seat = std::ranges::find(seats, key, &PairedSeat::key);
    return seat == seats.end() ? std::nullopt : std::optional(static_cast<SeatIndex>(seat - seats.begin()));
}

Millis SignedPairing::longestLimit() const
{
    return pace ? limits::longestPacedLimit : standardLimitOf(mode);
}

bool SignedPairing::allows(const Setup &setup) const
{
    const auto isSame = [this](const PairedSeat &paired, const SeatSetup &seat) {
        return paired.team == seat.team && paired.bot == seat.bot && seat.pace == pace;
    };
    if (setup.mode != mode || setup.ruleset != ruleset || !std::ranges::equal(seats, setup.seats, isSame))
        return false;
    return pace ? setup.limit <= longestLimit() && !findError(setup) && !isEvened(setup)
                : setup.limit == longestLimit();
}

QByteArray Report::toBytes() const
{
    return wire::write(*this).toCbor();
}

std::optional<Report> Report::fromBytes(const QByteArray &bytes)
{
    return wire::decode<Report>(bytes);
}

} // namespace sudoduel
