// Links the plugin below into the test itself.
#define QT_STATICPLUGIN

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/access/grid_widget.h"
#include "app/desktop/learn/learn_flow.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/practice/hints/message_panel.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "tests/support/mode_window.h"

#include <QAccessible>
#include <QAccessibleBridge>
#include <QRegularExpression>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// What a screen reader has been told since it was last cleared.
struct Heard
{
    QStringList announced;
    QStringList focused;
    QStringList renamedCells;
};

Heard heard;

/// Without the marks of plural forms, whose English comes from a translation.
QString nameOf(const QAccessibleInterface *accessible)
{
    static const QRegularExpression plural(R"(\b(point|second|jotting|mark)(\(s\)|s))");
    return accessible->text(QAccessible::Name).replace(plural, "\\1");
}

class ListeningBridge : public QAccessibleBridge
{
public:
    void setRootObject(QAccessibleInterface *) override {}

    void notifyAccessibilityUpdate(QAccessibleEvent *event) override
    {
        const QAccessibleInterface *source = event->accessibleInterface();
        if (!source || !source->isValid())
            return;
        if (event->type() == QAccessible::ObjectShow && source->role() == QAccessible::Notification)
            heard.announced << nameOf(source);
        else if (event->type() == QAccessible::Focus)
            heard.focused << nameOf(source);
        else if (event->type() == QAccessible::NameChanged && source->role() == QAccessible::Cell)
            heard.renamedCells << nameOf(source);
    }
};

QString lastOf(const QStringList &texts)
{
    return texts.value(texts.size() - 1);
}

QStringList takeAnnounced()
{
    return std::exchange(heard.announced, {});
}

QAccessibleInterface *accessibleOf(QWidget *widget)
{
    return QAccessible::queryAccessibleInterface(widget);
}

QAccessibleInterface *cellOf(QWidget *board, int row, int column)
{
    return accessibleOf(board)->tableInterface()->cellAt(row, column);
}

/// Every text of every node, whether on show or not.
QStringList textsUnder(const QAccessibleInterface *node)
{
    QStringList texts;
    for (const QAccessible::Text kind :
         {QAccessible::Name, QAccessible::Description, QAccessible::Value, QAccessible::Help})
        texts << node->text(kind);
    for (int index = 0; index < node->childCount(); ++index)
        texts << textsUnder(node->child(index));
    return texts;
}

qsizetype digitsToldUnder(QWidget *widget)
{
    static const QRegularExpression digit(R"((clue|entry|jotting\S*|mark\S*|margin.*:) \d)");
    return textsUnder(accessibleOf(widget)).filter(digit).size();
}

void useAgainstPlayer(DuelWindow &duel, Ability ability)
{
    duel.fill(*duel.rival, 20);
    duel.rival->act(action::UseAbility{ability, Digit(7)});
    duel.run();
}

struct PracticeWindow : GameWindow
{
    PracticeWindow()
    {
        window.startPractice().open("test", PuzzleRecords{{gridOf(exampleLine), 1, nullptr}});
        run();
        board = find<PracticeBoard>("Board");
    }

    PracticeBoard *board = nullptr;
};

/// Neither square nor a Sudoku.
class WideGrid : public GridWidget
{
public:
    int rowCount() const override { return 6; }
    int columnCount() const override { return 15; }
    bool hasHeaders() const override { return true; }
    QRectF rectAt(GridPlace place) const override
    {
        return {10.0 * (place.column + 1), 10.0 * (place.row + 1), 10, 10};
    }
    QString textAt(GridPlace place) const override
    {
        ++textsAsked;
        return place.isHeader() ? "total" : "water";
    }
    std::optional<GridPlace> cursorPlace() const override { return m_cursor; }
    void selectPlace(GridPlace place) override
    {
        m_cursor = place;
        reportChanges();
    }

    mutable int textsAsked = 0;

private:
    GridPlace m_cursor;
};

} // namespace

