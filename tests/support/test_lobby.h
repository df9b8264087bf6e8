#pragma once

#include "net/lobby/server/lobby_server.h"
#include "tests/support/fake_clock.h"
#include "tests/support/lobby_guest.h"

#include <QTemporaryDir>

namespace sudoduel::test {

/// A lobby on loopback, on a fake clock that its guests share.
struct TestLobby
{
    explicit TestLobby(const Gate &gate = Gate::withPassword(Service::Lobby, {}))
        : options{folder.filePath("lobby.sqlite"), "Test", loopback(), 0, gate}
    {
        start();
    }

    /// On the same port and database as before.
    void start()
    {
        server.reset();
        server = LobbyServer::start(clock, options).value();
        options.port = server->port();
    }

    std::unique_ptr<LobbyGuest> signIn(const QString &name, const Identity &identity = {})
    {
        auto guest = std::make_unique<LobbyGuest>(clock, options.port, name, identity);
        if (!guest->signIn())
            qFatal("Could not sign in");
        return guest;
    }

    /// Runs the event loop, moving the clock by `step` each time round.
    [[nodiscard]] bool eventually(const std::function<bool()> &condition, Millis step = 0ms)
    {
        return QTest::qWaitFor(
            [&] {
                clock.advance(step);
                return condition();
            },
            20'000);
    }

    FakeClock clock;
    QTemporaryDir folder;
    LobbyOptions options;
    std::unique_ptr<LobbyServer> server;
};

} // namespace sudoduel::test
