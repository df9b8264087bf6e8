#pragma once

#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/match/match_menu.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/play/people/play_screen.h"
#include "app/desktop/play/setup/mode_list_screen.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "core/sudoku/solver.h"
#include "tests/support/mode_window.h"
#include "tests/support/simulation.h"
#include "tests/support/tour/tour.h"

#include <QSlider>

#include <ranges>

namespace sudoduel::test {

/// A match of each mode, and its replay.
class MatchTour : public Tour
{
public:
    using Tour::Tour;

    void run() const
    {
        duel();
        series();
        modeMenus();
        teams();
        race();
        coop();
        turns(Mode::Turns);
        turns(Mode::Sudokill);
        replays();
    }

private:
    void duel() const
    {
        DuelWindow game({Ability::Redact, Ability::Double, Ability::Blind}, defaultLoadout, size(),
                        [this](GameWindow &window) { dress(window); });
        game.run(40s);
        game.fill(*game.client, 24);
        game.fill(*game.rival, 28);
        const Cell empty = game.own().cellsThatAre(CellKind::Empty).first();
        game.client->act(action::Jot{empty, Digit(4)});
        game.client->act(action::UseAbility{Ability::Double});
        game.client->act(action::UseAbility{Ability::Redact});
        game.rival->act(action::UseAbility{Ability::Shield});
        game.rival->act(action::UseAbility{Ability::Lock, Digit(7)});
        game.run(3s);
        game.press(Qt::Key_3, Qt::ControlModifier);
        game.run(1100ms);
        stop(game, "match");
        game.press(Qt::Key_Escape);
        stop(game, "match-menu");
        game.click(MatchMenu::tr("Change keys"));
        stop(game, "match-keys");
        game.press(Qt::Key_Escape);
        game.fill(*game.rival, 11);
        game.client->act(wrongMove(empty));
        game.rival->act(action::UseAbility{Ability::Peek});
        game.run(1100ms);
        stop(game, "match-last-cells");
        game.client->act(action::Resign{});
        game.run(2s);
        stop(game, "result");
        emit game.showing<ResultScreen>()->reviewRequested();
        stop(game, "review");
    }

    void series() const
    {
        RoomSettings settings = usualTerms();
        settings.bestOf = BestOf::Three;
        ModeWindow game(settings, 2, size(), [this](GameWindow &window) { dress(window); });
        game.start();
        stop(game, "series");
        game.clients[1]->act(action::Resign{});
        game.run();
        game.run(2s);
        stop(game, "series-result");
        emit game.showing<ResultScreen>()->roomRequested();
        stop(game, "series-room");
    }

    void modeMenus() const
    {
        GameWindow game(size());
        dress(game);
        const auto modes = [&game] {
            emit menu(game).playRequested();
            emit game.showing<PlayScreen>()->moreRequested();
            return game.showing<ModeListScreen>();
        };
        modes();
        stop(game, "modes");
        for (const Mode mode :
             {Mode::TwoVsTwo, Mode::Race, Mode::Coop, Mode::Turns, Mode::Sudokill, Mode::ScoreAttack}) {
            emit modes() -> modeChosen(mode);
            stop(game, QString("mode-") + idOf(mode).data());
        }
        game.press(Qt::Key_Return);
        game.run(countdownTime);
        game.press(Qt::Key_1, Qt::ControlModifier);
        game.run(2s);
        stop(game, "score-attack");
        game.press(Qt::Key_3, Qt::ControlModifier);
        stop(game, "score-attack-solve");
        emit modes() -> sameScreenChosen();
        stop(game, "mode-same-screen");
        game.press(Qt::Key_Return);
        game.run(countdownTime + 1s);
        stop(game, "same-screen");
        game.press(Qt::Key_Escape);
        stop(game, "same-screen-menu");
    }

    void teams() const
    {
        ModeWindow game({.mode = Mode::ThreeVsThree}, 6, size(),
                        [this](GameWindow &window) { dress(window); });
        game.clients[3]->setReady(true);
        stop(game, "room-3v3");
        game.start();
        for (SeatIndex seat = 0; seat < 6; ++seat) {
            game.run(5s);
            game.fill(seat, 14 + 3 * seat);
        }
        game.clients[1]->act(action::UseAbility{Ability::Shield});
        game.clients[3]->act(action::UseAbility{Ability::Blind});
        game.clients[2]->say("Bo!", Audience::Team);
        game.run(2s);
        stop(game, "3v3");
        game.fill(0, game.cellsLeft(0));
        game.run(2s);
        stop(game, "3v3-helping");
        game.press(Qt::Key_Escape);
        stop(game, "3v3-menu");
        game.fill(0, game.cellsLeft(2), 2);
        game.fill(4, game.cellsLeft(4));
        game.run(2s);
        stop(game, "3v3-result");
    }

