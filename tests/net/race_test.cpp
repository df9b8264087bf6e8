#include "core/match/places.h"
#include "net/discovery/advert.h"
#include "net/link/tcp_link.h"
#include "net/room/draw.h"
#include "net/wire/limits.h"
#include "net/wire/lobby_messages.h"
#include "net/wire/tournament_layouts.h"
#include "tests/support/duel_room.h"
#include "tests/support/loopback.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// A host and its guests on a fake clock.
struct RaceRoom
{
    explicit RaceRoom(int members,
                      const RoomSettings &settings = {.mode = Mode::Race, .puzzle = gridOf(exampleLine)})
        : hostPeer(clock, {"Host"}, settings)
    {
        clock.advance();
        while (std::ssize(guests) < members - 1)
            add();
    }

    MatchClient &add()
    {
        auto [atHost, atGuest] = makeLocalLinks(clock);
        host().admit(std::move(atHost));
        guests.push_back(std::make_unique<MatchClient>(clock, std::move(atGuest), Profile{"Guest"}));
        clock.advance();
        return *guests.back();
    }

    /// Over a real socket, as a program with that dialect.
    std::unique_ptr<MatchClient> dial(Dialect dialect)
    {
        const std::uint16_t port = hostPeer.listen({loopback(), {0, 0}}).value();
        return std::make_unique<MatchClient>(
            clock, TcpLink::dial(localAddress(port), {.dialect = dialect}, limits::fromHost), Profile{"Old"},
            Entrance::PlayOrWatch);
    }

    [[nodiscard]] bool eventually(const std::function<bool()> &condition)
    {
        return QTest::qWaitFor(
            [&] {
                clock.advance();
                return condition();
            },
            20'000);
    }

    /// Everyone says that they are ready. If that starts a race, runs until its clock shows 0.
    [[nodiscard]] bool start()
    {
        for (SeatIndex seat = 0; seat <= std::ssize(guests); ++seat)
            (*this)[seat].setReady(true);
        clock.advance(countdownTime);
        return hostPeer.client().isPlaying();
    }

    void finish(SeatIndex seat)
    {
        clock.advance(1s);
        DuelRoom::fillUntil(0, (*this)[seat]);
        clock.advance(1s);
    }

    MatchHost &host() const { return *hostPeer.host(); }
    MatchClient &operator[](SeatIndex seat) const
    {
        return seat == 0 ? hostPeer.client() : *guests[seat - 1];
    }
    const Match &match() const { return hostPeer.client().match()->confirmed(); }

    FakeClock clock;
    Peer hostPeer;
    std::vector<std::unique_ptr<MatchClient>> guests;
};

/// The fields that the first release reads of a listing, the last of which is its mode.
template <typename Listing>
void checkListing(const Listing &race, qsizetype oldFields)
{
    QCOMPARE(wire::decode<Listing>(wire::write(race).toCbor()), race);
    QCborArray fields = wire::write(race).toArray();
    while (fields.size() > oldFields)
        fields.removeLast();
    Listing duel = race;
    duel.mode = Mode::Duel;
    QCOMPARE(wire::write(duel).toArray(), fields);
    // A mode of a later release.
    fields.append(200);
    QCOMPARE(wire::decode<Listing>(fields.toCborValue().toCbor()), duel);
}

} // namespace

class NetRaceTest : public QObject
{
    Q_OBJECT

private slots:
    void startsWithWhoeverIsThereFromThreeUp()
    {
        RaceRoom room(2, {.mode = Mode::Race});
        QVERIFY(!room.start());
        room.hostPeer.addBot("Bot", skillOfLevel(highestBotLevel), 1);
        room.clock.advance(countdownTime);
        QVERIFY(room[1].isPlaying());
        QCOMPARE(room.match().setup().ruleset, RulesetId::Standard1);
        QCOMPARE(room.match().setup().seats.size(), 3U);
        QVERIFY(isEvened(room.match().setup()));
    }

    void seatsSixteenWhoEndWithOneList()
    {
        RaceRoom room(16);
        QVERIFY(!room.add().isInRoom());
        room.guests.pop_back();
        QVERIFY(room.start());
        for (SeatIndex seat = 15; seat > 0; --seat) {
            QVERIFY(room[0].isPlaying());
            // Most drop out, which is quicker to play.
            seat % 5 == 0 ? room.finish(seat) : room[seat].act(action::Resign{});
            room.clock.advance(1s);
        }
        QCOMPARE(raceOrder(room.match().state()),
                 (std::vector{15, 10, 5, 0, 1, 2, 3, 4, 6, 7, 8, 9, 11, 12, 13, 14}));
        for (SeatIndex seat = 0; seat < 16; ++seat) {
            QVERIFY(!room[seat].isPlaying() && room[seat].isInRoom());
            QCOMPARE(room[seat].match()->replay(), room[0].match()->replay());
        }
        QVERIFY(room.start());
    }

