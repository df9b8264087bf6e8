#include "tests/fuzz/nearby_targets.h"

#include "net/nearby/sealer.h"

namespace sudoduel::test {
namespace {

constexpr Endpoint fuzzedEndpoint{0x0a000001, 9980};

const Identity &fuzzedIdentity()
{
    static const Identity identity{IdentitySeed{}};
    return identity;
}

bool readNearbyDatagram(const QByteArray &bytes)
{
    static Sealer sealer(fuzzedIdentity());
    const std::optional<Announcement> announcement = Announcement::fromDatagram(bytes, fuzzedEndpoint);
    require(!announcement || announcement->key == fuzzedIdentity().key());
    const bool isRead =
        announcement || Call::fromDatagram(bytes) || Probe::fromDatagram(bytes) || sealer.open(bytes);
    require(!isRead || isNearbyDatagram(bytes));
    return isRead;
}

/// What is inside the seal, which anyone with a key of their own can choose.
bool readOpenedLetter(const QByteArray &bytes)
{
    const std::optional<Letter> letter = Letter::fromBytes(bytes);
    if (!letter)
        return false;
    const auto *challenge = std::get_if<to_neighbour::Challenge>(&letter->message);
    require(Letter::fromBytes(letter->toBytes()) && letter->quoted.isValid()
            && (!challenge || challenge->presence.isValid()));
    return true;
}

} // namespace

std::vector<FuzzTarget> nearbyFuzzTargets()
{
    using namespace to_neighbour;
    const Identity &identity = fuzzedIdentity();
    const Presence presence{"Merry Otter", 1, Activity::Away};
    QByteArrayList letters;
    for (const ToNeighbour &message : std::vector<ToNeighbour>{Challenge{presence}, Ringing{}, Refused{true},
                                                               Accepted{9980, {}}, Withdrawn{}})
        letters.append(Letter{{}, {}, fuzzedEndpoint, {}, message}.toBytes());
    return {{"presence",
             {Announcement{identity.key(), {}, presence, {}}.toDatagram(identity, fuzzedEndpoint),
              Call{true}.toDatagram(), Probe{}.toDatagram(),
              Sealer(identity).seal(*Letter::fromBytes(letters[0]), identity.key())},
             readNearbyDatagram},
            {"letter", letters, readOpenedLetter}};
}

} // namespace sudoduel::test
