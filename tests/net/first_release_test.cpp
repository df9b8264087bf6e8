#include "net/link/socket.h"
#include "net/link/tcp_link.h"
#include "net/peer/peer.h"
#include "net/wire/handover_messages.h"
#include "net/wire/journal_entry.h"
#include "net/wire/match_layouts.h"
#include "tests/support/file_contents.h"
#include "tests/support/test_lobby.h"

#include <QTest>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

/// Whether they travel as 0, 1, 2 and so on.
template <typename Enum>
bool countUp(std::initializer_list<Enum> values)
{
    return std::ranges::all_of(values,
                               [next = 0](Enum value) mutable { return wire::write(value) == next++; });
}

/// The messages of one kind that a program of the first release received.
QByteArrayList recorded(const QString &program, const QByteArray &kind)
{
    QByteArrayList messages;
    for (const QByteArray &line : contentsOf("version-1/exchange/" + program + ".txt").split('\n')) {
        if (line.startsWith(kind + ' '))
            messages.append(QByteArray::fromHex(line.sliced(kind.size())));
    }
    return messages;
}

/// Dials as the first release does, from its bytes alone, and keeps the frames that come back.
struct OldDialler
{
    OldDialler(std::uint16_t port, Service service, const QByteArray &greeting)
        : socket(systemNetwork().dial(localAddress(port)))
    {
        QObject::connect(socket.get(), &Socket::connected, socket.get(), [this, service] {
            socket->write(QByteArray("SDUL").append(static_cast<char>(service))
                          + QByteArray::fromHex("010100") + QByteArray(16, '\0'));
        });
        QObject::connect(socket.get(), &Socket::secured, socket.get(),
                         [this, greeting] { socket->write(framed(greeting)); });
        QObject::connect(socket.get(), &Socket::readable, socket.get(), [this] { read(); });
    }

    void read()
    {
        if (!answer && socket->unreadBytes() >= Preamble::size) {
            answer = Preamble::fromBytes(socket->read(Preamble::size));
            socket->startClientTls(Credentials().keyFor({answer->token}));
        } else if (answer) {
            framer.feed(socket->readAll());
            while (const std::optional<QByteArray> frame = framer.next())
                frames.append(*frame);
        }
    }

    SocketPtr socket;
    std::optional<Preamble> answer;
    Framer framer{limits::fromLobby.frameBytes};
    QByteArrayList frames;
};

} // namespace

