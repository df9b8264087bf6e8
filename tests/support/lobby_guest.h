#pragma once

#include "net/lobby/lobby_client.h"
#include "tests/support/fixtures.h"
#include "tests/support/loopback.h"

#include <QTest>

#include <map>

namespace sudoduel::test {

class ForgetfulMemory final : public LobbyMemory
{
public:
    std::optional<PublicKey> pinnedKey(const Address &) const override { return pinned; }
    void pin(const Address &, const std::optional<PublicKey> &key) override { pinned = key; }
    std::vector<Report> keptReports() const override { return reports; }
    void keep(const Report &report) override { reports.push_back(report); }
    void discard(const MatchId &match) override
    {
        std::erase_if(reports, [&](const Report &report) { return report.pairing.id == match; });
    }

    std::optional<PublicKey> pinned;
    std::vector<Report> reports;
};

/// A lobby's client, and everything that it has been told.
struct LobbyGuest
{
    LobbyGuest(Clock &clock, std::uint16_t port, const QString &name, const Identity &identity = {},
               const QString &password = {})
        : client(clock, {localAddress(port), password, identity, name, false}, memory)
    {
        QObject::connect(&client, &LobbyClient::received, &client,
                         [this](const ToPlayer &message) { inbox.push_back(message); });
        QObject::connect(&client, &LobbyClient::failed, &client,
                         [this](Closure closure) { failure = closure; });
    }

    [[nodiscard]] bool signIn() const
    {
        return QTest::qWaitFor([this] { return client.isSignedIn() || failure; }, 20'000) && !failure;
    }

    /// Waits for the next message of a type, and takes it.
    template <typename Message>
    Message next()
    {
        const auto find = [this] {
            return std::ranges::find_if(
                inbox, [](const ToPlayer &any) { return std::holds_alternative<Message>(any); });
        };
        if (!QTest::qWaitFor([&] { return find() != inbox.end(); }, 20'000))
            qFatal("The lobby's message did not come");
        const Message message = std::get<Message>(*find());
        inbox.erase(find());
        return message;
    }

    const Identity &identity() const { return client.login().identity; }

    ForgetfulMemory memory;
    LobbyClient client;
    std::vector<ToPlayer> inbox;
    std::optional<Closure> failure;
};

/// Puts both in the queue, the first as the host, and gives their pairing.
inline SignedPairing pairingFor(LobbyGuest &host, LobbyGuest &guest)
{
    host.client.send(to_lobby::Enqueue{Mode::Duel, 1});
    host.client.send(to_lobby::Ping{});
    host.next<to_player::Pong>();
    guest.client.send(to_lobby::Enqueue{Mode::Duel, 2});
    guest.next<to_player::Introduction>();
    return host.next<to_player::Introduction>().pairing.value();
}

/// A list in which one seat fills the example, at `pace` per cell.
inline Replay solvedBy(SeatIndex seat, Millis pace = 1s)
{
    Replay replay{exampleSetup(), {}};
    for (const Cell cell : gridOf(exampleLine).emptyCells()) {
        const Millis at = pace * std::ssize(replay.commands);
        replay.commands.push_back({at, at, seat, rightMove(cell)});
    }
    return replay;
}

/// A report whose whole list the other seat has signed.
inline Report signedReport(const SignedPairing &pairing, const Replay &replay, const Identity &other)
{
    const Outcome outcome = Match::after(replay).finalOutcome();
    return {pairing,
            replay,
            outcome.winner,
            {Attestation::of(SignedList(replay), *pairing.seatOf(other.key()), outcome.at, true, pairing.id,
                             other)}};
}

} // namespace sudoduel::test
