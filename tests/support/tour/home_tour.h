#pragma once

#include "app/desktop/home/how_to_play_screen.h"
#include "app/desktop/home/menu_screen.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/play/people/play_screen.h"
#include "app/desktop/settings/bindings_page.h"
#include "core/sudoku/solver.h"
#include "tests/support/tour/tour.h"

namespace sudoduel::test {

/// The title screen and what a player sees alone.
class HomeTour : public Tour
{
public:
    using Tour::Tour;

    void run() const
    {
        menus();
        tutorial();
        progress();
        settings();
    }

private:
    void menus() const
    {
        GameWindow game(size());
        dress(game);
        menu(game);
        stop(game, "menu");
        for (const auto &[name, request] : {std::pair{"play", &MenuScreen::playRequested},
                                            {"abilities", &MenuScreen::abilitiesRequested},
                                            {"how-to-play", &MenuScreen::howToPlayRequested}}) {
            emit(menu(game).*request)();
            stop(game, name);
        }
        game.click(HowToPlayScreen::tr("Modes"));
        stop(game, "how-to-play-modes");
    }

    void tutorial() const
    {
        GameWindow game(size());
        dress(game);
        game.context.keys.setPadCount(1);
        game.window.welcome();
        stop(game, "menu-first-start");
        emit game.showing<MenuScreen>()->tutorialRequested();
        stop(game, "tutorial-move");
        game.press(Qt::Key_Escape);
        stop(game, "tutorial-skip");
        game.press(Qt::Key_Escape);
        PlayerController &player = game.showing<MatchScreen>()->player();
        const Grid puzzle = player.view().own().visibleGrid();
        const Grid solution = solve(puzzle).first;
        int filled = 0;
        for (const Cell cell : puzzle.emptyCells()) {
            player.selectCell(cell);
            if (filled == 1 || filled == 2) {
                game.run(1s);
                stop(game, QString("tutorial-task-%1").arg(filled));
                filled == 1 ? player.enterDigit(*solution.at(cell), true) : player.useAbility(Tier::Basic);
            }
            game.run(filled < 5 ? 14s : 1s);
            if (filled < 5)
                stop(game, QString("tutorial-cell-%1").arg(filled));
            player.enterDigit(*solution.at(cell), false);
            ++filled;
        }
        game.run(3s);
        stop(game, "tutorial-end");
    }

    void progress() const
    {
        using enum PlayerProgress::Result;
        GameWindow game(size());
        dress(game);
        const auto play = [&game] {
            emit menu(game).playRequested();
            return game.showing<PlayScreen>();
        };
        emit play() -> profileRequested();
        stop(game, "profile-empty");
        for (const PlayerProgress::Entry &entry : std::vector<PlayerProgress::Entry>{
                 PlayerProgress::PaceShown{0h, 12s}, PlayerProgress::PaceShown{24h, 7500ms},
                 PlayerProgress::PaceShown{48h, 8s}, PlayerProgress::PaceShown{72h, 5s},
                 PlayerProgress::RivalPlayed{"snail", Won}, PlayerProgress::FriendPlayed{"Bo", {}, Drawn},
                 PlayerProgress::FriendPlayed{"Cy", {}, Won}}) {
            if (!game.context.progress.add(entry))
                qFatal("The tour cannot save its progress");
        }
        emit play() -> profileRequested();
        stop(game, "profile");
        emit play() -> ladderRequested();
        game.run();
        game.press(Qt::Key_Down);
        for (int rival = 1; rival < 10; ++rival) {
            stop(game, QString("ladder-%1").arg(rival));
            game.press(game.window.isRightToLeft() ? Qt::Key_Left : Qt::Key_Right);
        }
        emit play() -> rivalRequested();
        stop(game, "rival-countdown");
    }

    void settings() const
    {
        GameWindow game(size());
        dress(game);
        emit menu(game).settingsRequested();
        game.run();
        for (const char *page :
             {"general", "controls", "digit-keys", "game-keys", "practice-keys", "tool-keys"}) {
            game.press(Qt::Key_Return);
            stop(game, QString("settings-") + page);
            game.press(game.window.isRightToLeft() ? Qt::Key_Left : Qt::Key_Right);
        }
        game.window.findChildren<BindingsPage *>().last()->findChild<QAbstractButton *>()->click();
        stop(game, "settings-prompt");
        game.press(Qt::Key_C);
        stop(game, "settings-conflict");
    }
};

} // namespace sudoduel::test