class FirstReleaseTest : public QObject
{
    Q_OBJECT

private slots:
    void messagesKeepTheirNumbers()
    {
        QCOMPARE(wire::numberOf<to_host::Hello>, 0);
        QCOMPARE(wire::numberOf<to_host::SetLoadout>, 1);
        QCOMPARE(wire::numberOf<to_host::SetReady>, 2);
        QCOMPARE(wire::numberOf<to_host::Say>, 3);
        QCOMPARE(wire::numberOf<to_host::Reveal>, 4);
        QCOMPARE(wire::numberOf<to_host::Move>, 5);
        QCOMPARE(wire::numberOf<to_host::Pong>, 6);
        QCOMPARE(wire::numberOf<to_host::Mismatch>, 7);
        QCOMPARE(wire::numberOf<to_host::Confirm>, 8);
        QCOMPARE(wire::numberOf<to_host::Attest>, 9);
        QCOMPARE(wire::numberOf<to_host::Rejoin>, 10);
        QCOMPARE(wire::numberOf<to_host::ChooseSide>, 11);
        QCOMPARE(wire::numberOf<to_host::Point>, 12);
        QCOMPARE(wire::numberOf<to_host::SetPace>, 13);
        QCOMPARE(wire::numberOf<to_host::SayPhrase>, 14);
        QCOMPARE(wire::numberOf<to_host::OfferContact>, 15);

        QCOMPARE(wire::numberOf<to_member::RoomUpdate>, 0);
        QCOMPARE(wire::numberOf<to_member::Said>, 1);
        QCOMPARE(wire::numberOf<to_member::Departed>, 2);
        QCOMPARE(wire::numberOf<to_member::RevealCall>, 3);
        QCOMPARE(wire::numberOf<to_member::Start>, 4);
        QCOMPARE(wire::numberOf<to_member::Stamped>, 5);
        QCOMPARE(wire::numberOf<to_member::Ping>, 6);
        QCOMPARE(wire::numberOf<to_member::Silence>, 7);
        QCOMPARE(wire::numberOf<to_member::Closing>, 8);
        QCOMPARE(wire::numberOf<to_member::Finished>, 9);
        QCOMPARE(wire::numberOf<to_member::Attest>, 10);
        QCOMPARE(wire::numberOf<to_member::Rejoined>, 11);
        QCOMPARE(wire::numberOf<to_member::Backlog>, 12);
        QCOMPARE(wire::numberOf<to_member::Showing>, 13);
        QCOMPARE(wire::numberOf<to_member::Pointed>, 14);
        QCOMPARE(wire::numberOf<to_member::PhraseSaid>, 15);
        QCOMPARE(wire::numberOf<to_member::GuestContacts>, 16);

        QCOMPARE(wire::numberOf<to_lobby::Hello>, 0);
        QCOMPARE(wire::numberOf<to_lobby::SignIn>, 1);
        QCOMPARE(wire::numberOf<to_lobby::Ping>, 2);
        QCOMPARE(wire::numberOf<to_lobby::Enqueue>, 3);
        QCOMPARE(wire::numberOf<to_lobby::OfferRoom>, 4);
        QCOMPARE(wire::numberOf<to_lobby::JoinRoom>, 5);
        QCOMPARE(wire::numberOf<to_lobby::Withdraw>, 6);
        QCOMPARE(wire::numberOf<to_lobby::WatchRooms>, 7);
        QCOMPARE(wire::numberOf<to_lobby::Escalate>, 8);
        QCOMPARE(wire::numberOf<to_lobby::Submit>, 9);
        QCOMPARE(wire::numberOf<to_lobby::AskLeaderboard>, 10);
        QCOMPARE(wire::numberOf<to_lobby::AskHistory>, 11);
        QCOMPARE(wire::numberOf<to_lobby::Seek>, 12);
        QCOMPARE(wire::numberOf<to_lobby::ShowAs>, 13);
        QCOMPARE(wire::numberOf<to_lobby::ListFriends>, 14);
        QCOMPARE(wire::numberOf<to_lobby::ChallengeFriend>, 15);
        QCOMPARE(wire::numberOf<to_lobby::AnswerFriend>, 16);
        QCOMPARE(wire::numberOf<to_lobby::MeetFriend>, 17);
        QCOMPARE(wire::numberOf<to_lobby::OpenMailbox>, 18);
        QCOMPARE(wire::numberOf<to_lobby::PostMessage>, 19);
        QCOMPARE(wire::numberOf<to_lobby::Collected>, 20);
        QCOMPARE(wire::numberOf<to_lobby::PostFeedback>, 21);
        QCOMPARE(wire::numberOf<to_lobby::FollowTournament>, 22);
        QCOMPARE(wire::numberOf<to_lobby::SetEntered>, 23);
        QCOMPARE(wire::numberOf<to_lobby::StandBy>, 24);
        QCOMPARE(wire::numberOf<to_lobby::CreateTournament>, 25);
        QCOMPARE(wire::numberOf<to_lobby::SteerTournament>, 26);
        QCOMPARE(wire::numberOf<to_lobby::FillWithBots>, 27);
        QCOMPARE(wire::numberOf<to_lobby::RemoveEntrant>, 28);
        QCOMPARE(wire::numberOf<to_lobby::CorrectResult>, 29);
        QCOMPARE(wire::numberOf<to_lobby::WatchLive>, 30);
        QCOMPARE(wire::numberOf<to_lobby::ShowBoards>, 31);
        QCOMPARE(wire::numberOf<to_lobby::OfferDownloads>, 32);

        QCOMPARE(wire::numberOf<to_player::ProveKey>, 0);
        QCOMPARE(wire::numberOf<to_player::Welcome>, 1);
        QCOMPARE(wire::numberOf<to_player::Pong>, 2);
        QCOMPARE(wire::numberOf<to_player::QueueSize>, 3);
        QCOMPARE(wire::numberOf<to_player::RoomOpened>, 4);
        QCOMPARE(wire::numberOf<to_player::RoomList>, 5);
        QCOMPARE(wire::numberOf<to_player::JoinRefused>, 6);
        QCOMPARE(wire::numberOf<to_player::Introduction>, 7);
        QCOMPARE(wire::numberOf<to_player::Receipt>, 9);
        QCOMPARE(wire::numberOf<to_player::Leaderboard>, 10);
        QCOMPARE(wire::numberOf<to_player::History>, 11);
        QCOMPARE(wire::numberOf<to_player::Found>, 12);
        QCOMPARE(wire::numberOf<to_player::FriendsSeen>, 13);
        QCOMPARE(wire::numberOf<to_player::ChallengedBy>, 14);
        QCOMPARE(wire::numberOf<to_player::ChallengeOff>, 15);
        QCOMPARE(wire::numberOf<to_player::DuelAgreed>, 16);
        QCOMPARE(wire::numberOf<to_player::Mail>, 17);
        QCOMPARE(wire::numberOf<to_player::Posted>, 18);
        QCOMPARE(wire::numberOf<to_player::TournamentUpdate>, 19);
        QCOMPARE(wire::numberOf<to_player::EntryUpdate>, 20);
        QCOMPARE(wire::numberOf<to_player::EntryRefused>, 21);
        QCOMPARE(wire::numberOf<to_player::TournamentRefused>, 22);
        QCOMPARE(wire::numberOf<to_player::AskBoards>, 23);
        QCOMPARE(wire::numberOf<to_player::LiveMatches>, 24);
        QCOMPARE(wire::numberOf<to_player::DownloadsAt>, 25);

        QCOMPARE(wire::numberOf<to_guest::Candidacy>, 86);
        QCOMPARE(wire::numberOf<to_guest::Hosting>, 87);
    }

