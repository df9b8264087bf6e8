#pragma once

#include "core/vocabulary.h"
#include "net/link/link.h"

namespace sudoduel::test {

/// Ways for one side to break the protocol.
enum class Sabotage : std::uint8_t {
    GuestRepeatsItsMoves,
    StrangerClaimsASeat,
    GuestSendsNonsense,
    GuestSkipsAMove,
    GuestPassesAVerdict,
    GuestFloods,
    GuestClaimsAMismatch,
    HostResignsForTheGuest,
    HostStopsEarly,
};
constexpr int sabotageCount = static_cast<int>(Sabotage::HostStopsEarly) + 1;

/// Whether the match should go on as if nothing had happened.
constexpr bool isHarmless(Sabotage sabotage)
{
    return sabotage <= Sabotage::StrangerClaimsASeat;
}

/// Stands in for a guest's link, and can put words into either side's mouth.
class Saboteur final : public Link
{
public:
    explicit Saboteur(LinkPtr link);

    /// Not for the stranger, who needs a link of their own.
    void commit(Sabotage sabotage, Millis matchTime);

    void send(const QByteArray &payload) override;
    void close(Fault reason) override { m_link->close(reason); }
    Dialect dialect() const override { return m_link->dialect(); }
    Route route() const override { return m_link->route(); }

private:
    LinkPtr m_link;
    QByteArrayList m_moves;
};

} // namespace sudoduel::test
