// Times every frame of each ability's flight and effect, and of the turns of a race, in a window of
// 1920×1080, and counts the frames that a board paints in a second of real time.

#include "app/desktop/match/board/duel_board.h"
#include "app/files/json_fields.h"
#include "core/match/ability_behaviour.h"
#include "tests/bench/samples.h"
#include "tests/support/game_window.h"

#include <QTimer>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr QSize fullHd(1920, 1080);
constexpr Millis frameTime = 16ms;

void timeASecond(DuelWindow &duel, Samples &samples)
{
    for (Millis time{}; time < 1s; time += frameTime) {
        // Untimed, so that the X server has dealt with the last frame, as it would between real ones.
        QGuiApplication::sync();
        samples.measure([&duel] { duel.run(frameTime); });
    }
}

/// Each player also places a digit, so that both boards are in motion.
void timeFrames(const AbilityRule &rule)
{
    Loadout loadout = defaultLoadout;
    loadout.choose(rule.ability);
    Samples samples;
    for (int round = 0; round < 3; ++round) {
        DuelWindow duel(loadout, loadout, fullHd);
        duel.fill(*duel.client, 17);
        duel.fill(*duel.rival, 17);
        duel.run(3s);
        MatchClient &user = rule.hostile && !rule.behaviour->runsOnUser ? *duel.rival : *duel.client;
        user.act(action::UseAbility{rule.ability, Digit(7)});
        for (MatchClient *client : {duel.client, duel.rival.get()})
            client->act(rightMove(client->view().own().cellsThatAre(CellKind::Empty).first()));
        timeASecond(duel, samples);
    }
    samples.print(qPrintable("A frame of " + toQString(rule.id)));
}

/// The second after the player's next cell, when they and the rival have filled so many.
void timeRace(const char *name, int own, int rivals)
{
    Samples samples;
    for (int round = 0; round < 3; ++round) {
        DuelWindow duel(defaultLoadout, defaultLoadout, fullHd);
        duel.fill(*duel.rival, rivals);
        duel.fill(*duel.client, own);
        duel.run(3s);
        duel.client->act(rightMove(duel.own().cellsThatAre(CellKind::Empty).first()));
        timeASecond(duel, samples);
    }
    samples.print(name);
}

void countFrames()
{
    DuelBoard board(systemClock());
    board.resize(fullHd.height() * 2 / 3, fullHd.height() * 2 / 3);
    board.setPlayer(Match(exampleSetup()).viewAt(red, 0ms).own(), 0ms);
    board.show();
    if (!QTest::qWaitForWindowExposed(&board))
        qFatal("The board did not appear");
    constexpr int seconds = 5;
    const PaintLog log;
    // Each effect starts before the last has ended.
    for (int half = 0; half < 2 * seconds; ++half) {
        QEventLoop loop;
        board.animate({blue, event::AbilityUsed{Ability::Blind, red}});
        QTimer::singleShot(500ms, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
    }
    std::printf("\nFrames a second while an effect runs: %.1f\n",
                static_cast<double>(log.painted.count(&board)) / seconds);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    Samples::printHeader();
    for (const AbilityTerms &terms : rulesetOf(RulesetId::Classic).abilities)
        timeFrames(ruleOf(terms.ability));
    const int toFill = gridOf(exampleLine).emptyCells().size();
    timeRace("A frame of a line and a change of lead", 4, 3);
    timeRace("A frame of the last cells", toFill - lastCellCount - 1, 20);
    timeRace("A frame of the finish", toFill - 1, 20);
    countFrames();
}