    void actionsAndJournalEntriesKeepTheirNumbers()
    {
        QCOMPARE(wire::numberOf<action::Place>, 0);
        QCOMPARE(wire::numberOf<action::Jot>, 1);
        QCOMPARE(wire::numberOf<action::Clear>, 2);
        QCOMPARE(wire::numberOf<action::UseAbility>, 3);
        QCOMPARE(wire::numberOf<action::Resign>, 4);
        QCOMPARE(wire::numberOf<action::Left>, 5);
        QCOMPARE(wire::numberOf<action::Void>, 6);
        QCOMPARE(wire::numberOf<action::Takeover>, 7);
        QCOMPARE(wire::numberOf<action::Throw>, 8);
        QCOMPARE(wire::numberOf<action::Pass>, 9);
        QCOMPARE(wire::numberOf<action::Hint>, 10);
        QCOMPARE(wire::numberOf<action::Solve>, 11);
        QCOMPARE(wire::numberOf<action::Agree>, 12);
        QCOMPARE(wire::numberOf<action::TimeOut>, 13);

        QCOMPARE(wire::numberOf<entry::Opened>, 0);
        QCOMPARE(wire::numberOf<entry::Made>, 1);
        QCOMPARE(wire::numberOf<entry::Stamped>, 2);
        QCOMPARE(wire::numberOf<entry::InTouch>, 3);
        QCOMPARE(wire::numberOf<entry::HostChanged>, 4);
    }

