#include "net/client/spectator.h"
#include "net/wire/limits.h"
#include "tests/support/duel_room.h"

#include <QTest>

#include <set>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// An in-process link that passes for one to another computer.
class DistantLink final : public Link
{
public:
    explicit DistantLink(LinkPtr link)
        : m_link(std::move(link))
    {
        connect(m_link.get(), &Link::received, this, &Link::received);
        connect(m_link.get(), &Link::closed, this, &Link::closed);
    }

    void send(const QByteArray &payload) override { m_link->send(payload); }
    void close(Fault reason) override { m_link->close(reason); }
    Route route() const override { return Route::Direct; }

private:
    LinkPtr m_link;
};

/// A host and its guests on a fake clock, and every message that reaches a guest's computer.
struct Party
{
    struct Guest
    {
        std::unique_ptr<Peer> peer;
        std::vector<ToMember> inbox;
        std::optional<Closure> closure;
        std::unique_ptr<Meddler> meddler;
    };

    Party(const RoomSettings &settings, const std::vector<int> &ratings)
        : hostPeer(clock, {.name = "Host", .rating = ratings.front()}, settings)
    {
        clock.advance();
        for (const int rating : std::span(ratings).subspan(1))
            add({.name = "Guest", .rating = rating});
    }

    explicit Party(const RoomSettings &settings)
        : Party(settings, std::vector(ruleOf(settings.mode).fewestSeats, 1500))
    {}

    Guest &add(const Profile &profile, Entrance entrance = Entrance::Play)
    {
        Guest &guest = guests.emplace_back();
        auto [nearGuest, atGuest] = makeLocalLinks(clock);
        guest.meddler = std::make_unique<Meddler>(linkToHost(), std::move(nearGuest));
        guest.meddler->toGuest = [&guest](const QByteArray &payload) {
            guest.inbox.push_back(decodeToMember(payload).value());
            return payload;
        };
        guest.peer = std::make_unique<Peer>(clock, profile, std::move(atGuest), entrance);
        QObject::connect(&guest.peer->client(), &MatchClient::closed,
                         [&guest](Closure closure) { guest.closure = closure; });
        clock.advance();
        return guest;
    }

    LinkPtr linkToHost()
    {
        auto [atHost, other] = makeLocalLinks(clock);
        host().admit(LinkPtr(new DistantLink(std::move(atHost))));
        return std::move(other);
    }

    MatchHost &host() const { return *hostPeer.host(); }
    Guest &guest(SeatIndex seat) { return guests[seat - 1]; }
    MatchClient &operator[](SeatIndex seat)
    {
        return seat == 0 ? hostPeer.client() : guest(seat).peer->client();
    }
    const Match &match() const { return hostPeer.client().match()->confirmed(); }
    const std::vector<Command> &commands() const { return hostPeer.client().match()->replay().commands; }

    /// As the last guest has been told.
    std::vector<TeamIndex> teams()
    {
        clock.advance();
        std::vector<TeamIndex> teams;
        for (const Member &member : guests.back().peer->client().room().members)
            teams.push_back(member.team);
        return teams;
    }

    /// Everyone says that they are ready. If that starts a match, runs until its clock shows 0.
    [[nodiscard]] bool start()
    {
        clock.advance();
        for (SeatIndex seat = 0; seat < std::ssize(host().room().members); ++seat)
            (*this)[seat].setReady(true);
        clock.advance(countdownTime);
        return hostPeer.client().isPlaying();
    }

    /// The guest wins the throw.
    void throwForTheStart()
    {
        (*this)[red].act(action::Throw{Gesture::Rock});
        (*this)[blue].act(action::Throw{Gesture::Paper});
        clock.advance();
    }

    void fillOwnGrid(SeatIndex seat)
    {
        const Grid solution = match().state().course->solutions[seat];
        for (const Cell cell : match().state().seats[seat].grid.emptyCells())
            (*this)[seat].act(action::Place{cell, *solution.at(cell)});
        clock.advance();
    }

