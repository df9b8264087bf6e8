// Plays 200 rematches in a real window against a guest on loopback, and prints what the process holds.

#include "app/desktop/match/result_screen.h"
#include "app/desktop/play/connect_flow.h"
#include "tests/support/duel_room.h"
#include "tests/support/game_window.h"

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr int rounds = 200;
constexpr std::uint16_t port = 19'980;

void report(int round)
{
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    const QString resident = QRegularExpression(R"(VmRSS:\s*(\d+))").match(status.readAll()).captured(1);
    const qsizetype files =
        QDir("/proc/self/fd").entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot).size();
    qInfo().noquote() << "After" << round << "matches:" << resident << "KiB resident," << files
                      << "open files";
}

/// The link's rate limit goes by real time, so the guest must not seem to flood it.
void runUntil(GameWindow &game, const std::function<bool()> &condition)
{
    const auto step = [&] {
        game.run(250ms);
        return condition();
    };
    if (!QTest::qWaitFor(step, 20'000))
        qFatal("The match is stuck");
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    GameWindow game;
    game.window.startConnecting().host({port, port}, exampleSettings());
    const auto guest = Peer::join(game.clock, {"Blue"}, localAddress(port), {});
    MatchClient &rival = guest->client();
    for (int round = 1; round <= rounds; ++round) {
        game.press(Qt::Key_Return);
        rival.setReady(true);
        runUntil(game, [&] { return rival.isPlaying() && rival.matchTime() > 500ms; });
        DuelRoom::fillUntil(41, rival);
        for (int index = 0; index < Cell::count; ++index) {
            const Cell cell = Cell::fromIndex(index);
            if (!gridOf(exampleLine).isFilled(cell))
                game.press(static_cast<Qt::Key>(Qt::Key_0 + rightMove(cell).digit.value()));
            game.press(Qt::Key_Right);
            if (cell.column() == 8)
                game.press(Qt::Key_Down);
        }
        runUntil(game, [&] { return game.showing<ResultScreen>() && !rival.isPlaying(); });
        if (round == 1 || round % 25 == 0)
            report(round);
    }
}
