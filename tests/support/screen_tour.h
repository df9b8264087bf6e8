#pragma once

#include "app/desktop/home/how_to_play_screen.h"
#include "app/desktop/home/menu_screen.h"
#include "app/desktop/kit/screens/letter_board.h"
#include "app/desktop/kit/screens/progress_card.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/learn/drill_screen.h"
#include "app/desktop/learn/learn_flow.h"
#include "app/desktop/learn/lesson_screen.h"
#include "app/desktop/match/match_menu.h"
#include "app/desktop/match/match_screen.h"
#include "app/desktop/match/result_screen.h"
#include "app/desktop/match/watch_screen.h"
#include "app/desktop/party/big_screen.h"
#include "app/desktop/party/party_flow.h"
#include "app/desktop/party/pick_card.h"
#include "app/desktop/play/connect_flow.h"
#include "app/desktop/play/firewall/firewall_card.h"
#include "app/desktop/play/firewall/firewall_hint.h"
#include "app/desktop/play/friends/lobby_people.h"
#include "app/desktop/play/lobby/lobby_panel.h"
#include "app/desktop/play/people/play_screen.h"
#include "app/desktop/play/room_screen.h"
#include "app/desktop/play/setup/mode_list_screen.h"
#include "app/desktop/practice/practice_flow.h"
#include "app/desktop/practice/practice_home_screen.h"
#include "app/desktop/practice/practice_options_screen.h"
#include "app/desktop/practice/practice_screen.h"
#include "app/desktop/practice/sudoku/practice_board.h"
#include "app/desktop/settings/bindings_page.h"
#include "core/binary/generator.h"
#include "core/binary/solver.h"
#include "core/sudoku/solver.h"
#include "net/client/spectator.h"
#include "tests/support/game_window.h"
#include "tests/support/mode_window.h"
#include "tests/support/sample_party.h"
#include "tests/support/simulation.h"

#include <QLineEdit>
#include <QSlider>
#include <QThreadPool>

#include <ranges>

namespace sudoduel::test {

/// Shows every screen in one look and language. It finds its way by signals and keys, not by words.
class ScreenTour
{
public:
    /// `shown` is the screen, or the card over it.
    using Visitor = std::function<void(const QString &name, QWidget &shown)>;

    ScreenTour(QSize size, const Look &look, Language language, Visitor visit)
        : m_size(size)
        , m_look(look)
        , m_language(language)
        , m_visit(std::move(visit))
    {}

    void run()
    {
        menus();
        tutorial();
        progress();
        people();
        firewall();
        settings();
        network();
        friends();
        party();
        duel();
        series();
        modeMenus();
        teams();
        race();
        coop();
        turns(Mode::Turns);
        turns(Mode::Sudokill);

        replays();
        practice();
        learn();
        chain();
        binary(PuzzleKind::Binairo);
        binary(PuzzleKind::Aquarium);
    }

private:
    void dress(GameWindow &game) const
    {
        game.context.settings.setLook(m_look);
        game.context.settings.setLanguage(m_language);
    }

    void stop(GameWindow &game, const QString &name) const
    {
        for (QThreadPool *pool : qApp->findChildren<QThreadPool *>())
            pool->waitForDone();
        game.run();
        game.run();
        auto *popup = game.window.currentScreen()->findChild<Popup *>();
        m_visit(name, popup ? *popup : *game.window.currentScreen());
    }

    static void await(GameWindow &game, const std::function<bool()> &condition)
    {
        if (!game.eventually(condition))
            qFatal("The tour has lost its way");
    }

    static MenuScreen &menu(GameWindow &game)
    {
        game.window.showMenu();
        return *game.showing<MenuScreen>();
    }

