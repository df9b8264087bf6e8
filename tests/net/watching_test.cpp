#include "net/client/spectator.h"
#include "net/wire/limits.h"
#include "tests/support/duel_room.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Someone who comes to a full room, and every command that reaches their computer.
struct Latecomer
{
    explicit Latecomer(DuelRoom &table)
    {
        auto [near, far] = makeLocalLinks(table.clock);
        QObject::connect(near.get(), &Link::received, [this](const QByteArray &payload) {
            const ToMember message = decodeToMember(payload).value();
            const auto *backlog = std::get_if<to_member::Backlog>(&message);
            commandsReceived += backlog ? backlog->commands.size() : 0;
            commandsReceived += std::holds_alternative<to_member::Stamped>(message) ? 1 : 0;
        });
        table.hostPeer.host()->admit(std::move(far));
        client = std::make_unique<MatchClient>(table.clock, std::move(near), Profile{"Late"},
                                               Entrance::PlayOrWatch);
        QObject::connect(client.get(), &MatchClient::closed,
                         [this](Closure closure) { fault = closure.fault; });
        table.clock.advance();
    }

    const Spectator &spectator() const { return *client->spectator(); }

    std::unique_ptr<MatchClient> client;
    std::size_t commandsReceived = 0;
    std::optional<Fault> fault;
};

} // namespace

class WatchingTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingYoungerThanThirtySecondsLeavesTheHost()
    {
        DuelRoom table;
        table.start();
        DuelRoom::fillUntil(40, table.guest());
        table.clock.advance(20s);
        DuelRoom::fillUntil(30, table.guest());
        table.clock.advance(15s);
        const Latecomer late(table);
        QCOMPARE(late.spectator().matchTime(), 5s);
        table.clock.advance(15s - 1ms);
        QCOMPARE(late.commandsReceived, 3U);
        table.clock.advance(400ms);
        QCOMPARE(late.spectator().match()->state().seats[blue].filled, 13);
    }

    void aWatcherSeesTheEndAndTheRematch()
    {
        DuelRoom table;
        const Latecomer early(table);
        QVERIFY(!early.spectator().match());
        table.start();
        table.clock.advance(10s);
        DuelRoom::fillUntil(0, table.host());
        table.clock.advance(1s);
        const StateHash hash = table.host().match()->confirmed().hash();
        table.start();
        QVERIFY(early.spectator().hasMoreToShow());
        table.clock.advance(26500ms);
        QVERIFY(early.spectator().isOver());
        QCOMPARE(early.spectator().match()->hash(), hash);
        table.clock.advance(5s);
        QCOMPARE(early.spectator().match()->setup(), table.host().match()->replay().setup);
    }

    void watchersCanBeForbiddenAndAreLimited()
    {
        DuelRoom table;
        std::list<Latecomer> crowd;
        while (std::ssize(crowd) <= limits::watchers)
            crowd.emplace_back(table);
        QCOMPARE(crowd.front().fault, std::nullopt);
        QCOMPARE(crowd.back().fault, Fault::RoomFull);
        table.hostPeer.host()->changeSettings({.watchers = false});
        QCOMPARE(Latecomer(table).fault, Fault::RoomFull);
        QCOMPARE(crowd.front().fault, Fault::Kicked);
    }

    void aWatcherChangesNothing()
    {
        DuelRoom table;
        table.start();
        auto late = std::make_unique<Latecomer>(table);
        late->client->say("r1c2 is 5");
        late->client->attest({});
        bool heard = false;
        connect(&table.guest(), &MatchClient::said, this, [&heard] { heard = true; });
        table.clock.advance(1s);
        late.reset();
        table.clock.advance(1s);
        QVERIFY(!heard && table.guest().isPlaying() && table.host().isPlaying());
        QCOMPARE(table.hostPeer.host()->watcherCount(), 0);
    }
};

QTEST_GUILESS_MAIN(WatchingTest)
#include "watching_test.moc"
