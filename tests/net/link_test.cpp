#include "net/link/tcp_link.h"
#include "tests/support/fake_clock.h"
#include "tests/support/loopback.h"

#include <QTest>

#include <deque>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

struct Server
{
    explicit Server(const QString &password = {}, int connections = 8)
        : listener(clock,
                   {Gate::withPassword(Service::Game, password), {100, 10, 20, 64 * 1024}, connections},
                   [this](Arrival arrival) { links.emplace_back(std::move(arrival.link)); })
        , port(listener.listen(loopback(), anyPort).value())
    {}

    LinkPtr dial(const Credentials &credentials = {}) const
    {
        return TcpLink::dial(localAddress(port), credentials, limits::fromHost);
    }

    FakeClock clock;
    std::deque<WatchedLink> links;
    Listener listener;
    std::uint16_t port;
};

/// Answers every connection with the same bytes.
struct Impostor
{
    explicit Impostor(const QByteArray &answer)
    {
        server.listen(QHostAddress::LocalHost);
        QObject::connect(&server, &QTcpServer::newConnection,
                         [this, answer] { server.nextPendingConnection()->write(answer); });
    }

    QTcpServer server;
};

} // namespace

class LinkTest : public QObject
{
    Q_OBJECT

private slots:
    void carriesMessagesEncryptedThenTheReason()
    {
        Server server("pässword");
        const Wiretap tap(server.port);
        WatchedLink client(TcpLink::dial(tap.address(), {Service::Game, "pässword"}, limits::fromHost));
        client.link->send("sent before it opened");
        QTRY_COMPARE(server.links.size(), 1U);
        QTRY_COMPARE(server.links[0].received, QByteArrayList{"sent before it opened"});
        QVERIFY(!tap.toServer.contains("before"));

        server.links[0].link->send("last words");
        server.links[0].link->close(Fault::Kicked);
        QTRY_COMPARE(client.closure, (Closure{Fault::Kicked, true}));
        QCOMPARE(client.received, QByteArrayList{"last words"});
    }

    void worksOneByteAtATime()
    {
        Server server;
        const Wiretap tap(server.port, true);
        const WatchedLink client(TcpLink::dial(tap.address(), {}, limits::fromHost));
        client.link->send("one");
        client.link->send("two");
        QTRY_COMPARE(server.links.size(), 1U);
        QTRY_COMPARE(server.links[0].received, (QByteArrayList{"one", "two"}));
    }

    void passwordsMustAgree()
    {
        const Server locked("right");
        const Server open;
        const WatchedLink wrong(locked.dial({Service::Game, "wrong"}));
        const WatchedLink missing(locked.dial());
        const WatchedLink needless(open.dial({Service::Game, "right"}));
        QTRY_COMPARE(wrong.closure, Closure{Fault::WrongPassword});
        QTRY_COMPARE(missing.closure, Closure{Fault::PasswordNeeded});
        QTRY_COMPARE(needless.closure, Closure{Fault::NoPasswordThere});
        QVERIFY(locked.links.empty() && open.links.empty());
    }

    void passMustBeTheExpectedOne()
    {
        Server server;
        const Admission admission{randomBytes<Ticket>(), randomBytes<LinkKey>()};
        const WatchedLink early(server.dial({Service::Game, {}, admission}));
        const WatchedLink forged(server.dial({Service::Game, {}, Admission{admission.ticket, {}}}));
        const WatchedLink ordinary(server.dial());
        QTRY_VERIFY(ordinary.opened);
        QVERIFY(!early.opened);
        server.listener.expect(admission.ticket, server.listener.gate().narrowedTo(admission),
                               limits::fromGuest);
        QTRY_VERIFY(early.opened);
        QTRY_VERIFY(forged.closure && !forged.opened);
    }