    void menus() const
    {
        GameWindow game(m_size);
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
        GameWindow game(m_size);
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
        GameWindow game(m_size);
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

    /// Lists a person in each state, and has whatever challenge it is given.
    struct MadeUpPeople final : PeopleSource
    {
        std::vector<Person> people() const override
        {
            std::vector<Person> all;
            for (const char *name : {"Finch", "Moth", "Newt", "Lynx", "Wren", "Otter", "Fearless Hedgehog",
                                     "Vole", "Toad", "Yak", "Ibis"}) {
                const auto index = static_cast<std::uint8_t>(all.size());
                all.push_back({PublicKey{{index}}, {name, 0, static_cast<Activity>(index % 6)}, true});
            }
            return all;
        }
        void setOwnPresence(const Presence &) override {}
        std::optional<Challenge> challenge() const override { return current; }
        void sendChallenge(const PublicKey &) override {}
        void accept() override {}
        void dismiss() override {}
        std::unique_ptr<Peer> takePeer() override { return nullptr; }

        std::optional<Challenge> current;
    };

    void people() const
    {
        using enum PeopleSource::Challenge::Stage;
        MadeUpPeople source;
        GameWindow game(m_size);
        dress(game);
        const Person first = source.people().front();
        game.context.contacts.set({first.key, first.presence.name, 0, true, true});
        game.window.people().addSource(source);
        game.window.people().setInvitation(Invitation{"Heron", "Heron", PlayRows::tr("Join")});
        emit menu(game).playRequested();
        stop(game, "play-people");
        emit game.showing<PlayScreen>()->menuRequested({.person = first});
        stop(game, "play-person");
        game.press(Qt::Key_Escape);
        for (const auto &[name, stage] :
             {std::pair{"challenge-sent", Sent}, {"challenge-received", Received}}) {
            source.current = {stage, first};
            emit source.challengeChanged();
            stop(game, name);
        }
        source.current.reset();
        emit source.challengeChanged();
        emit game.showing<PlayScreen>()->selfRequested();
        stop(game, "name-and-badge");
    }

    void firewall() const
    {
        GameWindow game(m_size);
        dress(game);
        emit menu(game).playRequested();
        game.run(FirewallHint::patienceForAnyone);
        stop(game, "play-alone");
        for (const auto &[name, system] : {std::pair{"firewall-windows", QOperatingSystemVersion::Windows},
                                           {"firewall-linux", QOperatingSystemVersion::Unknown}}) {
            new FirewallCard(*game.window.currentScreen(), Firewall::of(system));
            stop(game, name);
            game.press(Qt::Key_Escape);
        }
        game.window.startConnecting().host({0, 0}, usualTerms());
        game.run();
        game.run(FirewallHint::patienceForAGuest);
        stop(game, "room-alone");
    }

    void settings() const
    {
        GameWindow game(m_size);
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

    void network() const
    {
        GameWindow game(m_size);
        dress(game);
        ConnectFlow &flow = game.window.startConnecting();
        flow.showConnect(describe({Fault::WrongPassword}));
        stop(game, "connect");
        new LetterBoard(*game.window.currentScreen(), *game.window.currentScreen()->findChild<QLineEdit *>());
        stop(game, "letters");
        flow.lobby().runOwnLobby(0);
        await(game, [&] { return flow.lobby().status().state == LobbyStatus::State::SignedIn; });
        flow.showConnect();
        stop(game, "lobby");
        emit game.window.currentScreen()->findChild<LobbyPanel *>()->leaderboardRequested();
        stop(game, "leaderboard");
        flow.host({0, 0}, usualTerms());
        stop(game, "room");
        game.window.showMenu();
        game.window.present(new IntermissionScreen);
        stop(game, "intermission");
        Spectator spectator(game.clock);
        if (!spectator.handle(to_member::Showing{exampleSetup(), 50s})
            || !spectator.handle(to_member::Backlog{{{1s, 1s, red, rightMove(Cell(0, 1))}}}))
            qFatal("The tour has lost its way");
        game.run();
        game.window.present(new WatchScreen(game.clock, spectator));
        stop(game, "watching");
    }

    void friends() const
    {
        DuelWindow game(defaultLoadout, defaultLoadout, m_size,
                        [this](GameWindow &window) { dress(window); });
        game.rival->sayPhrase(Phrase::GoodLuck);
        game.client->sayPhrase(Phrase::GoodGame);
        stop(game, "phrases-said");
        game.press(Qt::Key_Return);
        stop(game, "phrases");
        game.flow.reset();
        emit menu(game).feedbackRequested();
        stop(game, "feedback");
        const FriendCard bo{{}, {"Bo"}};
        game.window.lobbyPeople().messenger().log().add(bo, {{}, false, 1, "One more tonight?"});
        menu(game);
        game.window.lobbyPeople().showMessages({bo.key, bo.presence});
        stop(game, "conversation");
    }

    void party() const
    {
        using enum TournamentKind;
        GameWindow game(m_size);
        dress(game);
        Sighting heard{{.isLobby = true}, {}};
        heard.advert.tournament = {{}, "Brave Heron", RoundRobin};
        menu(game);
        game.window.party().setNearby({heard});
        stop(game, "tournament-invitation");
        game.press(Qt::Key_Escape);
        game.window.party().organise();
        stop(game, "tournament-kinds");
        for (const auto &[name, sample] : {std::pair{"gathering", SampleParty(Knockout, 11)},
                                           {"arena", SampleParty(Arena, 30).play(40)},
                                           {"bracket", SampleParty(Knockout, 7).play(2)},
                                           {"podium", SampleParty(RoundRobin, 5).play(10)}}) {
            PartyView view = sample.view();
            view.downloadAddress = "192.168.178.120:9971";
            view.sharesGame = true;
            game.window.open<TournamentScreen>(game.clock)->setView(view);
            stop(game, QString("tournament-") + name);
            std::vector<LiveMatch> live = sample.live(29);
            for (LiveMatch &match : live)
                match.duel.boards[0].hit = Ability::Blind;
            game.window.open<BigScreen>(game.clock)->setView(view, live);
            stop(game, QString("big-screen-") + name);
        }
        new PickCard(*game.window.open<TournamentScreen>(game.clock), "Otter", {{"Otter", "Finch"}});
        stop(game, "tournament-pick");
    }

    void duel() const
    {
        DuelWindow game({Ability::Redact, Ability::Double, Ability::Blind}, defaultLoadout, m_size,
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

    void modeMenus() const
    {
        GameWindow game(m_size);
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

    void series() const
    {
        RoomSettings settings = usualTerms();
        settings.bestOf = BestOf::Three;
        ModeWindow game(settings, 2, m_size, [this](GameWindow &window) { dress(window); });
        game.start();
        stop(game, "series");
        game.clients[1]->act(action::Resign{});
        game.run();
        game.run(2s);
        stop(game, "series-result");
        emit game.showing<ResultScreen>()->roomRequested();
        stop(game, "series-room");
    }

    void teams() const
    {
        ModeWindow game({.mode = Mode::ThreeVsThree}, 6, m_size,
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
        ModeWindow game({.mode = Mode::Race, .puzzle = gridOf(exampleLine)}, mostSeatsInRace, m_size,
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
        ModeWindow game({.mode = Mode::Coop, .puzzle = gridOf(exampleLine)}, 6, m_size,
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
        ModeWindow game({.mode = mode, .puzzle = gridOf(exampleLine), .circle = Circle::OfFive}, 2, m_size,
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
        GameWindow game(m_size);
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

    void practice() const
    {
        GameWindow game(m_size);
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
        GameWindow game(m_size);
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
        GameWindow game(m_size);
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
    }

    void binary(PuzzleKind kind) const
    {
        GameWindow game(m_size);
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

    QSize m_size;
    Look m_look;
    Language m_language;
    Visitor m_visit;
};

} // namespace sudoduel::test
