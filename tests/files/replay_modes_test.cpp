#include "app/files/replay_file.h"
#include "app/files/result_json.h"
#include "app/files/text/text_file.h"
#include "tests/support/simulation.h"

#include <QJsonArray>
#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QString stored(const QString &name)
{
    return readTextFile("modes/" + name + ".sudoduel").value();
}

QJsonObject resultOf(const QString &text)
{
    return resultJson(Match::after(parseReplay(text).value()));
}

} // namespace

class ReplayModesTest : public QObject
{
    Q_OBJECT

private slots:
    void roundTripsAMatchOfEveryMode()
    {
        for (const ModeRule &rule : modeRules) {
            Setup setup = modeSetup(rule.mode, 1);
            if (rule.hasTurns()) {
                setup.circle = Circle::OfFive;
                setup.turnLimit = networkTurnLimit;
            }
            const Replay replay = simulateBots(setup, middleBotLevel);
            QCOMPARE(parseReplay(formatReplay(replay)).value(), replay);
        }
    }

    void roundTripsEveryCommand()
    {
        const Cell cell(3, 4);
        Replay replay{modeSetup(Mode::Turns, 1), {}};
        replay.setup.first = 1;
        for (const Action &action : std::to_array<Action>(
                 {action::Place{cell, Digit(2), 0}, action::Jot{cell, Digit(2), 1}, action::Clear{cell, -1},
                  action::UseAbility{Ability::Lock, Digit(3), 0}, action::Resign{}, action::Left{},
                  action::Void{}, action::Takeover{}, action::Throw{Gesture::Lizard}, action::Pass{},
                  action::Hint{}, action::Hint{cell}, action::Solve{}, action::Agree{}, action::TimeOut{}}))
            replay.commands.push_back({2s, 1s, 1, action});
        QCOMPARE(parseReplay(formatReplay(replay)).value(), replay);
    }

    void onlyAContestRunsOnToATimeLimit()
    {
        for (const char *name : {"coop", "score-attack", "turns", "sudokill"}) {
            const QStringList lines = stored(name).split(u'\n');
            const QJsonObject result = resultOf(lines.first(3).join(u'\n'));
            QCOMPARE(result["over"], false);
            QVERIFY(result["winner"].isNull() && result["reason"].isNull());
            QVERIFY(lines[2].contains(QString::number(result["ms"].toInt())));
        }
        QCOMPARE(resultOf(stored("two-vs-two").section(u'\n', 0, 2))["reason"], "time");
    }

    void termsOfOtherModesChangeNothing()
    {
        const QString text = stored("coop");
        QCOMPARE(resultOf(QString(text).replace("\"seed\"", R"("limit_ms":1000,"first":1,"seed")")),
                 resultOf(text));
    }

    void namesTheLineAndTheCause_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("limit") << "two-vs-two" << "limit_ms" << "other" << 1 << "\"limit_ms\" is missing";
        QTest::newRow("seats") << "two-vs-two" << "2v2" << "3v3" << 1 << "teams";
        QTest::newRow("puzzle") << "two-vs-two" << "\"puzzle\":1" << "\"puzzle\":2" << 1 << "list of puzzles";
        QTest::newRow("target") << "two-vs-two" << "\"target\":1" << R"("target":"Blue")" << 4
                                << "\"target\"";
        QTest::newRow("grid") << "two-vs-two" << "\"grid\":2" << "\"grid\":true" << 7 << "\"grid\"";
        QTest::newRow("first") << "sudokill" << "\"first\":1" << "\"first\":2" << 1 << "from 0 to 1";
        QTest::newRow("circle") << "turns" << "\"gestures\":5" << "\"gestures\":4" << 1 << "3 or 5";
        QTest::newRow("turn") << "turns" << "60000" << "0" << 1 << "\"turn_ms\"";
        QTest::newRow("gesture") << "turns" << "lizard" << "well" << 4 << "well";
        QTest::newRow("no gesture") << "turns" << "\"gesture\"" << "\"hand\"" << 2
                                    << "\"gesture\" is missing";
        QTest::newRow("open grid") << "turns" << "\"turns\"" << R"("duel","limit_ms":9)" << 1
                                   << "more than one";
        QTest::newRow("hint") << "score-attack" << "r9c9" << "r10c9" << 10 << "\"cell\"";
    }

    void namesTheLineAndTheCause()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const int, line);
        QFETCH(const QString, cause);
        const ReadResult<Replay> replay = parseReplay(stored(file).replace(from, to));
        QVERIFY(!replay);
        QVERIFY2(replay.error().cause.contains(cause), qPrintable(replay.error().cause));
        QCOMPARE(replay.error().line, line);
    }
};

QTEST_GUILESS_MAIN(ReplayModesTest)
#include "replay_modes_test.moc"