    template <typename Message>
    std::ptrdiff_t received(SeatIndex seat)
    {
        return std::ranges::count_if(
            guest(seat).inbox, [](const ToMember &any) { return std::holds_alternative<Message>(any); });
    }

    FakeClock clock;
    Peer hostPeer;
    std::deque<Guest> guests;
};

} // namespace

class ModesTest : public QObject
{
    Q_OBJECT

private slots:
    void playersChooseSidesAndUnevenTeamsDoNotStart()
    {
        Party party({.mode = Mode::TwoVsTwo});
        QCOMPARE(party.teams(), (std::vector{0, 1, 0, 1}));
        party[1].chooseSide(0);
        QCOMPARE(party.teams(), (std::vector{0, 0, 0, 1}));
        QVERIFY(!party.start());

        party[2].chooseSide(1);
        QCOMPARE(party.teams(), (std::vector{0, 0, 1, 1}));
        QVERIFY(std::ranges::none_of(party[3].room().members, &Member::ready));
        QVERIFY(party.start());
        QCOMPARE(party.match().state().teamOf(1), 0);

        party[1].chooseSide(1);
        QCOMPARE(party.teams(), (std::vector{0, 0, 1, 1}));
    }

    void aShortHandedRoomDoesNotStart()
    {
        Party party({.mode = Mode::TwoVsTwo}, {1500, 1500});
        QVERIFY(!party.start());
    }

    void teamsAreBalancedByRating()
    {
        Party party({.mode = Mode::ThreeVsThree}, {432, 324, 545, 406, 564, 468});
        party.host().balanceByRating();
        QCOMPARE(party.teams(), (std::vector{0, 1, 0, 0, 1, 1}));
    }

    void theModeChangesUnlessItHasTooFewSeats()
    {
        Party party({.mode = Mode::TwoVsTwo});
        party.host().changeSettings({.mode = Mode::Turns});
        party.clock.advance();
        QCOMPARE(party[3].room().settings.mode, Mode::TwoVsTwo);

        party.host().changeSettings({.mode = Mode::Coop});
        QCOMPARE(party.teams(), (std::vector{0, 0, 0, 0}));
        party[1].chooseSide(1);
        QCOMPARE(party.teams(), (std::vector{0, 0, 0, 0}));

        party.host().changeSettings({.mode = Mode::ThreeVsThree});
        QCOMPARE(party.teams(), (std::vector{0, 1, 0, 1}));
        party.add({"Fifth"});
        party.add({"Sixth"});
        QVERIFY(party.start());
        QCOMPARE(party[5].view().mode, Mode::ThreeVsThree);
    }

    void teamChatDoesNotReachOpponents()
    {
        Party party({.mode = Mode::TwoVsTwo});
        QVERIFY(party.start());
        QStringList heard;
        connect(&party[2], &MatchClient::said, this,
                [&heard](const Member &, const QString &text, Audience audience) {
                    heard.append(audience == Audience::Team ? "team: " + text : text);
                });
        party[0].say("Lock the 5", Audience::Team);
        party[0].say("Good luck");
        party.clock.advance();
        QCOMPARE(heard, (QStringList{"team: Lock the 5", "Good luck"}));
        QCOMPARE(party.received<to_member::Said>(1), 1);
        QCOMPARE(party.received<to_member::Said>(3), 1);
    }

    void coopCursorsAreSharedButNeitherFloodNorEnterTheList()
    {
        Party party({.mode = Mode::Coop}, {1500, 1500, 1500});
        QVERIFY(party.start());
        for (const Cell cell : CellSet::all()) {
            party[1].pointAt(cell);
            party.clock.advance(10ms);
        }
        party.clock.advance(limits::cursorInterval);
        QCOMPARE(party[2].view().players[1].cursor, cellNamed("r9c9"));
        QCOMPARE(party[2].view().players[0].cursor, std::nullopt);
        QCOMPARE(party.received<to_member::Pointed>(2), 10);
        QVERIFY(party.commands().empty());
    }

