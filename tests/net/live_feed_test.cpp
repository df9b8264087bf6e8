#include "net/link/local_link.h"
#include "net/lobby/live_duel.h"
#include "net/lobby/server/live_feed.h"
#include "net/lobby/tournament_client.h"
#include "tests/support/test_lobby.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

LiveDuel duelAt(int hosts, int guests)
{
    const auto boardWith = [](int filled) {
        CellSet entries;
        for (int index = 0; index < filled; ++index)
            entries.insert(Cell::fromIndex(index));
        return LiveBoard{{}, bitsOf(entries)};
    };
    return {{boardWith(hosts), boardWith(guests)}, 100};
}

/// The example's match with each digit replaced by the one `shift` after it, some way in.
Match matchWithDigitsShifted(int shift)
{
    const auto shifted = [shift](std::string_view line) {
        std::string result(line);
        for (char &letter : result) {
            if (letter >= '1' && letter <= '9')
                letter = static_cast<char>('1' + (letter - '1' + shift) % 9);
        }
        return gridOf(result);
    };
    Replay replay{exampleSetup(), {}};
    std::ranges::fill(replay.setup.puzzles, shifted(exampleLine));
    const Grid solution = shifted(exampleSolutionLine);
    for (const Cell cell : gridOf(exampleLine).emptyCells()) {
        const Millis at = 1s * std::ssize(replay.commands);
        if (at < 20s)
            replay.commands.push_back({at, at, cell.index() % 2, action::Place{cell, *solution.at(cell)}});
    }
    return Match::after(replay);
}

/// A player on an in-process link, and all that they have been sent.
struct Connected
{
    explicit Connected(Clock &clock)
    {
        auto [near, far] = makeLocalLinks(clock);
        link = std::move(near);
        player.arrival.link = std::move(far);
        player.key = Identity().key();
        QObject::connect(link.get(), &Link::received, link.get(), [this](const QByteArray &payload) {
            const ToPlayer message = decodeToPlayer(payload).value();
            if (const auto *live = std::get_if<to_player::LiveMatches>(&message))
                shown.push_back(live->matches);
            asked += std::holds_alternative<to_player::AskBoards>(message) ? 1 : 0;
        });
    }

    LinkPtr link;
    Player player;
    std::vector<std::vector<LiveMatch>> shown;
    int asked = 0;
};

/// A feed with six running matches, whose hosts answer as the test says.
struct Hall
{
    static constexpr int matches = 6;

    Hall()
    {
        for (int index = 0; index < matches; ++index) {
            hosts.push_back(std::make_unique<Connected>(clock));
            running.push_back({randomBytes<MatchId>(), hosts.back()->player.key, Identity().key()});
            duels.push_back(duelAt(10, 20 + index));
        }
    }

    void run(Millis time)
    {
        for (Millis done{}; done < time; done += limits::liveInterval) {
            clock.advance(limits::liveInterval);
            for (std::size_t index = 0; index < running.size(); ++index)
                feed.handle(hosts[index]->player, to_lobby::ShowBoards{running[index].id, duels[index]});
        }
    }

    Player *find(const PublicKey &key)
    {
        const auto host = std::ranges::find(hosts, key, [](const auto &each) { return each->player.key; });
        return host == hosts.end() ? nullptr : &(*host)->player;
    }

    MatchId featured() const { return screen.shown.back().front().id; }

    FakeClock clock;
    Connected screen{clock};
    std::vector<std::unique_ptr<Connected>> hosts;
    std::vector<LiveFeed::Running> running;
    std::vector<LiveDuel> duels;
    LiveFeed feed{clock, [this] { return running; }, [this](const PublicKey &key) { return find(key); }};
};

} // namespace

class LiveFeedTest : public QObject
{
    Q_OBJECT

private slots:
    void theBytesAreTheSameWhateverTheDigits()
    {
        const auto bytesOf = [](const Match &match) {
            const LiveDuel duel = liveDuelOf(match.viewAt(0, 30s));
            return encode(to_lobby::ShowBoards{{}, duel})
                   + encode(to_player::LiveMatches{{{{}, {{}, {}}, duel}}});
        };
        const Match plain = matchWithDigitsShifted(0);
        const LiveDuel duel = liveDuelOf(plain.viewAt(0, 30s));
        QCOMPARE(cellsIn(duel.boards[0].entries).size() + cellsIn(duel.boards[1].entries).size(), 20);
        QVERIFY(cellsIn(duel.boards[1].clues) == CellSet::all() - gridOf(exampleLine).emptyCells());
        for (int shift = 1; shift < 9; ++shift) {
            const Match other = matchWithDigitsShifted(shift);
            QVERIFY(other.viewAt(0, 30s).own().visibleGrid() != plain.viewAt(0, 30s).own().visibleGrid());
            QCOMPARE(bytesOf(other), bytesOf(plain));
        }
    }

    void peopleComeBeforeACloserMatchOfBots()
    {
        Hall hall;
        for (const int index : {0, 5})
            hall.hosts[index]->player.bot = true;
        hall.running[0].guest = hall.hosts[5]->player.key;
        hall.feed.handle(hall.screen.player, to_lobby::WatchLive{});
        hall.run(1s);
        QVERIFY(hall.featured() == hall.running[1].id);
    }

