#include "app/common/player_files.h"
#include "app/files/replay_file.h"
#include "core/match/match.h"
#include "net/lobby/server/store.h"
#include "net/wire/limits.h"
#include "tests/support/file_contents.h"
#include "tests/support/lan.h"

#include <QJsonArray>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr int players = 6;
constexpr int lobbyMachine = players + 1;
/// The closest sums are 432 + 545 + 406 against 324 + 564 + 468.
constexpr std::array ratings{432, 324, 545, 406, 564, 468};

/// Waits until a few moves are written down there.
[[nodiscard]] bool isUnderWayAt(const Host &host)
{
    return QTest::qWaitFor([&] { return contentsOf(host.pathOf("journal.jsonl")).count('\n') > 12; },
                           Program::patienceMs);
}

Replay replayAt(const Host &host)
{
    return readReplayFile(QDir(host.pathOf("replays")).entryInfoList(QDir::Files).at(0).filePath()).value();
}

/// Six rated bots and their lobby, each on a machine of its own. Bot 1 queues first, and so hosts.
struct SixBots
{
    explicit SixBots(int paceMs)
    {
        seedRatings();
        lobby.emplace(lan.host(lobbyMachine).program("sudoduel-lobby", "--port 9970")).port();
        for (int number = 1; number <= players; ++number) {
            bots.emplace_back(lan.host(number).program(
                "sudoduel-cli", QString("bot --lobby 192.0.2.%1 --mode 3v3 --name Bot%2 --level 5 --pace %3")
                                    .arg(lobbyMachine)
                                    .arg(number)
                                    .arg(paceMs)));
            lobby->waitFor(QString("Bot%1.* is waiting").arg(number));
        }
    }

    QString databasePath() const { return lan.host(lobbyMachine).pathOf("lobby.sqlite"); }
    Program &bot(int number) { return bots[number - 1]; }

    void seedRatings()
    {
        Store::open(databasePath()).value();
        Database database(databasePath());
        for (int number = 1; number <= players; ++number) {
            const DataFolder folder(lan.host(number).pathOf(""));
            keys.push_back(loadIdentity(folder, [](const QString &) {}).value().key());
            database.run("INSERT INTO players (key, name, bot, rating, deviation, volatility)"
                         " VALUES (?, 'Bot', 1, ?, 100, 0.06)",
                         {keys.back().toByteArray(), ratings[number - 1]});
        }
    }

    /// Whether so many bots end well and print the same result, hash included.
    [[nodiscard]] bool haveOneResult(int count)
    {
        return std::all_of(bots.begin(), bots.begin() + count,
                           [this](Program &each) {
                               return each.exitCode() == 0 && each.output() == bot(1).finalOutput();
                           })
               && bot(1).json()["reason"] == "solved" && bot(1).json()["hash"].isString();
    }

    Replay replayOf(int number) const { return replayAt(lan.host(number)); }

    Lan lan{lobbyMachine};
    std::vector<PublicKey> keys;
    std::optional<Program> lobby;
    std::deque<Program> bots;
};

QStringList namesOn(TeamIndex team, const Setup &setup)
{
    QStringList names;
    for (const SeatSetup &seat : setup.seats) {
        if (seat.team == team)
            names.append(QString::fromStdString(seat.name));
    }
    names.sort();
    return names;
}

} // namespace

class TeamsTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (!Lan::isPossible())
            QSKIP("Needs root, to make network namespaces, and iproute2 and nftables");
    }

    void sixBotsAreBalancedFinishWithOneHashAndAreRated()
    {
        SixBots match(60);
        QVERIFY(match.haveOneResult(players));
        const Setup setup = match.replayOf(players).setup;
        QCOMPARE(namesOn(0, setup), (QStringList{"Bot1", "Bot3", "Bot4"}));
        QCOMPARE(namesOn(1, setup), (QStringList{"Bot2", "Bot5", "Bot6"}));

        match.lobby->kill();
        const std::unique_ptr<Store> store = Store::open(match.databasePath()).value();
        const QStringList winners = namesOn(match.bot(1).json()["winner"].toInt(), setup);
        for (int index = 0; index < players; ++index) {
            const Standing standing = store->standingOf(match.keys[index]);
            QCOMPARE(standing.games, 1);
            QCOMPARE(standing.rating > ratings[index], winners.contains(standing.name));
        }
    }

    void aKilledGuestIsReplacedAndTheOthersFinish()
    {
        // Too slow for either team to finish while waiting.
        SixBots match(1150);
        QVERIFY(isUnderWayAt(match.lan.host(players)));
        match.bot(players).kill();
        // The host may need longer than one wait allows.
        match.bot(1).exitCode();
        QVERIFY(match.haveOneResult(players - 1));

        const Replay replay = match.replayOf(2);
        const auto takeover =
            std::ranges::find(replay.commands, Action(action::Takeover{}), &Command::action);
        QVERIFY(takeover != replay.commands.end());
        QCOMPARE(replay.setup.seats[takeover->seat].name, "Bot6");
        QVERIFY(takeover->at >= limits::goneAfter - countdownTime);
        const auto laterMoves =
            std::ranges::count(takeover + 1, replay.commands.end(), takeover->seat, &Command::seat);
        qInfo() << "Taken over at" << takeover->at.count() << "ms of" << replay.commands.back().at.count()
                << "- moves by the stand-in:" << laterMoves;
        QVERIFY(laterMoves > 0);
    }

    void aKilledHostIsReplacedAndTheOtherThreeFinish()
    {
        const Lan lan(4);
        std::deque<Program> bots;
        for (int number = 1; number <= 4; ++number) {
            const QString role = number == 1 ? "--host --mode 2v2 --rules standard" : "--join 192.0.2.1";
            bots.emplace_back(lan.host(number).program(
                "sudoduel-cli", QString("bot %1 --name Bot%2 --level 5 --pace 250").arg(role).arg(number)));
            QVERIFY(!bots.front().port().isEmpty());
        }
        QVERIFY(isUnderWayAt(lan.host(4)));
        bots.front().kill();
        bots.pop_front();
        for (Program &bot : bots)
            QVERIFY(!bot.waitFor("the host now").isEmpty());
        for (Program &bot : bots) {
            QCOMPARE(bot.exitCode(), 0);
            QCOMPARE(bot.output(), bots.front().finalOutput());
        }
        QCOMPARE(bots.front().json()["reason"], "solved");
        QVERIFY(bots.front().json()["hash"].isString());

        const Replay replay = replayAt(lan.host(2));
        QCOMPARE(replay.setup.ruleset, currentStandard);
        QCOMPARE(std::ranges::count(replay.commands, Action(action::Takeover{}), &Command::action), 1);
        QVERIFY(Match::after(replay).state().seats[0].vacatedAt);
    }
};

QTEST_GUILESS_MAIN(TeamsTest)
#include "teams_test.moc"
