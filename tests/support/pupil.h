#pragma once

#include "app/desktop/home/tutorial/prompt_card.h"
#include "app/desktop/match/board/duel_board.h"
#include "app/desktop/match/match_screen.h"
#include "tests/support/game_window.h"

#include <QRegularExpression>

namespace sudoduel::test {

/// Someone who has never played Sudoku. They do only what the tutorial's card says, and otherwise wait.
struct Pupil
{
    std::function<void(Cell from, Cell to)> move;
    std::function<void(Digit digit, bool jots)> enter;
    std::function<void()> useAbility;

    /// Empty while no card is on show.
    static QStringList linesOnCard(const GameWindow &game)
    {
        QStringList lines;
        if (const auto *card = game.window.currentScreen()->findChild<PromptCard *>()) {
            for (const QLabel *label : card->findChildren<QLabel *>()) {
                if (label->isVisible())
                    lines.append(label->text());
            }
        }
        return lines;
    }

    /// Until the card goes, or has that title. Gives the titles that it had.
    QStringList follow(GameWindow &game, const QString &until = {}) const
    {
        static const QRegularExpression place(R"(row (\d), column (\d))");
        static const QRegularExpression digit(R"((lacks only|right-click) the (\d))");
        QStringList titles;
        for (int turn = 0; turn < 100; ++turn) {
            const QStringList lines = linesOnCard(game);
            if (lines.isEmpty() || lines.front() == until)
                break;
            titles.append(lines.front());
            if (const auto cell = place.match(lines.back()); cell.hasMatch())
                move(game.showing<MatchScreen>()->player().state().cursor,
                     Cell(cell.captured(1).toInt() - 1, cell.captured(2).toInt() - 1));
            else if (const auto named = digit.match(lines.back()); named.hasMatch())
                enter(Digit(named.captured(2).toInt()), named.captured(1) == "right-click");
            else if (lines.back().contains("marked card"))
                useAbility();
            else
                game.run(7s);
        }
        // Whether there is a wait depends on which line the coach hides.
        titles.removeAll("Hold on");
        titles.removeDuplicates();
        return titles;
    }

    static Pupil atTheKeys(GameWindow &game)
    {
        return {[&game](Cell from, Cell to) {
                    for (int row = from.row(); row != to.row(); row = (row + 1) % 9)
                        game.press(Qt::Key_Down);
                    for (int column = from.column(); column != to.column(); column = (column + 1) % 9)
                        game.press(Qt::Key_Right);
                },
                [&game](Digit digit, bool jots) {
                    game.press(static_cast<Qt::Key>(Qt::Key_0 + digit.value()),
                               jots ? Qt::ShiftModifier : Qt::NoModifier);
                },
                [&game] { game.press(Qt::Key_1, Qt::ControlModifier); }};
    }

    static Pupil withTheMouse(GameWindow &game)
    {
        // Through the window, so that anything which lay over the target would get the click.
        const auto clickAt = [&game](const QWidget &widget, QPoint point, Qt::MouseButton button) {
            QTest::mouseClick(game.window.windowHandle(), button, {}, widget.mapTo(&game.window, point));
            game.run();
        };
        const auto click = [&game, clickAt](const QString &name, Qt::MouseButton button) {
            const auto *target = game.find<QAbstractButton>(name);
            clickAt(*target, target->rect().center(), button);
        };
        return {[&game, clickAt](Cell, Cell to) {
                    const auto *board = game.find<DuelBoard>("Red's board");
                    clickAt(*board, board->boardGeometry().rectOf(to).center().toPoint(), Qt::LeftButton);
                },
                [click](Digit digit, bool jots) {
                    click(QString::number(digit.value()), jots ? Qt::RightButton : Qt::LeftButton);
                },
                [click] { click("Peek", Qt::LeftButton); }};
    }
};

inline const QStringList tutorialTitles{"Place a digit",         "Jot a note", "Earn points",    "Use Peek",
                                        "Your turn to find one", "Take a hit", "Race to the end"};

} // namespace sudoduel::test