    void faultsAndOtherChoicesKeepTheirNumbers()
    {
        QVERIFY(countUp({Fault::Closed,
                         Fault::Dropped,
                         Fault::Silent,
                         Fault::Refused,
                         Fault::TimedOut,
                         Fault::UnknownName,
                         Fault::Unreachable,
                         Fault::NotSudoDuel,
                         Fault::WrongService,
                         Fault::TheirVersionIsOlder,
                         Fault::OurVersionIsOlder,
                         Fault::PasswordNeeded,
                         Fault::WrongPassword,
                         Fault::NoPasswordThere,
                         Fault::BadProof,
                         Fault::TooManyConnections,
                         Fault::Malformed,
                         Fault::FrameTooLarge,
                         Fault::TooFast,
                         Fault::NotReading,
                         Fault::RoomFull,
                         Fault::Kicked,
                         Fault::UnfairDraw,
                         Fault::WrongCode,
                         Fault::LobbyKeyChanged,
                         Fault::SignedInElsewhere,
                         Fault::SeatLost}));
        QVERIFY(countUp({Mode::Duel, Mode::TwoVsTwo, Mode::ThreeVsThree, Mode::Coop, Mode::ScoreAttack,
                         Mode::Turns, Mode::Sudokill}));
        QVERIFY(countUp({Ability::Peek, Ability::Rotate, Ability::Redact, Ability::Shield, Ability::Double,
                         Ability::Hint, Ability::Erase, Ability::Blind, Ability::Lock}));
        QVERIFY(countUp({Gesture::Rock, Gesture::Spock, Gesture::Paper, Gesture::Lizard, Gesture::Scissors}));
        QVERIFY(countUp({Circle::OfThree, Circle::OfFive}));
        QVERIFY(countUp({FillLevel::Forty, FillLevel::TwentyFive, FillLevel::Ten}));
        QVERIFY(countUp({Grade::Beginner, Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert}));
        QVERIFY(countUp({Route::Local, Route::Direct, Route::Relayed}));
        QVERIFY(countUp({Entrance::Play, Entrance::PlayOrWatch}));
        QVERIFY(countUp({Audience::Room, Audience::Team}));
        QVERIFY(countUp({Approach::GuestDials, Approach::HostDials, Approach::Relay}));
        QVERIFY(countUp({Settlement::Pending, Settlement::Rated, Settlement::Conflict, Settlement::Unrated}));
        QVERIFY(countUp({PastMatch::Score::Lost, PastMatch::Score::Drew, PastMatch::Score::Won}));
    }

    void whatItSaidIsSaidInTheSameBytes()
    {
        int compared = 0;
        const auto compare = [&compared](const QByteArrayList &messages, auto decode) {
            for (const QByteArray &bytes : messages) {
                QCOMPARE(encode(decode(bytes).value()).toHex(), bytes.toHex());
                ++compared;
            }
        };
        compare(recorded("host", "ToHost"), decodeToHost);
        compare(recorded("guest", "ToMember"), decodeToMember);
        compare(recorded("lobby", "ToLobby"), decodeToLobby);
        compare(recorded("guest", "ToPlayer"), decodeToPlayer);
        QVERIFY(compared > 100);
    }

    void aListThatWeWriteAfreshIsOneThatItSigned()
    {
        const auto isSubmit = [](const QByteArray &bytes) {
            return std::holds_alternative<to_lobby::Submit>(*decodeToLobby(bytes));
        };
        const QByteArrayList asked = recorded("lobby", "ToLobby");
        const Report report =
            std::get<to_lobby::Submit>(*decodeToLobby(*std::ranges::find_if(asked, isSubmit))).report;
        QVERIFY(report.attestations.at(0).describes(SignedList(report.replay)));
    }

    void aHostSendsItNoListOfFeatures()
    {
        Peer host(systemClock(), {"Red"}, RoomSettings());
        const OldDialler guest(host.listen({loopback(), anyPort}).value(), Service::Game,
                               recorded("host", "ToHost").first());
        QTRY_VERIFY(!guest.frames.isEmpty());
        QCOMPARE(guest.answer->oldest, 1);
        const Room room = std::get<to_member::RoomUpdate>(decodeToMember(guest.frames.first()).value()).room;
        QCOMPARE(room.members.at(1).features, Features());
    }

    void norDoesALobby()
    {
        const TestLobby lobby;
        const OldDialler player(lobby.options.port, Service::Lobby, recorded("lobby", "ToLobby").first());
        QTRY_VERIFY(!player.frames.isEmpty());
        QVERIFY(std::holds_alternative<to_player::ProveKey>(decodeToPlayer(player.frames.first()).value()));
    }
};

QTEST_GUILESS_MAIN(FirstReleaseTest)
#include "first_release_test.moc"
