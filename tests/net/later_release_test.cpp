#include "net/link/tcp_link.h"
#include "net/lobby/result_signer.h"
#include "net/lobby/server/report_check.h"
#include "net/wire/match_layouts.h"
#include "tests/support/duel_room.h"
#include "tests/support/test_lobby.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr Feature madeUp{63};
constexpr Dialect laterDialect{newestProtocol, ourFeatures.with({madeUp})};

struct Wave
{
    static constexpr int messageNumber = 200;
    static Features needs() { return {madeUp}; }
};

using LaterMessage = std::variant<Wave>;

QByteArray wave()
{
    return wire::write(LaterMessage()).toCbor();
}

bool waveIfKnown(Link &link)
{
    return link.sendIfKnown(wave(), needsOf(LaterMessage()));
}

/// The same record from a release that has given it one more field.
QCborValue withAField(const QCborValue &record, const QCborValue &field = 7)
{
    return record.toArray() << field;
}

/// A host and a guest over real sockets, each with a dialect of its own.
struct MixedRoom
{
    MixedRoom(const Dialect &ofHost, const Dialect &ofGuest)
    {
        Gate gate = Gate::withPassword(Service::Game, {});
        gate.dialect = ofHost;
        listener.emplace(clock, Listener::Policy{gate}, [this](Arrival arrival) {
            atHost = arrival.link.get();
            host.host()->admit(std::move(arrival.link));
        });
        const std::uint16_t port = listener->listen(loopback(), anyPort).value();
        LinkPtr link = TcpLink::dial(localAddress(port), {.dialect = ofGuest}, limits::fromHost);
        atGuest = link.get();
        guest.emplace(clock, Profile{"Ann"}, std::move(link));
    }

    [[nodiscard]] bool eventually(const std::function<bool()> &condition, Millis step = 0ms)
    {
        return QTest::qWaitFor(
            [&] {
                clock.advance(step);
                return condition();
            },
            20'000);
    }

    [[nodiscard]] bool start()
    {
        host.client().setReady(true);
        guest->client().setReady(true);
        return eventually([this] { return guest->client().isPlaying(); })
               && eventually([this] { return guest->client().matchTime() > 0ms; }, 100ms);
    }

    FakeClock clock;
    Peer host{clock, {"Bo"}, exampleSettings()};
    std::optional<Listener> listener;
    std::optional<Peer> guest;
    Link *atHost = nullptr;
    Link *atGuest = nullptr;
};

} // namespace

class LaterReleaseTest : public QObject
{
    Q_OBJECT

private slots:
    void bothSidesAgreeOnWhatBothHave_data()
    {
        QTest::addColumn<Dialect>("ofHost");
        QTest::addColumn<Dialect>("ofGuest");
        QTest::addColumn<Dialect>("agreed");
        QTest::newRow("both later") << laterDialect << laterDialect << laterDialect;
        QTest::newRow("later host") << laterDialect << Dialect() << Dialect();
        QTest::newRow("later guest") << Dialect() << laterDialect << Dialect();
        QTest::newRow("first host") << firstDialect << laterDialect << firstDialect;
        QTest::newRow("first guest") << laterDialect << firstDialect << firstDialect;
        QTest::newRow("later protocol") << Dialect() << Dialect{99, ourFeatures} << Dialect();
    }

    void bothSidesAgreeOnWhatBothHave()
    {
        QFETCH(const Dialect, ofHost);
        QFETCH(const Dialect, ofGuest);
        QFETCH(const Dialect, agreed);
        MixedRoom room(ofHost, ofGuest);
        QVERIFY(room.start());
        QCOMPARE(room.atHost->dialect(), agreed);
        QCOMPARE(room.atGuest->dialect(), agreed);
        QCOMPARE(room.guest->client().self().features, agreed.features);
        QCOMPARE(waveIfKnown(*room.atGuest), agreed == laterDialect);
    }

    void aMatchGoesOnPastAMadeUpMessage()
    {
        MixedRoom room({}, laterDialect);
        QVERIFY(room.start());
        MatchClient &guest = room.guest->client();
        QVERIFY(!waveIfKnown(*room.atGuest));
        QCOMPARE(describeOldGame(guest.room().whoLacks({madeUp})->profile.name),
                 "Bo's game is too old for this.");
        QCOMPARE(guest.room().whoLacks(ourFeatures), nullptr);

        // As a release that forgot to ask would.
        room.atGuest->send(wave());
        room.atHost->send(wave());
        DuelRoom::fillUntil(0, guest);
        QVERIFY(room.eventually([&] { return !guest.isPlaying(); }, 20ms));
        QCOMPARE(outcomeFor(guest).reason, EndReason::Solved);
        QCOMPARE(guest.match()->replay(), room.host.client().match()->replay());
        QVERIFY(guest.isInRoom());
    }

