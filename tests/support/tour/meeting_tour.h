#pragma once

#include "app/desktop/kit/screens/letter_board.h"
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
#include "net/client/spectator.h"
#include "tests/support/mode_window.h"
#include "tests/support/sample_party.h"
#include "tests/support/tour/tour.h"

#include <QLineEdit>

namespace sudoduel::test {

/// Where players find each other.
class MeetingTour : public Tour
{
public:
    using Tour::Tour;

    void run() const
    {
        people();
        firewall();
        network();
        friends();
        party();
    }

private:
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
        GameWindow game(size());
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
        GameWindow game(size());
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

    void network() const
    {
        GameWindow game(size());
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
        DuelWindow game(defaultLoadout, defaultLoadout, size(),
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
        GameWindow game(size());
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
};

} // namespace sudoduel::test