    void teammatesPuzzlesDifferAndEachIsSharedWithOneRival_data()
    {
        QTest::addColumn<bool>("isChosen");
        QTest::newRow("drawn") << false;
        QTest::newRow("chosen") << true;
    }

    void teammatesPuzzlesDifferAndEachIsSharedWithOneRival()
    {
        QFETCH(const bool, isChosen);
        Party party(
            {.mode = Mode::ThreeVsThree, .puzzle = isChosen ? exampleSettings().puzzle : std::nullopt});
        party[1].chooseSide(0);
        party[4].chooseSide(1);
        QVERIFY(party.start());
        const MatchState &state = party[5].match()->confirmed().state();
        std::array<std::set<std::string>, teamCount> puzzles;
        for (SeatIndex seat = 0; seat < mostSeats; ++seat) {
            puzzles[state.teamOf(seat)].insert(state.cluesOf(seat).toLine());
            QCOMPARE(state.cluesOf(seat).filledCells().size(), state.cluesOf(0).filledCells().size());
            QCOMPARE(state.cluesOf(party[seat].view().rival), state.cluesOf(seat));
        }
        QCOMPARE(puzzles[0].size(), 3U);
        QCOMPARE(puzzles[0], puzzles[1]);
    }

    void atOneScreenThePuzzleIsDisguisedAndPeekIsNotBrought()
    {
        Loadout nosy = defaultLoadout;
        nosy.choose(Ability::Peek);
        FakeClock clock;
        Peer peer(clock, {"Left", nosy}, {.puzzle = gridOf(exampleLine), .sameScreen = true});
        peer.addCompanion({"Right", nosy});
        peer.client().setReady(true);
        clock.advance(countdownTime);
        QVERIFY(peer.companion()->isPlaying());

        const Grid second = peer.companion()->view().own().visibleGrid();
        QCOMPARE(peer.client().view().own().visibleGrid(), gridOf(exampleLine));
        QVERIFY(second.filledCells() != gridOf(exampleLine).filledCells());
        QCOMPARE(second.filledCells().size(), gridOf(exampleLine).filledCells().size());
        QCOMPARE(findPuzzleError(second), std::nullopt);
        for (const PlayerView &player : peer.client().view().players)
            QVERIFY(player.loadout.contains(Ability::Rotate) && !player.loadout.contains(Ability::Peek));
    }

    void aThrowStaysAtTheHostUntilBothAreIn()
    {
        Party party({.mode = Mode::Turns});
        QVERIFY(party.start());
        // A tie, and then the round that decides.
        for (const Gesture answer : {Gesture::Rock, Gesture::Paper}) {
            party.guest(blue).inbox.clear();
            party[red].act(action::Throw{Gesture::Rock});
            party.clock.advance(5s);
            // Nor may the hash that the pings carry depend on it.
            QVERIFY(party.received<to_member::Ping>(blue) > 0 && party[blue].isPlaying());
            QCOMPARE(party.received<to_member::Ping>(blue), std::ssize(party.guest(blue).inbox));

            party[blue].act(action::Throw{answer});
            party.clock.advance();
            QCOMPARE(party.received<to_member::Stamped>(blue), 2);
        }
        QCOMPARE(party[blue].view().turn.toMove, blue);
    }

    void whoeverDoesNotThrowInTimeGoesSecond()
    {
        Party party({.mode = Mode::Sudokill});
        QVERIFY(party.start());
        party[blue].act(action::Throw{Gesture::Rock});
        party.clock.advance(60s);
        QCOMPARE(party[red].view().turn.toMove, blue);
    }

    void aTurnOfTurnsPassesAfterAMinute()
    {
        Party party({.mode = Mode::Turns});
        QVERIFY(party.start());
        party.throwForTheStart();
        party.clock.advance(60s - 1ms);
        QCOMPARE(party[blue].view().turn.toMove, blue);
        party.clock.advance(1ms);
        QCOMPARE(party.commands().back(), (Command{60s, 60s, blue, action::TimeOut{}}));
        QCOMPARE(party[blue].view().turn.toMove, red);
        QCOMPARE(party[blue].view().own().points, -1);
    }