/// Qt 6.4 calls an update handler only on a platform with a live screen reader, but gives a bridge
/// every event even offscreen.
class ListeningPlugin : public QAccessibleBridgePlugin
{
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QAccessibleBridgeFactoryInterface_iid FILE "accessibility_test.json")

public:
    QAccessibleBridge *create(const QString &) override { return new ListeningBridge; }
};

Q_IMPORT_PLUGIN(ListeningPlugin)

class AccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        QAccessible::setActive(true);
        heard = {};
    }

    void gridOfAnyShapeIsATable()
    {
        WideGrid grid;
        grid.show();
        QAccessibleInterface *table = accessibleOf(&grid);
        QCOMPARE(table->role(), QAccessible::Table);
        QCOMPARE(table->childCount(), 6 * 15 + 6 + 15);
        for (int index = 0; index < table->childCount(); ++index) {
            const QAccessibleInterface *child = table->child(index);
            QCOMPARE(table->indexOfChild(child), index);
            QCOMPARE(table->childAt(child->rect().center().x(), child->rect().center().y()), child);
        }
        QAccessibleInterface *corner = cellOf(&grid, 5, 14);
        QCOMPARE(nameOf(corner), "water, row 6, column 15");
        QCOMPARE(corner->rect(), QRect(grid.mapToGlobal(QPoint(150, 60)), QSize(10, 10)));
        QCOMPARE(corner->tableCellInterface()->rowHeaderCells().at(0)->role(), QAccessible::RowHeader);
        QVERIFY(!cellOf(&grid, 6, 0) && !cellOf(&grid, 0, 15) && !cellOf(&grid, -1, 0));
        QVERIFY(!table->child(-1) && !table->child(table->childCount()));
    }

    void cellsGoWithTheirBoard()
    {
        auto grid = std::make_unique<WideGrid>();
        grid->show();
        const QAccessible::Id id = QAccessible::uniqueId(cellOf(grid.get(), 1, 1));
        grid.reset();
        QVERIFY(!QAccessible::accessibleInterface(id));
    }

    void nothingIsDoneWhileNobodyListens()
    {
        QAccessible::setActive(false);
        WideGrid grid;
        grid.show();
        grid.setFocus();
        grid.selectPlace({2, 3});
        announce(grid, "Unheard");
        QCoreApplication::processEvents();
        QCOMPARE(grid.textsAsked, 0);
        QVERIFY(grid.children().isEmpty());
    }

    void announcementsDoNotPileUp()
    {
        QWidget window;
        window.show();
        for (int count = 0; count < 50; ++count)
            announce(window, "Again");
        QCOMPARE(heard.announced.size(), 50);
        QVERIFY(window.children().size() < 10);
    }

    void focusFollowsTheCursor()
    {
        DuelWindow duel;
        auto *board = duel.find<DuelBoard>("Red's board");
        QCOMPARE(lastOf(heard.focused), "hidden clue, row 1, column 1");
        duel.press(Qt::Key_Right);
        QCOMPARE(lastOf(heard.focused), "empty, row 1, column 2");
        QVERIFY(cellOf(board, 0, 1)->state().focused && cellOf(board, 0, 1)->state().selected);
        QVERIFY(!cellOf(board, 0, 0)->state().focused && !cellOf(board, 0, 0)->state().selected);

        cellOf(board, 1, 0)->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
        QCOMPARE(lastOf(heard.focused), "clue 2, row 2, column 1");
        QVERIFY(cellOf(duel.find<DuelBoard>("Blue's board"), 1, 0)->actionInterface()->actionNames().empty());
    }

    void cellUnderTheCursorTellsItsChanges()
    {
        DuelWindow duel;
        duel.press(Qt::Key_Right);
        heard = {};
        duel.press(Qt::Key_6, Qt::ShiftModifier);
        duel.press(Qt::Key_5);
        QCOMPARE(heard.renamedCells,
                 (QStringList{"empty, jotting 6, row 1, column 2", "entry 5, row 1, column 2"}));
        QCOMPARE(heard.announced, (QStringList{"empty, jotting 6", "entry 5", "Plus 1 point, 1 in all."}));
    }

    void turnedBoardIsReadAsItLies()
    {
        DuelWindow duel({}, {Ability::Rotate});
        useAgainstPlayer(duel, Ability::Rotate);
        const bool clockwise = duel.own().effects.quarterTurns == 1;
        QCOMPARE(lastOf(heard.focused), clockwise ? "clue 8, row 1, column 9" : "clue 8, row 9, column 1");
        auto *board = duel.find<DuelBoard>("Red's board");
        QCOMPARE(cellOf(board, 0, 0)->rect().topLeft(),
                 board->mapToGlobal(board->boardGeometry().frame().topLeft().toPoint()));
        duel.fill(*duel.client, 5);
        QVERIFY(
            lastOf(heard.announced).contains(clockwise ? "Column 9 is complete." : "Column 1 is complete."));
    }

    void rivalsDigitsAreToldOnlyDuringAPeek()
    {
        DuelWindow duel;
        const int clues = gridOf(exampleLine).filledCells().size();
        auto *board = duel.find<DuelBoard>("Blue's board");
        duel.fill(*duel.rival, 3);
        duel.fill(*duel.client, 10);
        duel.press(Qt::Key_Right);
        QCOMPARE(nameOf(cellOf(board, 0, 1)), "hidden entry, row 1, column 2");
        QCOMPARE(digitsToldUnder(&duel.window), clues + 10);
        duel.click("Peek");
        QCOMPARE(digitsToldUnder(board), clues + 3);
        duel.run(ruleOf(Ability::Peek).duration);
        QCOMPARE(digitsToldUnder(&duel.window), clues + 10);
    }

    void blindedPlayerIsToldNoDigit()
    {
        DuelWindow duel({}, {Ability::Blind});
        duel.press(Qt::Key_Right);
        duel.press(Qt::Key_5);
        QVERIFY(digitsToldUnder(&duel.window) > 0);
        useAgainstPlayer(duel, Ability::Blind);
        QCOMPARE(digitsToldUnder(&duel.window), 0);
    }

    void redactedLineIsToldNoDigit()
    {
        DuelWindow duel({}, {Ability::Redact});
        useAgainstPlayer(duel, Ability::Redact);
        duel.run(redactSweep);
        const CellSet line = duel.own().effects.redactedLine.cells();
        auto *board = duel.find<DuelBoard>("Red's board");
        for (const Cell cell : line)
            QVERIFY(nameOf(cellOf(board, cell.row(), cell.column())).startsWith("hidden"));
        QCOMPARE(digitsToldUnder(board), (gridOf(exampleLine).filledCells() - line).size());
    }

    void countdownIsSpokenAndTellsNoDigit()
    {
        DuelWindow duel;
        QCOMPARE(heard.announced, (QStringList{"Blue has joined.", "Blue is ready.", "Against Blue. 3", "2",
                                               "1", "clue 8", "Go!"}));
        duel.client->act(action::Resign{});
        duel.run(2s);
        duel.rival->setReady(true);
        duel.run();
        duel.click("Accept rematch");
        QVERIFY(duel.client->view().now < 0ms);
        QCOMPARE(digitsToldUnder(&duel.window), 0);
    }

    /// Whatever the wording, a text that depended on a hidden digit would differ between the two.
    void treeDoesNotDependOnHiddenDigits()
    {
        const auto textsAfterRivalTries = [](Digit digit) {
            DuelWindow duel;
            duel.rival->act(action::Jot{Cell(0, 2), digit});
            duel.rival->act(action::Place{Cell(0, 1), digit});
            duel.run();
            return textsUnder(accessibleOf(&duel.window));
        };
        QCOMPARE(textsAfterRivalTries(Digit(3)), textsAfterRivalTries(Digit(4)));
    }

    void mistakesAndRefusalsAreAnnounced()
    {
        DuelWindow duel;
        duel.press(Qt::Key_Right);
        heard = {};
        duel.press(Qt::Key_4);
        QVERIFY(takeAnnounced().value(0).startsWith("Wrong. You are frozen for "));
        duel.press(Qt::Key_5);
        QCOMPARE(takeAnnounced(), QStringList{"Frozen: you cannot place yet"});
        duel.run(duel.own().effects.freeze.until);
        QCOMPARE(takeAnnounced(), QStringList{"You are no longer frozen."});
    }

    void abilitiesAndBlocksAreAnnounced()
    {
        DuelWindow duel;
        duel.fill(*duel.client, 20);
        QCOMPARE(takeAnnounced().filter("Shield is ready.").size(), 1);
        duel.click("Shield");
        duel.fill(*duel.rival, 25);
        duel.rival->act(action::UseAbility{Ability::Peek});
        duel.rival->act(action::UseAbility{Ability::Lock, Digit(7)});
        duel.run();
        QCOMPARE(takeAnnounced().join(u' '), "You used Shield. Blue takes the lead. "
                                             "Blue used Peek, but your shield blocked it. "
                                             "Blue used Lock. The digit 7 is locked for 30 second.");
        duel.run(30s);
        QCOMPARE(takeAnnounced().filter("Lock has worn off.").size(), 1);
    }

    void theRaceIsAnnouncedWithoutChatter()
    {
        DuelWindow duel;
        heard = {};
        duel.fill(*duel.rival, 42);
        QCOMPARE(takeAnnounced().replaceInStrings("cell(s)", "cells"),
                 (QStringList{"Blue takes the lead.", "Blue has 5 cells to go."}));
    }

    void clockAndOutcomeAreAnnounced()
    {
        DuelWindow duel;
        duel.fill(*duel.rival, 1);
        heard = {};
        duel.run(defaultTimeLimit + 1s);
        QCOMPARE(heard.announced,
                 (QStringList{"60 second left.", "30 second left.", "10 second left.", "You lose."}));
    }

    void aClockThatStandsStillGivesNoWarning()
    {
        GameWindow game;
        game.window.welcome();
        game.click("New here? Start with this");
        heard = {};
        game.run(10s);
        QCOMPARE(heard.announced.filter("left."), QStringList());
    }

    void aPeekSaysWhatItShows()
    {
        DuelWindow duel;
        duel.fill(*duel.client, 10);
        duel.fill(*duel.rival, 11);
        const Cell cell = duel.own().cellsThatAre(CellKind::Empty).first();
        heard = {};
        duel.click("Peek");
        duel.run(3s);
        QCOMPARE(heard.announced.filter("takes a"), QStringList{QString("Row %1, column %2 takes a %3.")
                                                                    .arg(cell.row() + 1)
                                                                    .arg(cell.column() + 1)
                                                                    .arg(rightMove(cell).digit.value())});
    }

    void theMenuOfAMatchTellsHowItStands()
    {
        DuelWindow duel;
        duel.fill(*duel.rival, 3);
        duel.run(1min);
        duel.press(Qt::Key_Escape);
        QVERIFY(duel.window.focusWidget()->accessibleDescription().endsWith(
            "Time left: 3:00. Cells to go: 43. Points: 0. Blue has 40 to go."));
    }

    void anOfferOfARematchIsToldWhereverThePlayerIs_data()
    {
        QTest::addColumn<bool>("watches");
        QTest::newRow("result") << false;
        QTest::newRow("replay") << true;
    }

    void anOfferOfARematchIsToldWhereverThePlayerIs()
    {
        QFETCH(const bool, watches);
        DuelWindow duel;
        duel.client->act(action::Resign{});
        duel.run(2s);
        if (watches)
            duel.click("Watch");
        heard = {};
        duel.rival->setReady(true);
        duel.run();
        QCOMPARE(heard.announced.count("Blue is ready to play again."), 1);
    }

    void aRoomTellsWhoComesAndWhoIsReady()
    {
        ModeWindow game({.mode = Mode::Race}, 3);
        heard = {};
        game.clients[1]->setReady(true);
        game.run();
        game.click("Add a bot");
        QCOMPARE(heard.announced.size(), 2);
        QCOMPARE(heard.announced[0], "Bo is ready.");
        QVERIFY(heard.announced[1].endsWith("bot 1 has joined."));
    }

    void aLessonIsReadWhenItOpens()
    {
        GameWindow game;
        game.window.startLearning(1).showLesson(Technique::XWing);
        QVERIFY(game.eventually([] { return !heard.announced.filter("On this board:").empty(); }));
    }

    void practiceCellsTellTheirNotes()
    {
        PracticeWindow game;
        game.press(Qt::Key_Right);
        game.press(Qt::Key_5, Qt::ShiftModifier);
        game.press(Qt::Key_6, Qt::ControlModifier);
        game.click("Colour");
        game.press(Qt::Key_3);
        QCOMPARE(nameOf(cellOf(game.board, 0, 1)),
                 "empty, centre mark 5, corner mark 6, colour 3, row 1, column 2");
        game.click("Digit");
        game.press(Qt::Key_4);
        QCOMPARE(lastOf(heard.announced), "entry 4, colour 3");
        game.click("Check");
        QCOMPARE(nameOf(cellOf(game.board, 0, 1)), "entry 4, marked wrong, colour 3, row 1, column 2");
        game.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(accessibleOf(game.board)->tableInterface()->selectedCellCount(), 2);
    }

    void marginsAreHeaders()
    {
        PracticeWindow game;
        const QAccessibleTableCellInterface *cell = cellOf(game.board, 0, 4)->tableCellInterface();
        QVERIFY(cell->rowHeaderCells().empty());
        game.press(Qt::Key_M);
        QCOMPARE(lastOf(heard.focused), "margin of row 1: empty");
        game.press(Qt::Key_7);
        game.press(Qt::Key_Escape);
        QCOMPARE(lastOf(heard.focused), "clue 8, row 1, column 1");
        QCOMPARE(nameOf(cell->rowHeaderCells().at(0)), "margin of row 1: 7");
    }

    void pausedPracticeTellsNoDigit()
    {
        PracticeWindow game;
        game.press(Qt::Key_Right);
        game.press(Qt::Key_5);
        game.press(Qt::Key_M);
        game.press(Qt::Key_7);
        game.click("Pause");
        QCOMPARE(nameOf(cellOf(game.board, 0, 0)), "Paused, row 1, column 1");
        QCOMPARE(digitsToldUnder(&game.window), 0);
    }

    void hintIsAnnouncedAndItsShadeTold()
    {
        PracticeWindow game;
        game.press(Qt::Key_H);
        QVERIFY(game.eventually([] { return !heard.announced.filter("easiest to see").empty(); }));
        QVERIFY(!textsUnder(accessibleOf(game.board)).filter("empty, easiest to fill in").empty());
    }

    void eachLinkOfAChainIsAnnouncedAsItIsWalked()
    {
        MessagePanel panel;
        panel.show();
        panel.setMessage({"Chain", {"Claim", "If", "Then", "So"}, {1, 2}, {3, 1}});
        panel.scrollByPages(1);
        panel.scrollByPages(1);
        QCOMPARE(heard.announced, (QStringList{"Chain\nClaim\nIf\nThen\nSo", "If", "Then\nSo"}));
    }

    void practiceMessageIsAnnouncedOnlyWhenItChanges()
    {
        MessagePanel panel;
        panel.show();
        panel.setMessage({"Title", {"First"}});
        panel.setMessage({"Title", {"First"}});
        panel.setMessage({"Title", {"Second"}});
        QCOMPARE(heard.announced, (QStringList{"Title\nFirst", "Title\nSecond"}));
        QVERIFY(textsUnder(accessibleOf(&panel)).filter("First").empty());
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
