#include "tests/simulation/faulty_challenges.h"
#include "tests/simulation/street.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

using Stage = Challenges::Stage;
using Failure = Challenges::Failure;
using Failures = std::vector<Failure>;

/// Ethernet, IP and UDP.
constexpr int headerBytes = 42;
constexpr Endpoint elsewhere{0x0a0000fe, 9980};

struct Pair : Street
{
    Pair() { run(2s); }

    Resident &red = add("Red");
    Resident &blue = add("Blue");
};

qsizetype bytesFrom(const Street &street, const Resident &resident)
{
    qsizetype total = 0;
    for (const FakeLan::Datagram &datagram : street.lan.log)
        total += datagram.from == resident.endpoint ? datagram.bytes.size() + headerBytes : 0;
    return total;
}

FakeLan::Datagram newcomerAt(Endpoint from)
{
    const Identity identity;
    return {Announcement{identity.key(), {}, Presence{"Noise"}, {}}.toDatagram(identity, from), from, {}};
}

} // namespace

class NearbyTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewcomerIsListedWithinTwoSecondsAndTheKilledGoWithinTen()
    {
        for (const Millis alone : {0ms, 100ms, 2400ms, 61'000ms}) {
            Street street;
            Resident &red = street.add("Red");
            street.run(alone);
            Resident &blue = street.add("Blue");
            street.run(1300ms);
            QVERIFY(red.sees(blue) && blue.sees(red));
            for (int second = 0; second < 30; ++second) {
                street.run(1s);
                QVERIFY(red.sees(blue));
            }
            blue.kill();
            street.run(8100ms);
            QVERIFY(!red.sees(blue));
        }
    }

    void aRestartedGameCanBeChallengedAtOnce()
    {
        Pair street;
        street.blue.kill();
        street.blue.start();
        street.run(10ms);
        street.red.challenge(street.blue);
        street.run(10ms);
        QCOMPARE(street.red.neighbourhood->neighbours().size(), 1U);
        QCOMPARE(street.blue.stage(), Stage::Received);
    }

    void theHiddenSeeAndAreNeitherSeenNorNamed()
    {
        Pair street;
        street.blue.setHidden(true);
        street.run(10ms);
        QVERIFY(!street.red.sees(street.blue));
        street.lan.log.clear();
        street.lan.inject({Probe{}.toDatagram(), elsewhere, street.blue.endpoint});
        for (int second = 0; second < 40; ++second) {
            street.run(1s);
            QVERIFY(street.blue.sees(street.red));
        }
        for (const FakeLan::Datagram &datagram : street.lan.log)
            QVERIFY(datagram.from == street.red.endpoint || Call::fromDatagram(datagram.bytes));
        street.blue.challenge(street.red);
        street.run(10ms);
        QCOMPARE(street.red.challenges->current()->presence.name, "Blue");
    }

    void eachOfSixtyFourSendsLittleFromItsStartOn()
    {
        Street street;
        for (int count = 0; count < 64; ++count) {
            street.add(QString(limits::nameLength, u'数'));
            street.run(10ms);
        }
        street.run(5s);
        for (const auto &resident : street.residents) {
            QCOMPARE(resident->neighbourhood->neighbours().size(), 63U);
            QVERIFY(bytesFrom(street, *resident) < qsizetype{5} * 200);
        }
    }

    void aFriendsKeyCannotBeBorrowed()
    {
        Street street;
        Resident &red = street.add("Red");
        Resident &blue = street.add("Blue");
        const PublicKey key = blue.identity.key();
        red.regards[key] = Challenges::Regard::Friend;
        street.run(2s);
        QVERIFY(red.neighbourhood->find(key)->isProven);
        std::vector<FakeLan::Datagram> recording = street.lan.log;
        blue.kill();
        street.run(10s);
        std::erase_if(recording, [&](const FakeLan::Datagram &each) { return each.from != blue.endpoint; });

        street.lan.inject(
            {Announcement{key, {}, Presence{"Blue"}, {}}.toDatagram(Identity(), elsewhere), elsewhere, {}});
        for (const FakeLan::Datagram &datagram : recording)
            street.lan.inject({datagram.bytes, elsewhere, datagram.to});
        street.run(1s);
        QVERIFY(!red.sees(blue));

        // From the address that was the friend's, the recording passes, but its answer to a probe is stale.
        for (const FakeLan::Datagram &datagram : recording)
            street.lan.inject(datagram);
        street.run(1s);
        QVERIFY(red.sees(blue) && !red.neighbourhood->find(key)->isProven);
    }

    void aRecordedChallengeShowsNoCard()
    {
        Pair street;
        street.lan.log.clear();
        street.red.challenge(street.blue);
        const FakeLan::Datagram letter = street.lan.log.at(0);
        QVERIFY(!letter.bytes.contains("Red"));
        const auto ringsFor = [&](Endpoint from) {
            bool rang = false;
            street.blue.onChallengeChanged = [&] { rang = true; };
            street.lan.inject({letter.bytes, from, letter.to});
            street.run(10ms);
            street.blue.onChallengeChanged = {};
            return rang;
        };
        street.red.challenges->dismiss();
        street.run(1s);
        QVERIFY(!ringsFor(elsewhere) && !ringsFor(street.red.endpoint));
        street.blue.kill();
        street.blue.start();
        QVERIFY(!ringsFor(street.red.endpoint));
    }

    void aFloodOfPresenceIsBoundedAndKeepsNoFriendOut()
    {
        Pair street;
        street.lan.setCutOff(street.blue.endpoint.host, true);
        for (std::uint16_t port = 1; port <= 200; ++port)
            street.lan.inject(newcomerAt({elsewhere.host, port}));
        street.run(10ms);
        QCOMPARE(std::ssize(street.red.neighbourhood->neighbours()), 1 + limits::neighboursPerAddress);

        street.lan.setCutOff(street.blue.endpoint.host, false);
        street.lan.log.clear();
        for (std::uint32_t count = 0; count < 500; ++count) {
            street.lan.inject(newcomerAt({0x0a000100 + count, 9980}));
            street.lan.inject({Call{true}.toDatagram(), elsewhere, {}});
            street.run(10ms);
        }
        QCOMPARE(std::ssize(street.red.neighbourhood->neighbours()), limits::neighbours);
        QVERIFY(street.red.sees(street.blue) && bytesFrom(street, street.red) < qsizetype{5} * 200);

        Resident &green = street.add("Green");
        street.red.regards[green.identity.key()] = Challenges::Regard::Friend;
        street.run(10ms);
        QVERIFY(street.red.neighbourhood->find(green.identity.key())->isProven);
    }

    void aFloodOfProbesIsAnsweredOnlySoOften()
    {
        Pair street;
        street.lan.log.clear();
        for (int count = 0; count < 2000; ++count)
            street.lan.inject({Probe{}.toDatagram(), elsewhere, street.red.endpoint});
        street.run(10ms);
        QCOMPARE(std::ssize(street.lan.log), limits::fromUnlistedAddress.burst);
        QVERIFY(street.lan.log.front().bytes.size() <= Probe{}.toDatagram().size());
    }

    void aFloodOfChallengesShowsFewCardsAndLetsAFriendThrough()
    {
        Pair street;
        street.red.regards[street.blue.identity.key()] = Challenges::Regard::Friend;
        int cards = 0;
        for (int count = 0; count < 20; ++count) {
            Resident &pest = street.add("Pest");
            street.run(1300ms);
            pest.challenge(street.red);
            street.run(10ms);
            cards += street.red.stage() ? 1 : 0;
            street.red.challenges->dismiss();
            pest.kill();
        }
        QCOMPARE(cards, limits::challengesInBurst + 2);
        street.blue.challenge(street.red);
        street.run(10ms);
        QCOMPARE(street.red.stage(), Stage::Received);
    }

    void eachWayOfComingToNothingIsTold()
    {
        Pair street;
        Resident &red = street.red;
        Resident &blue = street.blue;
        const auto after = [&](Millis time) {
            red.challenge(blue);
            street.run(time);
            return std::exchange(red.failures, {});
        };
        QCOMPARE(after(31s), Failures{Failure::Unanswered});
        QCOMPARE(std::exchange(blue.failures, {}), Failures{Failure::Missed});
        QCOMPARE(after(1s), Failures{});
        blue.challenges->dismiss();
        QCOMPARE(after(1s), Failures{Failure::Declined});
        QCOMPARE(after(1s), Failures{Failure::Declined});
        street.run(limits::challengePause);
        blue.challenges->setPresence({"Blue", 0, Activity::Playing});
        QCOMPARE(after(1s), Failures{Failure::Busy});
        blue.leaveMatch();
        blue.machine.setFirewalled(true);
        after(1s);
        blue.challenges->accept();
        QCOMPARE(after(9s), Failures{Failure::NotStarted});
        blue.regards[red.identity.key()] = Challenges::Regard::Unwelcome;
        QCOMPARE(after(1s), Failures{Failure::Declined});
        blue.kill();
        QCOMPARE(after(5s), Failures{Failure::Unreachable});
    }

    void theSeatIsKeptForTheChallenger()
    {
        Pair street;
        Resident &green = street.add("Green");
        street.red.challenge(street.blue);
        street.run(10ms);
        street.red.setOnline(false);
        street.blue.challenges->accept();
        const auto intruder =
            Peer::join(street.clock, {"Green"}, {street.blue.machine.address().toString(), 9980}, {},
                       Entrance::Play, green.machine);
        std::optional<Fault> fault;
        connect(&intruder->client(), &MatchClient::closed, this,
                [&](Closure closure) { fault = closure.fault; });
        street.run(1s);
        QCOMPARE(fault, Fault::RoomFull);
        street.red.setOnline(true);
        street.run(1s);
        QVERIFY(street.red.peer && street.blue.peer);

        street.network.resetConnections(street.red.machine);
        street.run(5s);
        QVERIFY(street.red.peer->client().isPlaying() && !street.red.peer->client().isCutOff());
    }

    void lettersKeepTheirNumbers()
    {
        using namespace to_neighbour;
        QCOMPARE((std::array{Challenge::messageNumber, Ringing::messageNumber, Refused::messageNumber,
                             Accepted::messageNumber, Withdrawn::messageNumber}),
                 (std::array{20, 21, 22, 23, 24}));
        const Letter letter{{{}, 1}, {{}, 2}, {3, 4}, {}, Challenge{{"Bo", 5, Activity::Away}}};
        QCOMPARE(letter.toBytes().toHex(), "85"
                                           "8248000000000000000001"
                                           "8248000000000000000002"
                                           "820304"
                                           "480000000000000000"
                                           "82148362426f0505");
    }

    void challengesSurviveFaults()
    {
        const ChallengeCampaign campaign = ChallengeCampaign::run(1, 20);
        QCOMPARE(campaign.failures, QStringList());
        QVERIFY2(campaign.seats > 0 && campaign.crossed > 0 && campaign.kills > 0,
                 qPrintable(campaign.summary()));
    }
};

QTEST_GUILESS_MAIN(NearbyTest)
#include "nearby_test.moc"