    void aLobbyPassesOverAMadeUpMessage()
    {
        const TestLobby lobby;
        const WatchedLink player(TcpLink::dial(localAddress(lobby.options.port),
                                               {.service = Service::Lobby, .dialect = laterDialect},
                                               limits::fromLobby));
        player.link->send(wave());
        player.link->send(encode(to_lobby::Hello{}));
        QTRY_COMPARE(player.received.size(), 1);
        QVERIFY(!waveIfKnown(*player.link));
        QVERIFY(!player.closure);
    }

    void onlyAWellFormedMessageIsUnknown()
    {
        QCOMPARE(decodeToHost(wave()).error(), Unread::Unknown);
        for (const char *broken : {"", "80", "8120", "816161", "8105", "18c8"})
            QCOMPARE(decodeToHost(QByteArray::fromHex(broken)).error(), Unread::Malformed);
    }

    void aPairingKeepsFieldsThatWeDoNotKnow()
    {
        const Identity lobby;
        const SignedPairing ours{{}, Mode::Duel, {{{}, "Ann"}, {{}, "Bo", 1}}, {}, RulesetId::Standard1, 5s};
        // Outside a tournament, the place of its id is empty.
        QCborArray fields = withAField(withAField(wire::write(ours), QCborValue())).toArray();
        fields[3] = lobby.sign("SudoDuel charter" + fields.toCborValue().toCbor()).toByteArray();
        const auto pairingOf = [](const QCborArray &sent) {
            const Report report{wire::decode<SignedPairing>(sent.toCborValue().toCbor()).value(),
                                {exampleSetup(), {}}};
            return Report::fromBytes(report.toBytes()).value().pairing;
        };
        QVERIFY(pairingOf(fields).isFrom(lobby.key()));

        SignedPairing altered = pairingOf(fields);
        altered.seats[0].team = 1;
        QVERIFY(!altered.isFrom(lobby.key()));
        fields[fields.size() - 1] = 8;
        QVERIFY(!pairingOf(fields).isFrom(lobby.key()));
    }

    void movesAreSignedAndReportedAsTheHostSentThem()
    {
        TestLobby lobby;
        const auto bo = lobby.signIn("Bo");
        const auto ann = lobby.signIn("Ann");
        const SignedPairing pairing = pairingFor(*bo, *ann);

        DuelRoom table;
        QCborValue setup;
        QCborArray commands;
        table.meddler->toGuest = [&](const QByteArray &payload) {
            QCborArray message = wire::parse(payload).toArray();
            // A Classic setup leaves the place of its rules empty.
            if (message.first() == to_member::Start::messageNumber)
                message[1] = setup = withAField(withAField(message[1], QCborValue()));
            if (message.first() == to_member::Stamped::messageNumber)
                commands << (message[1] = withAField(message[1]));
            return message.toCborValue().toCbor();
        };
        table.start();
        new ResultSigner(table.guest(), ann->client, pairing);
        std::optional<Attestation> anns;
        connect(&table.host(), &MatchClient::attested, this,
                [&anns](const Attestation &latest) { anns = latest; });
        table.host().act(action::Resign{});
        table.clock.advance(100ms);
        table.clock.advance(2s);

        const QCborValue sent = QCborArray{setup, commands};
        QCOMPARE(commands.size(), 1);
        QCOMPARE(anns.value().list, digestOf(sent.toCbor()));

        Report report = Report::fromBytes(ann->memory.reports.at(0).toBytes()).value();
        QCOMPARE(report.replayAsSent, sent);
        report.attestations = {
            Attestation::of(SignedList(report.replay, sent), red, 0ms, true, pairing.id, bo->identity())};
        QCOMPARE(checkReports(pairing, {{blue, report}}).settlement, Settlement::Rated);
        report.replayAsSent = {};
        QCOMPARE(checkReports(pairing, {{blue, report}}).settlement, Settlement::Unrated);
    }

    void whatIsKeptOfUnknownFieldsIsBounded()
    {
        const Command command{1s, 1s, red, action::Resign{}};
        const QCborValue small = withAField(wire::write(command));
        QCOMPARE(wire::asSent(command, small), small);
        QCOMPARE(wire::asSent(command, withAField(wire::write(command), QByteArray(100, 'x'))),
                 wire::write(command));
    }
};

QTEST_GUILESS_MAIN(LaterReleaseTest)
#include "later_release_test.moc"