    void theLargestMessagesFitTheirFrames()
    {
        Room room{.settings = {.mode = Mode::Race}};
        for (int seat = 0; seat < room.capacity(); ++seat) {
            const Profile profile{QString(limits::nameLength, u'語'), defaultLoadout, true, 1'000'000,
                                  slowestPace};
            room.members.push_back(
                {.id = MemberId{1'000'000 + seat}, .profile = profile, .features = ourFeatures});
        }
        to_member::Start start{.secrets = std::vector<DrawSecret>(room.members.size())};
        start.setup = drawSetup(room, start.secrets);
        start.setup.puzzles.resize(room.members.size(), start.setup.puzzles.front());
        QVERIFY(encode(start).size() <= limits::fromHost.frameBytes);
        QVERIFY(encode(to_member::RoomUpdate{room, room.members.front().id}).size()
                <= limits::fromHost.frameBytes);
        static_assert(mostSeatsInRace * limits::fromGuest.framesPerSecond < limits::fromHost.framesPerSecond);
        static_assert(mostSeatsInRace * limits::fromGuest.frameBurst < limits::fromHost.frameBurst);
    }

    void goesOnWithoutThoseWhoLeave()
    {
        RaceRoom room(5);
        QVERIFY(room.start());
        room.finish(4);
        room.guests.resize(2);
        room.clock.advance(1min);
        QVERIFY(room[1].isPlaying());
        QCOMPARE(room[1].interruption(), std::nullopt);
        QCOMPARE(room.match().state().seats[3].filled, 0);
        room.finish(2);
        room.finish(0);
        QVERIFY(!room[1].isPlaying());
        QCOMPARE(raceOrder(room.match().state()), (std::vector{4, 2, 0, 1, 3}));
    }

    void aFinishCannotBeDatedBack()
    {
        RaceRoom room(3);
        auto [atHost, nearHost] = makeLocalLinks(room.clock);
        auto [nearGuest, atGuest] = makeLocalLinks(room.clock);
        room.host().admit(std::move(atHost));
        Meddler meddler(std::move(nearHost), std::move(nearGuest));
        meddler.toHost = [](const QByteArray &payload) {
            ToHost message = decodeToHost(payload).value();
            if (auto *move = std::get_if<to_host::Move>(&message))
                move->madeAt = 0ms;
            return encode(message);
        };
        room.guests.push_back(
            std::make_unique<MatchClient>(room.clock, std::move(atGuest), Profile{"Cheat"}));
        room.clock.advance();
        QVERIFY(room.start());
        room.finish(1);
        room.finish(3);
        QCOMPARE(raceOrder(room.match().state()).front(), 1);
    }

    void theFirstReleaseReadsAListingOfARace()
    {
        checkListing(Advert{.name = "Ann", .port = 9980, .players = 3, .capacity = 16, .mode = Mode::Race},
                     9);
        checkListing(ListedRoom{.code = "BCDF", .host = "Ann", .capacity = 16, .mode = Mode::Race}, 7);
        QVERIFY(!to_lobby::Enqueue{Mode::Race}.isValid());
    }

    void theFirstReleaseIsToldWhyItCannotJoin()
    {
        RaceRoom room(2);
        const auto old = room.dial(firstDialect);
        std::optional<Closure> closure;
        connect(old.get(), &MatchClient::closed, this, [&closure](Closure why) { closure = why; });
        QVERIFY(room.eventually([&] { return closure.has_value(); }));
        QVERIFY(describe(*closure).contains("Update yours"));
        QCOMPARE(room.host().room().members.size(), 2U);
    }

    void aRoomWithTheFirstReleaseCannotBecomeARace()
    {
        RaceRoom room(2, {.mode = Mode::Coop});
        const auto old = room.dial(firstDialect);
        QVERIFY(room.eventually([&] { return old->isInRoom(); }));
        room.host().changeSettings({.mode = Mode::Race});
        QCOMPARE(room.host().room().settings.mode, Mode::Coop);
        room.host().kick(old->self().id);
        room.host().changeSettings({.mode = Mode::Race});
        QCOMPARE(room.host().room().settings.mode, Mode::Race);
    }
};

QTEST_GUILESS_MAIN(NetRaceTest)
#include "race_test.moc"
