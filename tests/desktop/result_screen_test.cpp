#include "app/desktop/match/panels/progress_chart.h"
#include "app/desktop/match/result_screen.h"
#include "tests/support/game_window.h"
#include "tests/support/script.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr QSize smallWindow(800, 600);
constexpr int toFill = 43;

} // namespace

/// What a player is told of a match afterwards.
class ResultScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void theResultNamesOneThingToDoBetter()
    {
        GameWindow game(smallWindow);
        const auto wordsAfter = [&game](const Script &script, std::optional<SeatIndex> self) {
            game.window.present(new ResultScreen({script.replay, self}, false));
            game.run();
            return game.words();
        };
        Script slips(exampleSetup({}));
        for (int slip = 0; slip < 3; ++slip) {
            slips.play(red, wrongMove(slips.nextCellOf(red)));
            slips.now = slips.match.state().seats[red].effects.freeze.until;
        }
        slips.fill(red, toFill);
        QVERIFY(wordsAfter(slips, red)
                    .contains(QRegularExpression("Next time: Check .* 3 slip.* frozen for 12 s")));
        QVERIFY(wordsAfter(slips, {}).contains("For Red: Check"));

        Script hoard(exampleSetup({Ability::Peek}));
        hoard.fill(red, toFill);
        QVERIFY(wordsAfter(hoard, red).contains("Try Peek when its card lights up. It was ready for 0:3"));

        Script clean(exampleSetup({}));
        clean.fill(red, toFill);
        QVERIFY(wordsAfter(clean, red).contains("Nothing held you up"));

        Script stall(exampleSetup({}));
        stall.fill(red, toFill - 1);
        stall.now += 59s;
        stall.fill(red, 1);
        QVERIFY(wordsAfter(stall, red)
                    .contains("At 0:42 you searched for 60 s, and the 8 could only go in row 9, column 9."));

        Script brief(exampleSetup());
        brief.play(blue, action::Resign{});
        QVERIFY(!wordsAfter(brief, red).contains("Next time"));
    }

    void theChartOfARaceIsAlsoTold()
    {
        GameWindow game(smallWindow);
        game.window.showReplay(comeback());
        game.run();
        QCOMPARE(game.find<ProgressChart>("Progress over time")
                     ->accessibleDescription()
                     .replace("time(s)", "time"),
                 "At 0:13: Red 11 %, Blue 11 %. At 0:26: Red 41 %, Blue 11 %. At 0:39: Red 69 %, Blue 11 %. "
                 "At 0:52: Red 100 %, Blue 11 %. The lead changed 1 time. "
                 "Red: "
                     + QLocale().createSeparatedList({"a mistake at 0:06", "Peek at 0:29"}) + '.');
    }
};

QTEST_MAIN(ResultScreenTest)
#include "result_screen_test.moc"
