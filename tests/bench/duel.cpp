// Measures the duel's figures in docs/performance.md, in a window of 1920×1080.
// The traffic takes a whole match in real time; --no-traffic leaves it out.

#include "app/desktop/match/match_screen.h"
#include "net/client/bot_driver.h"
#include "tests/bench/samples.h"
#include "tests/support/game_window.h"
#include "tests/support/program.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr QSize fullHd(1920, 1080);

const RoomSettings evenTerms{.ruleset = currentStandard};
constexpr const char *firstMatchOption = "--first-match";

/// From the last ready mark, through the draw and the generator, to the painted match screen.
Samples::Duration timeStart(GameWindow &game, const RoomSettings &settings)
{
    auto peer = std::make_unique<Peer>(game.clock, Profile{.name = "Red", .pace = 4s}, settings);
    peer->addBot("Blue", {.pace = 8s}, 1);
    RoomFlow flow(game.context, game.window, std::move(peer));
    flow.startInRoom({});
    // As for a person, the room has reached the display before the key is pressed.
    game.run();
    QTest::qWait(30);
    const PaintLog log;
    const Samples::Duration time = Samples::timeOf([&] { game.press(Qt::Key_Return); });
    if (!log.painted.contains(game.showing<MatchScreen>()))
        qFatal("The match screen was not painted");
    return time;
}

void measureStarts(const char *what, const RoomSettings &settings)
{
    Samples samples;
    GameWindow game(fullHd);
    timeStart(game, settings);
    for (int round = 0; round < 200; ++round)
        samples.add(timeStart(game, settings));
    samples.print(what);
}

/// Each in a new program, whose fonts and pictures are yet to be made.
void measureFirstStarts()
{
    Samples samples;
    for (int round = 0; round < 21; ++round) {
        Program program({QCoreApplication::applicationFilePath(), firstMatchOption});
        if (program.exitCode() != 0)
            qFatal("%s", qPrintable(program.errors()));
        samples.add(Samples::Duration(program.output().toDouble()));
    }
    samples.print("The same, as the first match after a launch");
}

void measureMoves()
{
    Samples samples;
    for (int round = 0; round < 12; ++round) {
        DuelWindow duel(defaultLoadout, defaultLoadout, fullHd);
        for (const Cell cell : gridOf(exampleLine).emptyCells()) {
            duel.showing<MatchScreen>()->player().selectCell(cell);
            duel.run(1500ms);
            const PaintLog log;
            samples.measure(
                [&] { duel.press(static_cast<Qt::Key>(Qt::Key_0 + rightMove(cell).digit.value())); });
            if (log.painted.isEmpty())
                qFatal("The move was not painted");
        }
    }
    samples.print("Key press to painted move");
}

void countIdlePaints()
{
    DuelWindow duel(defaultLoadout, defaultLoadout, fullHd);
    duel.run(1s);
    int framesPainted = 0;
    for (int frame = 0; frame < 6000; ++frame) {
        const PaintLog log;
        duel.run(10ms);
        framesPainted += log.painted.isEmpty() ? 0 : 1;
    }
    std::printf("\nRepaints in an idle minute of a match, in which the clock changes 60 times: %d\n",
                framesPainted);

    GameWindow menu(fullHd);
    QTest::qWait(500);
    const PaintLog log;
    QTest::qWait(2000);
    menu.run(1min);
    std::printf("Repaints of the idle menu: %d\n",
                static_cast<int>(log.painted.count(menu.window.currentScreen())));
}

/// Two expert bots, over real sockets with TLS and in real time.
void measureTraffic()
{
    Peer host(systemClock(), {"Red"}, RoomSettings());
    const Wiretap tap(host.listen({loopback(), anyPort, {}}).value());
    const auto guest = Peer::join(systemClock(), {"Blue"}, tap.address(), {});
    const BotDriver one(host.client(), skillOfLevel(highestBotLevel), 1);
    const BotDriver other(guest->client(), skillOfLevel(highestBotLevel), 2);

    QEventLoop loop;
    QObject::connect(&guest->client(), &MatchClient::matchStarted, &loop, &QEventLoop::quit);
    QObject::connect(&guest->client(), &MatchClient::matchFinished, &loop, &QEventLoop::quit);
    loop.exec();
    QTest::qWait(static_cast<int>(countdownTime.count()));
    const qsizetype up = tap.toServer.size();
    const qsizetype down = tap.toClient.size();
    loop.exec();
    const double seconds = std::chrono::duration<double>(guest->client().matchTime()).count();
    std::printf("TCP payload over %.0f s and %zu commands: %.0f B/s to the host, %.0f B/s from it\n", seconds,
                guest->client().match()->replay().commands.size(),
                static_cast<double>(tap.toServer.size() - up) / seconds,
                static_cast<double>(tap.toClient.size() - down) / seconds);
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().contains(firstMatchOption)) {
        GameWindow game(fullHd);
        std::printf("%f\n", timeStart(game, evenTerms).count());
        return 0;
    }
    Samples::printHeader();
    measureStarts("Classic puzzle made and match screen painted", {});
    measureStarts("Even pair dealt and match screen painted", evenTerms);
    measureFirstStarts();
    measureMoves();
    countIdlePaints();
    if (!QApplication::arguments().contains("--no-traffic"))
        measureTraffic();
}