    void aLockIsShownWithoutItsDigit()
    {
        SeatView view = matchWithDigitsShifted(0).viewAt(0, 30s);
        view.players[1].effects.periods[indexOf(Ability::Lock)] = {25s, 38500ms};
        view.players[1].effects.lockedDigit = Digit(3);
        const LiveDuel duel = liveDuelOf(view);
        QVERIFY(duel.boards[1].hit == Ability::Lock && !duel.boards[0].hit);
        QCOMPARE(duel.boards[1].secondsLeft, 9);
        view.players[1].effects.lockedDigit = Digit(8);
        QVERIFY(liveDuelOf(view) == duel);
    }

    void impossibleBoardsAreMalformed()
    {
        const auto isRead = [](const std::function<void(LiveDuel &)> &change) {
            LiveDuel duel = duelAt(3, 4);
            change(duel);
            return decodeToLobby(encode(to_lobby::ShowBoards{{}, duel})).has_value();
        };
        QVERIFY(isRead([](LiveDuel &) {}));
        QVERIFY(!isRead([](LiveDuel &duel) { duel.boards.pop_back(); }));
        QVERIFY(!isRead([](LiveDuel &duel) { duel.boards[0].clues = duel.boards[0].entries; }));
        QVERIFY(!isRead([](LiveDuel &duel) { duel.boards[0].entries.data.back() = 2; }));
        QVERIFY(!isRead([](LiveDuel &duel) { duel.secondsLeft = -1; }));
        QVERIFY(!decodeToPlayer(encode(to_player::LiveMatches{{{{}, {{}}, duelAt(1, 1)}}})));
    }

    void nobodyIsAskedUnlessAScreenWatches()
    {
        Hall hall;
        hall.run(5s);
        QCOMPARE(hall.hosts[0]->asked, 0);
        hall.feed.handle(hall.screen.player, to_lobby::WatchLive{true});
        hall.run(5s);
        const int asked = hall.hosts[0]->asked;
        QVERIFY(asked > 0);
        hall.feed.handle(hall.screen.player, to_lobby::WatchLive{false});
        hall.run(5s);
        QCOMPARE(hall.hosts[0]->asked, asked);
    }

    void theClosestMatchIsShownAndKeepsItsPlaceForAWhile()
    {
        Hall hall;
        hall.duels[3] = duelAt(30, 31);
        hall.feed.handle(hall.screen.player, to_lobby::WatchLive{});
        hall.run(1s);
        QVERIFY(hall.featured() == hall.running[3].id);
        QCOMPARE(std::ssize(hall.screen.shown.back()), limits::liveMatches);
        QVERIFY(hall.screen.shown.back().front().players
                == (std::vector{hall.running[3].host, hall.running[3].guest}));

        hall.duels[5] = duelAt(60, 60);
        hall.run(10s);
        QVERIFY(hall.featured() == hall.running[3].id);
        hall.run(6s);
        QVERIFY(hall.featured() == hall.running[5].id);
        hall.running.pop_back();
        hall.run(limits::liveInterval);
        QVERIFY(hall.featured() == hall.running[3].id);
    }

    void aFloodFromAHostGoesNoFurther()
    {
        Hall hall;
        hall.feed.handle(hall.screen.player, to_lobby::WatchLive{});
        for (int step = 0; step < 1000; ++step) {
            hall.clock.advance(10ms);
            hall.feed.handle(hall.screen.player, to_lobby::WatchLive{});
            hall.feed.handle(hall.hosts[0]->player,
                             to_lobby::ShowBoards{hall.running[0].id, duelAt(step % 79, 1)});
        }
        QVERIFY(std::ssize(hall.screen.shown) > 30);
        QVERIFY(std::ssize(hall.screen.shown) <= 1 + 10s / limits::liveInterval);
    }

    void onlyItsHostCanShowAMatch()
    {
        Hall hall;
        hall.feed.handle(hall.screen.player, to_lobby::WatchLive{});
        hall.clock.advance(1s);
        hall.feed.handle(hall.hosts[1]->player, to_lobby::ShowBoards{hall.running[0].id, duelAt(5, 5)});
        hall.clock.advance(1s);
        QVERIFY(hall.screen.shown.back().empty());
        hall.feed.handle(hall.hosts[0]->player, to_lobby::ShowBoards{hall.running[0].id, duelAt(5, 5)});
        hall.clock.advance(1s);
        QCOMPARE(hall.screen.shown.back().size(), 1U);
        // Its host has said nothing since.
        hall.clock.advance(5s);
        QVERIFY(hall.screen.shown.back().empty());
    }

    void aMatchBetweenALobbysBotsReachesAScreen()
    {
        TestLobby lobby;
        const Identity organiser;
        lobby.options.organiser = organiser.key();
        lobby.start();
        const auto screen = lobby.signIn("Screen", organiser);
        TournamentClient tournament(screen->client);
        tournament.create({}, {TournamentKind::Knockout});
        tournament.fillWithBots(4);
        tournament.start();
        screen->client.send(to_lobby::WatchLive{});
        std::vector<LiveMatch> live;
        screen->client.on<to_player::LiveMatches>(
            &tournament, [&live](const to_player::LiveMatches &news) { live = news.matches; });
        QVERIFY(lobby.eventually([&] { return live.size() == 2 && live[0].duel.boards[0].percentDone() > 0; },
                                 100ms));
        QVERIFY(tournament.state()->find(live[0].players[0]) && tournament.state()->find(live[0].players[1]));
    }
};

QTEST_GUILESS_MAIN(LiveFeedTest)
#include "live_feed_test.moc"
