#include "core/sudoku/technique_solver.h"
#include "net/wire/limits.h"
#include "tests/support/duel_room.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

class RoomTest : public QObject
{
    Q_OBJECT

private slots:
    void bothSeeTheSameRoom()
    {
        DuelRoom table(20ms);
        table.guest().setLoadout({Ability::Redact, Ability::Hint, Ability::Blind});
        table.guest().setReady(true);
        table.clock.advance(1s);
        QCOMPARE(table.host().room(), table.guest().room());
        QCOMPARE(table.host().self().team, 0);
        QCOMPARE(table.guest().self().team, 1);
        QVERIFY(table.guest().self().ready && table.guest().self().profile.loadout.contains(Ability::Hint));
        QCOMPARE(table.host().health().roundTrip, 40ms);
        QVERIFY(!table.host().isPlaying());
    }

    void chatArrivesAsTyped()
    {
        DuelRoom table;
        QStringList heard;
        connect(&table.host(), &MatchClient::said, this,
                [&](const Member &speaker, const QString &text) { heard << speaker.profile.name << text; });
        table.guest().say(" <i>hi</i> ");
        table.guest().say("   ");
        table.clock.advance();
        QCOMPARE(heard, (QStringList{"Blue", "<i>hi</i>"}));
    }

    void newSettingsWithdrawReadyMarksEvenOnTheirWay()
    {
        DuelRoom table(50ms);
        table.guest().setReady(true);
        table.hostPeer.host()->changeSettings({.limit = 1min});
        table.clock.advance(1s);
        QVERIFY(!table.guest().self().ready);
        QCOMPARE(table.guest().room().settings.limit, 1min);
    }

    void settingsShapeTheMatch()
    {
        DuelRoom table(0ms, {.limit = 10min, .abilities = false, .grade = Grade::Hard});
        table.start();
        const Setup &setup = table.guest().match()->replay().setup;
        QCOMPARE(setup.limit, 10min);
        QCOMPARE(setup.seats[blue].loadout, Loadout());
        QCOMPARE(solveByTechniques(setup.puzzles[0]).grade, Grade::Hard);
    }

    void thirdPlayerIsTurnedAway()
    {
        DuelRoom table;
        auto [near, far] = makeLocalLinks(table.clock);
        table.hostPeer.host()->admit(std::move(far));
        const MatchClient third(table.clock, std::move(near), {"Third"});
        std::optional<Closure> closure;
        connect(&third, &MatchClient::closed, this, [&](Closure why) { closure = why; });
        table.clock.advance();
        QCOMPARE(closure, (Closure{Fault::RoomFull, true}));
        QCOMPARE(table.host().room().members.size(), 2U);
    }

    void kickFreesTheSeat()
    {
        DuelRoom table;
        table.hostPeer.host()->kick(table.guest().self().id);
        table.clock.advance();
        QCOMPARE(table.guestClosure, (Closure{Fault::Kicked, true}));
        QVERIFY(!table.host().room().isFull());
    }

    void hostThatNeverAnswersTimesOut()
    {
        FakeClock clock;
        auto [near, far] = makeLocalLinks(clock);
        const MatchClient client(clock, std::move(near), {"Blue"});
        std::optional<Closure> closure;
        connect(&client, &MatchClient::closed, this, [&](Closure why) { closure = why; });
        clock.advance(limits::dialTime);
        QCOMPARE(closure, Closure{Fault::TimedOut});
    }

    void rematchDrawsANewPuzzleAndDice()
    {
        DuelRoom table(0ms, {});
        table.start();
        const Setup first = table.guest().match()->replay().setup;
        table.guest().act(action::Resign{});
        table.clock.advance();
        QVERIFY(!table.host().isPlaying() && !table.host().self().ready);
        table.start();
        const Setup second = table.guest().match()->replay().setup;
        QVERIFY(table.guest().isPlaying());
        QCOMPARE(second, table.host().match()->replay().setup);
        QVERIFY(second.seed != first.seed && second.puzzles != first.puzzles);
    }

    void hostCannotPickThePuzzleOrTheDice()
    {
        using Change = std::function<void(to_member::Start &)>;
        for (const Change &cheat : std::initializer_list<Change>{
                 [](to_member::Start &start) { start.setup.puzzles[0] = gridOf(exampleLine); },
                 [](to_member::Start &start) { ++start.setup.seed; },
                 [](to_member::Start &start) { start.setup.seats[blue].loadout = {}; },
                 [](to_member::Start &start) { start.secrets[red] = {}; }}) {
            DuelRoom table(0ms, {});
            table.meddler->alter(cheat);
            table.getReady();
            QCOMPARE(table.guestClosure, Closure{Fault::UnfairDraw});
            QVERIFY(!table.guest().match());
        }
    }

    void guestCannotChangeOrWithholdItsSecret()
    {
        for (const bool withholds : {false, true}) {
            DuelRoom table;
            table.meddler->toHost = [withholds](const QByteArray &payload) -> std::optional<QByteArray> {
                if (!std::holds_alternative<to_host::Reveal>(decodeToHost(payload).value()))
                    return payload;
                return withholds ? std::nullopt : std::optional(encode(to_host::Reveal{}));
            };
            table.getReady();
            table.clock.advance(limits::revealTime);
            QCOMPARE(table.guestClosure->fault, withholds ? Fault::Silent : Fault::UnfairDraw);
            QVERIFY(!table.host().match() && !table.host().self().ready);
        }
    }
};

QTEST_GUILESS_MAIN(RoomTest)
#include "room_test.moc"
