#include "app/desktop/party/big_screen.h"
#include "app/desktop/party/views/live_board_view.h"
#include "app/desktop/party/views/tournament_board.h"
#include "tests/support/game_window.h"
#include "tests/support/sample_party.h"
#include "tests/support/text_probe.h"

#include <QPaintEvent>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

constexpr QSize boardSize(500, 540);
constexpr int boardRowHeight = 54;

bool isLaidOutCleanly(const BoardPage &page)
{
    QRegion taken;
    for (const NamePlate &plate : page.plates) {
        if (taken.intersects(plate.area) || !QRect({}, boardSize).contains(plate.area)
            || plate.area.height() < 48)
            return false;
        taken += plate.area;
    }
    return true;
}

/// Notes which parts of a window are painted while it lives.
class PaintedArea : public QObject
{
public:
    PaintedArea() { qApp->installEventFilter(this); }

    QRegion region;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (const auto *widget = qobject_cast<QWidget *>(watched); widget && event->type() == QEvent::Paint)
            region += static_cast<QPaintEvent *>(event)->region().translated(
                widget->mapTo(widget->window(), QPoint()));
        return false;
    }
};

} // namespace

class BigScreenTest : public QObject
{
    Q_OBJECT

private slots:
    void everyEntrantIsOnAPage()
    {
        for (int entrants = fewestEntrants; entrants <= mostEntrants; ++entrants) {
            std::multiset<QString> ranks;
            for (const BoardPage &page :
                 standingsPages(SampleParty(TournamentKind::Arena, entrants).play(3).view(), boardSize,
                                boardRowHeight)) {
                QVERIFY(isLaidOutCleanly(page));
                for (const NamePlate &plate : page.plates)
                    ranks.insert(plate.rank);
            }
            QCOMPARE(std::ssize(ranks), entrants);
            QCOMPARE(std::ssize(std::set(ranks.begin(), ranks.end())), entrants);
        }
    }

    void theBracketShowsEveryoneWhoIsStillIn()
    {
        for (const int entrants : {3, 4, 5, 8, 9, 16, 23, 33, 64}) {
            SampleParty party(TournamentKind::Knockout, entrants);
            for (party.play(0); party.view().isUnderWay(); party.play(1)) {
                const PartyView view = party.view();
                std::set<std::optional<PublicKey>> shown;
                for (const BoardPage &page : bracketPages(view, boardSize, boardRowHeight)) {
                    QVERIFY(isLaidOutCleanly(page));
                    std::ranges::transform(page.plates, std::inserter(shown, shown.end()), &NamePlate::key);
                }
                QVERIFY(std::ranges::all_of(view.state->entrants, [&shown](const ListedEntrant &entrant) {
                    return entrant.whereabouts == Whereabouts::Done || shown.contains(entrant.key);
                }));
            }
        }
    }

    void theBigScreenTurnsItsOwnPages()
    {
        GameWindow game({1280, 720});
        auto *screen = game.window.open<BigScreen>(game.clock);
        screen->setView(SampleParty(TournamentKind::Arena, 64).play(40).view(), {});
        game.run();
        const auto *board = screen->findChild<TournamentBoard *>();
        std::set<QString> names;
        for (int page = 0; page < board->pageCount(); ++page) {
            std::ranges::transform(board->page().plates, std::inserter(names, names.end()), &NamePlate::name);
            game.run(BigScreen::timeOnAPage);
        }
        QCOMPARE(names.size(), 64U);
        QCOMPARE(board->pageNumber(), 0);
    }

    void theBigScreenRepaintsOnlyWhatChanges()
    {
        GameWindow game({1280, 720});
        SampleParty party(TournamentKind::Knockout, 8);
        party.play(3);
        auto *screen = game.window.open<BigScreen>(game.clock);
        screen->setView(party.view(), party.live(10));
        game.run(5s);
        game.run();

        PaintedArea painted;
        screen->setView(party.view(), party.live(10));
        game.run();
        QVERIFY(painted.region.isEmpty());
        screen->setView(party.view(), party.live(11));
        game.run();
        int pixels = 0;
        for (const QRect &part : painted.region)
            pixels += part.width() * part.height();
        QVERIFY(pixels > 0 && pixels < 1280 * 720 / 20);
    }

    void aLiveGridHasNoWriting()
    {
        GameWindow game({1280, 720});
        SampleParty party(TournamentKind::Arena, 4);
        auto *screen = game.window.open<BigScreen>(game.clock);
        party.play(0);
        screen->setView(party.view(), party.live(29));
        game.run();
        QStringList written;
        const TextProbe probe(*screen->findChild<LiveBoardView *>());
        for (const TextProbe::Run &run : probe.runs())
            written.append(run.text);
        written.removeDuplicates();
        QCOMPARE(written, (QStringList{"Brave Heron", "14 to go"}));
    }
};

QTEST_MAIN(BigScreenTest)
#include "big_screen_test.moc"
