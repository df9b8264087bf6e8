#pragma once

#include "app/desktop/kit/screens/progress_card.h"
#include "app/desktop/learn/drill_screen.h"
#include "app/desktop/learn/learn_flow.h"
#include "app/desktop/learn/lesson_screen.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_home_screen.h"
#include "app/desktop/practice/practice_options_screen.h"
#include "app/desktop/practice/practice_screen.h"
#include "core/binary/generator.h"
#include "core/binary/solver.h"
#include "core/sudoku/solver.h"
#include "tests/support/tour/tour.h"

namespace sudoduel::test {

/// Practice and lessons.
class PracticeTour : public Tour
{
public:
    using Tour::Tour;

    void run() const
    {
        practice();
        learn();
        chain();
        binary(PuzzleKind::Binairo);
        binary(PuzzleKind::Aquarium);
    }

private:
    void practice() const
    {
        GameWindow game(size());
        dress(game);
        const Grid medium =
            gridOf("1.4.9..68956.18.34..84.695151.....868..6...1264..8..97781923645495.6.823.6.854179");
        PracticeFlow &flow = game.window.startPractice();
        flow.open("puzzles.txt", PuzzleRecords{{medium, 1, nullptr}, {gridOf(exampleLine), 2, nullptr}});
        stop(game, "collection");
        game.press(Qt::Key_Return);
        notes(game);
        stop(game, "practice");
        game.press(Qt::Key_C);
        stop(game, "practice-check");
        game.press(Qt::Key_Delete);
        for (const char *rung : {"where", "what", "why"}) {
            game.press(Qt::Key_H);
            const auto *ladder = &flow.game()->ladder();
            await(game, [ladder] { return ladder->hints() != nullptr; });
            stop(game, QString("hint-") + rung);
        }
        game.press(Qt::Key_O);
        stop(game, "practice-more");
        game.click(PracticeOptionsScreen::tr("Keys"));
        stop(game, "practice-more-keys");
        game.press(Qt::Key_Escape);
        aids(game, *flow.game());
        game.context.learning.noticeGame(std::array{Need{Technique::AlternatingChain, 1, 2}});
        flow.showHome();
        stop(game, "practice-home");
        emit game.showing<PracticeHomeScreen>()->statisticsRequested();
        stop(game, "statistics");
        flow.showHome();
        emit game.showing<PracticeHomeScreen>()->typeRequested();
        stop(game, "type-in");
        flow.openPosition(medium, {}, 0ms);
        for (PracticeController &played = *flow.game(); !played.game().isSolved();) {
            const Answer answer = findAnswer(played.game().position(), {}).value();
            played.enter(CellSet{answer.spot.toCell()}, answer.value);
        }
        stop(game, "practice-solved");
        menu(game);
        stop(game, "menu-continue");
    }

    /// Every tint, both kinds of link, the lights, and what each tool says of itself.
    void aids(GameWindow &game, PracticeController &controller) const
    {
        Sheet sheet = controller.game().withMarksFilledIn();
        std::optional<Candidate> previous;
        int count = 0;
        for (const Cell cell : sheet.cellsMarked(Digit(2))) {
            const Candidate mark{cell, Digit(2)};
            sheet.drawing.set(TintedMark{mark, static_cast<Tint>(++count % tintCount)});
            sheet.drawing.set(
                MarkLink{previous.value_or(mark), mark, static_cast<LinkKind>(count % linkKindCount)});
            previous = mark;
        }
        controller.edit(sheet);
        for (const Qt::Key key : {Qt::Key_Y, Qt::Key_G, Qt::Key_3})
            game.press(key);
        stop(game, "practice-digit-first");
        for (const auto &[key, name] :
             {std::pair{Qt::Key_T, "tint"}, {Qt::Key_N, "link"}, {Qt::Key_I, "light"}}) {
            game.press(key);
            stop(game, QString("practice-") + name);
        }
    }

