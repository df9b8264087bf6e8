#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/access/grid_widget.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "tests/listening/screen_reader.h"
#include "tests/support/mode_window.h"

#include <QAccessible>
#include <QRegularExpression>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QString lastOf(const QStringList &texts)
{
    return texts.value(texts.size() - 1);
}

QAccessibleInterface *accessibleOf(QWidget *widget)
{
    return QAccessible::queryAccessibleInterface(widget);
}

QAccessibleInterface *cellOf(QWidget *board, int row, int column)
{
    return accessibleOf(board)->tableInterface()->cellAt(row, column);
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

/// What a screen reader finds on the boards.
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
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
