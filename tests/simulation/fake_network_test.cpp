#include "net/link/tcp_link.h"
#include "net/lobby/server/lobby_server.h"
#include "net/lobby/server/relay.h"
#include "tests/simulation/fake_network.h"
#include "tests/support/loopback.h"

#include <QTemporaryDir>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr std::uint16_t port = limits::firstGamePort;

/// A listening host and a guest, 10 ms apart.
struct World
{
    explicit World(std::uint64_t seed = 1)
        : network(clock, seed)
    {
        network.setConditions({10ms});
        listen();
    }

    void listen()
    {
        listener = std::make_unique<Listener>(
            clock, Listener::Policy{Gate::withPassword(Service::Game, {})},
            [this](Arrival arrival) { arrivals.emplace_back(std::move(arrival.link)); }, host);
        QCOMPARE(listener->listen(Interfaces(), {}).value_or(0), port);
    }

    /// Gives the link a second to open.
    WatchedLink &dial(const Credentials &credentials = {}, const Address &address = {"10.0.0.1", port})
    {
        dialled.emplace_back(TcpLink::dial(address, credentials, limits::fromHost, guest));
        clock.advance(1s);
        return dialled.back();
    }

    FakeClock clock;
    FakeNetwork network;
    Machine &host = network.addMachine("10.0.0.1");
    Machine &guest = network.addMachine("10.0.0.2");
    std::deque<WatchedLink> arrivals;
    std::deque<WatchedLink> dialled;
    std::unique_ptr<Listener> listener;
};

QByteArrayList sendMany(Link &link, int count = 50)
{
    QByteArrayList sent;
    for (int index = 0; index < count; ++index) {
        sent.append(QByteArray::number(index).repeated(5 + index % 50));
        link.send(sent.last());
    }
    return sent;
}

std::vector<Millis> arrivalTimes(std::uint64_t seed)
{
    World world(seed);
    world.network.setConditions({10ms, 50ms, 50});
    const WatchedLink &client = world.dial();
    std::vector<Millis> times;
    QObject::connect(client.link.get(), &Link::received, [&] { times.push_back(world.clock.now()); });
    sendMany(*world.arrivals.at(0).link);
    world.clock.advance(1s);
    return times;
}

} // namespace

class FakeNetworkTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsOrderHoweverBytesAreCut()
    {
        for (int seed = 0; seed <= 100; ++seed) {
            World world(seed);
            world.network.setConditions({10ms, 50ms, seed});
            const WatchedLink &client = world.dial();
            const QByteArrayList sent = sendMany(*client.link);
            client.link->close(Fault::Kicked);
            world.clock.advance(60ms);
            QCOMPARE(world.arrivals.at(0).received, sent);
            QCOMPARE(world.arrivals.at(0).closure, (Closure{Fault::Kicked, true}));
        }
    }

    void seedDecidesTheTiming()
    {
        QCOMPARE(arrivalTimes(1), arrivalTimes(1));
        QVERIFY(arrivalTimes(1) != arrivalTimes(2));
    }

    void failedDialsSayWhy()
    {
        World world;
        QCOMPARE(world.dial({}, {"10.0.0.1", 1}).closure, Closure{Fault::Refused});
        QCOMPARE(world.dial({}, {"nowhere", port}).closure, Closure{Fault::UnknownName});
        const Admission admission{randomBytes<Ticket>(), randomBytes<LinkKey>()};
        world.listener->expect(admission.ticket, world.listener->gate().narrowedTo(admission),
                               limits::fromGuest);
        QCOMPARE(world.dial({Service::Game, {}, Admission{admission.ticket, {}}}).closure,
                 Closure{Fault::WrongPassword});
        QVERIFY(world.dial({Service::Game, {}, admission}).opened);
    }

    void outageStallsUntilItHeals()
    {
        for (const bool byPartition : {false, true}) {
            World world;
            const auto setCut = [&](bool cut) {
                byPartition ? world.network.setPartition(world.guest, world.host, cut)
                            : world.host.setOnline(!cut);
            };
            const WatchedLink &early = world.dial();
            const QByteArrayList sent = sendMany(*early.link);
            setCut(true);
            const WatchedLink &late = world.dial();
            world.clock.advance(1h);
            QVERIFY(world.arrivals.at(0).received.isEmpty() && !early.closure && !late.opened
                    && !late.closure);
            setCut(false);
            world.clock.advance(100ms);
            QCOMPARE(world.arrivals.at(0).received, sent);
            QVERIFY(late.opened);
        }
    }

    void firewallStopsOnlyNewDialsToIt()
    {
        World world;
        world.guest.setFirewalled(true);
        const WatchedLink &early = world.dial();
        world.host.setFirewalled(true);
        early.link->send("still here");
        const WatchedLink &late = world.dial();
        QVERIFY(!late.opened && !late.closure);
        QCOMPARE(world.arrivals.at(0).received, QByteArrayList{"still here"});
    }

    void resetLosesWhatIsInFlight()
    {
        World world;
        const WatchedLink &client = world.dial();
        sendMany(*client.link);
        world.guest.setOnline(false);
        world.network.resetConnections(world.guest);
        world.clock.advance(1s);
        QCOMPARE(client.closure, Closure{Fault::Dropped});
        QVERIFY(!world.arrivals.at(0).closure);
        world.guest.setOnline(true);
        world.clock.advance(1s);
        QCOMPARE(world.arrivals.at(0).closure, Closure{Fault::Dropped});
        QVERIFY(world.arrivals.at(0).received.size() <= 1);
    }

    void crashSendsNoFarewell()
    {
        World world;
        const WatchedLink &client = world.dial();
        const QByteArrayList sent = sendMany(*world.arrivals.at(0).link);
        world.host.crash();
        world.arrivals.clear();
        QCOMPARE(world.dial().closure, Closure{Fault::Refused});
        QCOMPARE(client.received, sent);
        QCOMPARE(client.closure, Closure{Fault::Dropped});
        world.listen();
        QVERIFY(world.dial().opened);
    }

    void limitsRunOnTheFakeClock()
    {
        World world;
        const WatchedLink &client = world.dial();
        for (int round = 0; round < 3; ++round) {
            sendMany(*client.link, limits::fromGuest.frameBurst);
            world.clock.advance(1min);
        }
        QVERIFY(!client.closure);
        sendMany(*client.link, limits::fromGuest.frameBurst + 1);
        world.clock.advance(1s);
        QCOMPARE(client.closure, (Closure{Fault::TooFast, true}));

        const WatchedLink &unheard = world.dial();
        world.host.setOnline(false);
        unheard.link->send(QByteArray(qsizetype{2} * limits::fromHost.unsentBytes, 'x'));
        unheard.link->send("one too many");
        world.clock.advance();
        QCOMPARE(unheard.closure, Closure{Fault::NotReading});
    }

    void relayCarriesHandshakeMessagesAndFarewell()
    {
        World world;
        world.network.setConditions({10ms, 20ms, 50});
        QObject owner;
        QPointer<Relay> relay;
        world.listener->setRelayHandler([&](SocketPtr socket, const Ticket &) {
            if (relay)
                relay->complete(std::move(socket));
            else
                relay = new Relay(world.clock, std::move(socket), &owner);
        });
        const auto dialAs = [](const TcpLink::Role &role, Machine &machine) {
            return TcpLink::dialRelay({"10.0.0.1", port}, {}, role, limits::fromHost, machine);
        };
        const WatchedLink one(dialAs(Credentials(), world.guest));
        const WatchedLink other(dialAs(world.listener->gate(), world.network.addMachine("10.0.0.3")));
        const QByteArrayList sent = sendMany(*one.link);
        world.clock.advance(1s);
        one.link->close(Fault::Kicked);
        world.clock.advance(1s);
        QCOMPARE(other.received, sent);
        QCOMPARE(other.closure, (Closure{Fault::Kicked, true}));
        QVERIFY(relay->isOver());
        FakeNetwork::flushDeletes();
        QVERIFY(!relay);
    }

    void lobbyAnswers()
    {
        const QTemporaryDir folder;
        World world;
        LobbyOptions options;
        options.databasePath = folder.filePath("lobby.sqlite");
        const auto lobby = LobbyServer::start(world.clock, options, world.host);
        QVERIFY(lobby.has_value());
        const WatchedLink &client = world.dial({Service::Lobby}, {"10.0.0.1", limits::lobbyPort});
        QVERIFY(client.opened);
        world.clock.advance(limits::greetingTime + 1s);
        QCOMPARE(client.closure, (Closure{Fault::Silent, true}));
    }
};

QTEST_GUILESS_MAIN(FakeNetworkTest)
#include "fake_network_test.moc"