    void learn() const
    {
        GameWindow game(size());
        dress(game);
        for (int right = 0; right < answersToPass; ++right)
            game.context.learning.answerDrill(Basic::Rules, true);
        LearnFlow &flow = game.window.startLearning(1);
        flow.showList();
        stop(game, "learn");
        for (const Topic topic : {Topic(Basic::PencilMarks), Topic(Technique::XyChain)}) {
            const QString name = QString(topic.id().data()).replace(u' ', u'-');
            flow.showLesson(topic);
            await(game, [&game] { return game.showing<LessonScreen>() != nullptr; });
            stop(game, "lesson-" + name);
            game.press(Qt::Key_Return);
            await(game, [&game] { return game.showing<DrillScreen>() != nullptr; });
            stop(game, "drill-" + name);
            while (!game.showing<DrillScreen>()->attempt().isSolved())
                game.press(Qt::Key_H);
            stop(game, "drill-solved-" + name);
        }
    }

    /// A hint with groups and links, part of the way through its walk, and then taken.
    void chain() const
    {
        GameWindow game(size());
        dress(game);
        const Grid clues =
            gridOf(".4......93.9.....25.2..9..7.2.5...98.51.83274.......56...795.2129581476317.3629.5");
        PracticeFlow &flow = game.window.startPractice();
        flow.open("chain.txt", PuzzleRecords{{clues, 1, nullptr}});
        await(game, [&flow] { return flow.game() != nullptr; });
        flow.game()->askForHint(Rung::Why, std::nullopt);
        await(game, [&flow] { return flow.game()->ladder().hints() != nullptr; });
        stop(game, "hint-chain");
        flow.game()->ladder().walkTo(3);
        stop(game, "hint-chain-walked");
        game.press(Qt::Key_Return);
        stop(game, "hint-taken");
        game.press(Qt::Key_O);
        stop(game, "hint-lesson-in-options");
    }

    void binary(PuzzleKind kind) const
    {
        GameWindow game(size());
        dress(game);
        const QString name = puzzleKindIds[indexOf(kind)].data();
        emit menu(game).howToPlayRequested();
        for (std::size_t tab = 0; tab < indexOf(kind); ++tab)
            game.press(game.window.isRightToLeft() ? Qt::Key_Left : Qt::Key_Right);
        game.press(Qt::Key_Return);
        stop(game, name + "-rules");

        const BinaryPuzzle puzzle = generatePuzzle(BinaryRequest{kind, 10, Grade::Medium}, 2).value();
        BinaryRecord record{puzzle, 1, solve(puzzle).first};
        std::fill_n(record.entries.values.begin(), Spot(6, 0).index(), std::nullopt);
        PracticeFlow &flow = game.window.startPractice();
        flow.open("puzzles.txt", BinaryRecords{record, record});
        stop(game, name + "-collection");
        game.press(Qt::Key_Return);
        await(game, [&flow] { return flow.game() != nullptr; });
        const Spot first = Puzzle(puzzle).openSpots().list().front();
        flow.game()->enter({first}, entryOf(opposite(*solve(puzzle).first[first])));
        flow.game()->setChecking(Checking::AtOnce);
        stop(game, name);
        flow.game()->travel({-1});
        for (const char *rung : {"-where", "-what", "-why"}) {
            game.press(Qt::Key_H);
            await(game, [&flow] { return flow.game()->ladder().hints() != nullptr; });
            stop(game, name + rung);
        }
        game.press(Qt::Key_O);
        stop(game, name + "-more");
        flow.showHome();
        (new ProgressCard(*game.window.currentScreen(), PracticeFlow::tr("Making a puzzle…")))
            ->setProgress(0.4);
        stop(game, name + "-progress");
    }

    /// Every colour, with marks on it where the cell is empty, and then a wrong entry.
    static void notes(GameWindow &game)
    {
        const auto key = [](int digit) { return static_cast<Qt::Key>(Qt::Key_0 + digit); };
        for (int tool = 0; tool < 3; ++tool)
            game.press(Qt::Key_Space);
        for (int digit = 1; digit <= 9; ++digit) {
            game.press(key(digit));
            game.press(key(digit), Qt::ShiftModifier);
            game.press(key(10 - digit), Qt::ControlModifier);
            game.press(Qt::Key_Right);
        }
        for (int tool = 0; tool < 3; ++tool)
            game.press(Qt::Key_Space, Qt::ShiftModifier);
        game.press(Qt::Key_Up);
        game.press(Qt::Key_9);
    }
};

} // namespace sudoduel::test