    void namesWhatAnswers_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<Fault>("fault");
        QTest::newRow("another program") << QByteArray("SSH-2.0\r\n") << Fault::NotSudoDuel;
        QTest::newRow("a lobby") << Preamble{Service::Lobby}.toBytes() << Fault::WrongService;
        QTest::newRow("a newer game")
            << Preamble{.oldest = 99, .newest = 99}.toBytes() << Fault::OurVersionIsOlder;
        QTest::newRow("cleartext after the preamble") << Preamble().toBytes() + "\x01x" << Fault::Malformed;
    }

    void namesWhatAnswers()
    {
        QFETCH(const QByteArray, answer);
        QFETCH(const Fault, fault);
        const Impostor impostor(answer);
        const WatchedLink client(
            TcpLink::dial(localAddress(impostor.server.serverPort()), {}, limits::fromHost));
        QTRY_COMPARE(client.closure, Closure{fault});
    }

    void closedPortIsRefused()
    {
        const std::uint16_t port = Server().port;
        const WatchedLink client(TcpLink::dial(localAddress(port), {}, limits::fromHost));
        QTRY_COMPARE(client.closure, Closure{Fault::Refused});
    }

    void breakingALimitCostsOnlyThatLink()
    {
        Server server;
        const WatchedLink polite(server.dial());
        QTRY_COMPARE(server.links.size(), 1U);
        const WatchedLink large(server.dial());
        const WatchedLink flood(server.dial());
        large.link->send(QByteArray(101, 'x'));
        for (int count = 0; count < 500; ++count)
            flood.link->send("x");
        QTRY_COMPARE(large.closure, (Closure{Fault::FrameTooLarge, true}));
        QTRY_COMPARE(flood.closure, (Closure{Fault::TooFast, true}));
        polite.link->send(QByteArray(100, 'x'));
        QTRY_COMPARE(server.links[0].received.size(), 1);
    }

    void unreadBytesAreBounded()
    {
        Server server;
        const WatchedLink client(server.dial());
        QTRY_COMPARE(server.links.size(), 1U);
        // Nothing is read while this loop keeps the event loop from running.
        for (int count = 0; count < 100; ++count)
            server.links[0].link->send(QByteArray(1000, 'x'));
        QTRY_COMPARE(server.links[0].closure, Closure{Fault::NotReading});
    }

    void silentAndBabblingVisitorsAreDismissed()
    {
        Server server;
        QTcpSocket silent;
        QTcpSocket babbling;
        silent.connectToHost(QHostAddress::LocalHost, server.port);
        babbling.connectToHost(QHostAddress::LocalHost, server.port);
        babbling.write("GET / HTTP/1.1\r\n");
        QTRY_COMPARE(babbling.state(), QAbstractSocket::UnconnectedState);
        QCOMPARE(silent.state(), QAbstractSocket::ConnectedState);
        server.clock.advance(limits::greetingTime + 1s);
        QTRY_COMPARE(silent.state(), QAbstractSocket::UnconnectedState);
    }

    void connectionsPerAddressAreBounded()
    {
        Server server({}, 1);
        auto first = std::make_unique<WatchedLink>(server.dial());
        QTRY_VERIFY(first->opened);
        const WatchedLink second(server.dial());
        QTRY_COMPARE(second.closure, Closure{Fault::TooManyConnections});

        first.reset();
        QTRY_VERIFY(server.links[0].closure);
        QTRY_VERIFY(qApp->findChildren<QTcpSocket *>().isEmpty());
        const WatchedLink third(server.dial());
        QTRY_VERIFY(third.opened);
    }

    void takesTheNextFreePort()
    {
        Server first;
        Listener second(first.clock, {}, {});
        QVERIFY(second.listen(loopback(), {first.port, first.port})
                    .error()
                    .contains(QString::number(first.port)));
        QVERIFY(second.listen(loopback(), {first.port, 65535}).value() > first.port);
    }
};

QTEST_GUILESS_MAIN(LinkTest)
#include "link_test.moc"
