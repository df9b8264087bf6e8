#include "net/wire/charter.h"

#include "net/wire/match_layouts.h"

namespace sudoduel {
namespace {

QByteArray statementOf(Charter charter)
{
    charter.signature = {};
    return "SudoDuel charter" + wire::write(charter).toCbor();
}

} // namespace

void Charter::signAs(const Identity &lobby)
{
    signature = lobby.sign(statementOf(*this));
}

bool Charter::isFrom(const PublicKey &lobby) const
{
    return isSignedBy(lobby, statementOf(*this), signature);
}

std::optional<SeatIndex> Charter::seatOf(const PublicKey &key) const
{
    const auto seat = std::ranges::find(seats, key, &CharterSeat::key);
    return seat == seats.end() ? std::nullopt : std::optional(static_cast<SeatIndex>(seat - seats.begin()));
}

bool Charter::allows(const Setup &setup) const
{
    return setup.mode == mode && setup.limit == standardLimitOf(mode)
           && std::ranges::equal(seats, setup.seats, [](const CharterSeat &chartered, const SeatSetup &seat) {
                  return chartered.team == seat.team && chartered.bot == seat.bot;
              });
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
