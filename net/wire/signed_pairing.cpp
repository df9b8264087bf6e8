#include "net/wire/signed_pairing.h"

#include "net/wire/match_layouts.h"
#include "net/wire/unsigned_bytes.h"

namespace sudoduel {
namespace {

constexpr qsizetype pairingSignatureField = 3;

QByteArray statementOf(const SignedPairing &pairing)
{
    return "SudoDuel charter" + unsignedBytes(wire::write(pairing), pairingSignatureField);
}

/// Whether both teams have the same puzzles.
bool isLevel(const Setup &setup)
{
    std::array<std::vector<int>, teamCount> puzzles;
    for (const SeatSetup &seat : setup.seats)
        puzzles[seat.team == 0 ? 0 : 1].push_back(seat.puzzle);
    return puzzles[0] == puzzles[1];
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

bool SignedPairing::allows(const Setup &setup) const
{
    const auto isSame = [this](const PairedSeat &paired, const SeatSetup &seat) {
        return paired.team == seat.team && paired.bot == seat.bot
               && seat.pace == (isEven() ? paired.pace : pace);
    };
    return setup.mode == mode && setup.ruleset == ruleset && setup.limit == timeLimit()
           && std::ranges::equal(seats, setup.seats, isSame) && (!pace || isEven() || isLevel(setup));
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