    void race() const
    {
        ModeWindow game({.mode = Mode::Race, .puzzle = gridOf(exampleLine)}, mostSeatsInRace, size(),
                        [this](GameWindow &window) { dress(window); });
        game.clients[3]->setReady(true);
        stop(game, "room-race");
        game.start();
        for (const auto &[seat, cells] : {std::pair{0, 9}, {4, 12}, {7, 4}})
            game.fill(seat, cells);
        game.clients[7]->act(action::UseAbility{Ability::Shield});
        game.clients[9]->act(action::Resign{});
        game.run(5s);
        stop(game, "race");
        game.press(Qt::Key_Escape);
        stop(game, "race-menu");
        game.press(Qt::Key_Escape);
        game.clients[0]->act(action::Resign{});
        game.run(2s);
        stop(game, "race-watching");
        for (MatchClient *client : std::span(game.clients).subspan(5))
            client->act(action::Resign{});
        for (MatchClient *client : std::span(game.clients).subspan(1, 3))
            client->act(action::Resign{});
        game.run(2s);
        stop(game, "race-result");
    }

    void coop() const
    {
        ModeWindow game({.mode = Mode::Coop, .puzzle = gridOf(exampleLine)}, 6, size(),
                        [this](GameWindow &window) { dress(window); });
        game.start();
        for (SeatIndex seat = 0; seat < 6; ++seat) {
            game.fill(seat, 2 + seat);
            game.run(5s);
        }
        stop(game, "coop");
        game.fill(2, game.cellsLeft(2));
        game.run(2s);
        stop(game, "coop-result");
    }

    void turns(Mode mode) const
    {
        const QString name = idOf(mode).data();
        ModeWindow game({.mode = mode, .puzzle = gridOf(exampleLine), .circle = Circle::OfFive}, 2, size(),
                        [this](GameWindow &window) { dress(window); });
        stop(game, "room-" + name);
        game.start();
        game.run(1s);
        stop(game, name + "-throw");
        game.clients[1]->act(action::Throw{Gesture::Paper});
        game.press(Qt::Key_1);
        stop(game, name + "-thrown");
        for (const SeatIndex seat : {1, 0, 1}) {
            game.fill(seat, 1);
            game.run(4s);
        }
        stop(game, name);
        game.clients[0]->act(mode == Mode::Turns ? Action(action::Solve{}) : action::Resign{});
        game.run();
        game.clients[1]->act(action::Agree{});
        game.run(7s);
        stop(game, name + "-result");
    }

    void replays() const
    {
        GameWindow game(size());
        dress(game);
        emit menu(game).replaysRequested();
        stop(game, "replays-empty");
        const Replay replay = simulate(duelSetup(3, {Ability::Peek, Ability::Hint, Ability::Blind},
                                                 {Ability::Redact, Ability::Double, Ability::Lock}),
                                       {botPlayer(skillOfLevel(1), 1), botPlayer(skillOfLevel(2), 2)});
        if (!game.context.folder.saveReplay(replay)
            || !saveFile(game.folder.filePath("replays/2020-01-02_03-04-05_Ann_Bo.sudoduel"), "{"))
            qFatal("The tour cannot save its replays");
        emit menu(game).replaysRequested();
        stop(game, "replays");
        game.press(Qt::Key_Return);
        await(game, [&] { return game.showing<ResultScreen>() != nullptr; });
        emit game.showing<ResultScreen>()->playbackRequested();
        const auto redaction =
            std::ranges::find(replay.commands, Action(action::UseAbility{Ability::Redact}), &Command::action);
        if (redaction == replay.commands.end())
            qFatal("The tour's bot did not use Redact");
        game.window.currentScreen()->findChild<QSlider *>()->setValue(
            static_cast<int>((redaction->at + 4s).count()));
        stop(game, "playback");
        game.press(Qt::Key_Escape);
        game.context.learning.noticeGame(std::array{Need{Technique::AlternatingChain, 1, 1}});
        emit game.showing<ResultScreen>()->reviewRequested();
        moments(game);
    }

    /// The first moment of each kind.
    void moments(GameWindow &game) const
    {
        auto *table = game.window.currentScreen()->findChild<Table *>();
        const auto *board = game.window.currentScreen()->findChild<PracticeBoard *>();
        const auto isShaded = [board] {
            return std::ranges::any_of(std::views::iota(0, Cell::count), [board](int index) {
                return board->textAt({index / 9, index % 9})
                    .contains(QCoreApplication::translate("SheetSpeech", "easiest to fill in"));
            });
        };
        QSet<QString> kinds;
        for (int row = 0; row < table->model()->rowCount(); ++row) {
            const QModelIndex kind = table->model()->index(row, 1);
            if (kinds.contains(kind.data().toString()))
                continue;
            kinds.insert(kind.data().toString());
            table->setCurrentIndex(kind);
            await(game, isShaded);
            stop(game, QString("review-moment-%1").arg(row));
        }
    }
};

} // namespace sudoduel::test