    void aTurnOfSudokillIsLostAfterAMinute()
    {
        Party party({.mode = Mode::Sudokill, .puzzle = gridOf(exampleLine)});
        QVERIFY(party.start());
        party.throwForTheStart();
        party.clock.advance(60s - 1ms);
        QVERIFY(party[blue].isPlaying());
        party.clock.advance(1ms);
        QVERIFY(!party[blue].isPlaying());
        QCOMPARE(outcomeFor(party[blue]), (Outcome{red, EndReason::Time, 60s}));
    }

    void aReplacedGuestWhoComesBackLateIsToldSo()
    {
        Party party({.mode = Mode::TwoVsTwo});
        party[3].setCanRejoin(true);
        QVERIFY(party.start());
        // The host stops hearing them 10 s before they stop hearing the host.
        party.guest(3).meddler->toHost = [](const QByteArray &) { return std::nullopt; };
        party.clock.advance(10s);
        party.guest(3).meddler->guestEnd().close(Fault::Dropped);
        party.clock.advance(25s);
        QVERIFY(party[3].isCutOff() && party[1].view().players[3].vacated);

        party[3].offer(party.linkToHost());
        party.clock.advance();
        QCOMPARE(party.guest(3).closure, Closure{Fault::SeatLost});
        QVERIFY(!party[3].isPlaying() && party[1].isPlaying());
    }

    void aHostWhoseOwnAbsenceCostsItAGuestEndsTheMatch()
    {
        for (const Millis outage : {20s, 28s}) {
            Party party({.mode = Mode::TwoVsTwo});
            party.host().setBlameCheck([] { return true; });
            QVERIFY(party.start());
            party.guest(3).meddler->dropEverything();
            for (const SeatIndex seat : {1, 2})
                party.guest(seat).meddler->toHost = [](const QByteArray &) { return std::nullopt; };
            party.clock.advance(outage);
            for (const SeatIndex seat : {1, 2})
                party.guest(seat).meddler->toHost = nullptr;
            party.clock.advance(32s - outage);

            // After the shorter one, the last guest had time enough to come back too.
            const bool goesOn = outage == 20s;
            QCOMPARE(party[1].view().players[3].vacated, goesOn);
            QCOMPARE(party[1].isPlaying(), goesOn);
        }
    }

    void aGuestWhoQuitsIsReplacedInTeamsButNotInCoop()
    {
        for (const Mode mode : {Mode::TwoVsTwo, Mode::Coop}) {
            Party party({.mode = mode}, {1500, 1500, 1500, 1500});
            QVERIFY(party.start());
            party.guest(3).peer.reset();
            party.clock.advance(20s);
            QCOMPARE(party.commands().front(), (Command{0ms, 0ms, 3, action::Takeover{}}));
            QCOMPARE(party[1].view().players[3].filled > 0, mode == Mode::TwoVsTwo);
        }
    }

    void aTeamMatchCanBeWatched()
    {
        Party party({.mode = Mode::TwoVsTwo});
        QVERIFY(party.start());
        const Spectator *spectator = party.add({"Late"}, Entrance::PlayOrWatch).peer->client().spectator();
        QVERIFY(spectator);
        party[0].say("Nearly there", Audience::Team);
        party.fillOwnGrid(0);
        party.clock.advance(10s);
        party.fillOwnGrid(2);

        party.clock.advance(limits::watchingDelay - 1s);
        QVERIFY(spectator->match()->state().seats[0].grid.emptyCells().empty());
        QCOMPARE(spectator->match()->state().seats[2].filled, 0);
        party.clock.advance(2s);
        QVERIFY(spectator->isOver());
        QCOMPARE(spectator->match()->finalOutcome(), (Outcome{0, EndReason::Solved, 10s}));
        QCOMPARE(spectator->match()->hash(), party.match().hash());
        QCOMPARE(party.received<to_member::Said>(4), 0);
    }
};

QTEST_GUILESS_MAIN(ModesTest)
#include "modes_test.moc"
