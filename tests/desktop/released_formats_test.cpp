// tests/data/version-1 and version-2 were written by those releases' own programs, and are never changed.
// Whatever comes later must open all of it.

#include "app/common/journal_file.h"
#include "app/common/player_files.h"
#include "app/desktop/kit/preferences/settings.h"
#include "app/files/records.h"
#include "app/files/replay_file.h"
#include "app/files/save_file.h"
#include "app/files/statistics.h"
#include "app/files/text/text_file.h"
#include "core/tournament/standings.h"
#include "net/lobby/server/feedback_box.h"
#include "net/lobby/server/report_check.h"
#include "net/lobby/server/store.h"
#include "net/lobby/server/tournament_record.h"
#include "net/room/draw.h"
#include "net/wire/limits.h"
#include "net/wire/lobby_messages.h"
#include "net/wire/match_messages.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace sudoduel;

namespace {

constexpr StateHash recordedHash{0x850c4e8ef43bd4f9};

/// A copy, since opening may migrate what it opens.
struct Copy
{
    explicit Copy(const QString &name, const QString &release = "version-1")
    {
        const QDir source(QDir::current().filePath(release + '/' + name));
        for (QDirIterator files(source.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString target = temporary.filePath(source.relativeFilePath(files.next()));
            if (!QDir().mkpath(QFileInfo(target).path()) || !QFile::copy(files.filePath(), target))
                qFatal("%s cannot be copied", qPrintable(files.filePath()));
        }
    }

    QTemporaryDir temporary;
    DataFolder folder{temporary.path()};
};

Replay storedReplay()
{
    return readReplayFile("version-1/player/replays/2026-12-25_18-18-16_Red_Blue.sudoduel").value();
}

/// Each line of a recording is the kind of a message and its bytes, as one program received them.
template <typename Message>
std::vector<Message> received(const QString &program, const QString &kind,
                              Decoded<Message> (*decode)(const QByteArray &))
{
    std::vector<Message> messages;
    for (const QString &line : readTextFile("version-1/exchange/" + program + ".txt").value().split(u'\n')) {
        if (line.section(u' ', 0, 0) == kind)
            messages.push_back(decode(QByteArray::fromHex(line.section(u' ', 1).toLatin1())).value());
    }
    return messages;
}

template <typename Wanted, typename Message>
std::vector<Wanted> those(const std::vector<Message> &messages)
{
    std::vector<Wanted> found;
    for (const Message &message : messages) {
        if (const auto *wanted = std::get_if<Wanted>(&message))
            found.push_back(*wanted);
    }
    return found;
}

} // namespace

class ReleasedFormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void replay()
    {
        const Match match = Match::after(storedReplay());
        QCOMPARE(match.hash(), recordedHash);
        QCOMPARE(match.finalOutcome(), (Outcome{0, EndReason::Solved, 4781ms}));
    }

    void journal()
    {
        const auto entries = readTextFile("version-1/player/journal.jsonl").and_then(parseJournal);
        const UnfinishedMatch match = UnfinishedMatch::from(entries.value()).value();
        const Copy copy("player");
        const Report report = LobbyFiles(copy.folder).keptReports().at(0);
        QCOMPARE(match.opening.seat, 1);
        QCOMPARE(match.opening.pairing.value().id, report.pairing.id);
        QCOMPARE(match.opening.directions.lobby.value().toString(), "127.0.0.1:9970");
        QCOMPARE(match.replay.setup, report.replay.setup);
        QVERIFY(match.replay.commands.size() > 5);
        QVERIFY(std::ranges::equal(match.replay.commands,
                                   std::span(report.replay.commands).first(match.replay.commands.size())));
    }

    void practiceSave()
    {
        const Copy copy("player");
        const SaveListing listing = listSaves(copy.folder);
        QCOMPARE(listing.problems, QStringList());
        const Sheet sheet = SaveFile::open(listing.games.at(0).path).value()->game().play().sheet();
        QCOMPARE(sheet.cells[Cell(0, 1)].entry, Digit(5));
        QCOMPARE(sheet.cells[Cell(0, 2)].centre, (DigitSet{Digit(6), Digit(7)}));
        QCOMPARE(sheet.cells[Cell(0, 2)].corner, DigitSet{Digit(9)});
        QCOMPARE(listing.games.at(0).elapsed, 2327ms);
    }

    void statisticsAndRecords()
    {
        const Copy copy("player");
        const Statistics statistics = Statistics::load(copy.folder);
        QCOMPARE(statistics.warning, QString());
        QCOMPARE(Records::load(copy.folder).warning(), QString());
        QCOMPARE(statistics.of({PuzzleKind::Sudoku, 9, Grade::Easy}).best, 9996ms);
        QCOMPARE(Records::load(copy.folder).bestIn({Mode::ScoreAttack, FillLevel::Forty}), 4.5);
        QCOMPARE(Records::load(copy.folder).bestIn({Mode::Turns, {}}), 0.75);
    }

    void settings()
    {
        const Copy copy("player");
        const Settings settings(copy.folder);
        QCOMPARE(settings.problems(), QStringList());
        QCOMPARE(settings.name(), "Blue é");
        QCOMPARE(settings.loadout(), (Loadout{Ability::Redact, Ability::Hint, Ability::Blind}));
        QCOMPARE(settings.botLevel(), 4);
        QCOMPARE(settings.lastAddress(), "192.0.2.7:9981");
        QCOMPARE(settings.practiceChoice(), (PuzzleChoice{PuzzleKind::Binairo, 12, Grade::Hard}));
        QCOMPARE(settings.checking(), Checking::AtOnce);
        QCOMPARE(settings.language(), Language::German);
        QCOMPARE(settings.volumes(), (Volumes{30, 10, true}));
        QVERIFY(!settings.autoClean() && settings.startWithMarks() && settings.fullScreen());
        const Look look = settings.look();
        QVERIFY(look.theme == ThemeId::Paper && look.safeSides && look.plainFont && look.reducedMotion
                && look.textSize == 130);

        const Bindings &keys = settings.bindings();
        QCOMPARE(keys.at({Control::Hint, Slot::Kind::Main}), Trigger(*chordFromId("K")));
        QCOMPARE(keys.at({Control::BasicAbility, Slot::Kind::Alternative}), Trigger(*chordFromId("Mod+Q")));
        QCOMPARE(keys.at({Control::Pause, Slot::Kind::Pad}), Trigger(PadButton::LeftStick));
        QCOMPARE(keys.at({Control::ToggleJotting, Slot::Kind::Second}), Trigger(*chordFromId("NumPlus")));
        QCOMPARE(keys.jotModifier(), Modifier::Alt);
    }

    void identityPinsReportAndLobby()
    {
        const Copy player("player");
        const Copy lobby("lobby");
        const PublicKey key = loadIdentity(player.folder, {}).value().key();
        const LobbyFiles files(player.folder);
        const std::unique_ptr<Store> store = Store::open(lobby.folder.pathOf("lobby.sqlite")).value();

        QCOMPARE(files.pinnedKey({"127.0.0.1", limits::lobbyPort}), store->identity().key());
        QCOMPARE(store->standingOf(key).rating, 1338);
        QCOMPARE(store->leaderboard(0, 10).at(0).name, "Red");
        QCOMPARE(store->historyOf(key, 10).at(0).ratingChange, -162);

        const Report report = files.keptReports().at(0);
        QVERIFY(report.pairing.isFrom(store->identity().key()));
        const ReportCheck check =
            checkReports(report.pairing, {{report.pairing.seatOf(key).value(), report}});
        QVERIFY(check.settlement == Settlement::Rated && check.winner == 1);
    }

    void secondReleasesSettings()
    {
        const Copy copy("player", "version-2");
        const Settings settings(copy.folder);
        QCOMPARE(settings.problems(), QStringList());
        QCOMPARE(settings.partyPlace(), (PartyPlace{"3992da9cda203a3b", 9970, true}));
        QVERIFY(settings.digitFirst() && settings.lightPairs() && !settings.uniquenessHints());
        QCOMPARE(settings.bindings().at({Control::LinkTool, Slot::Kind::Main}), Trigger(*chordFromId("K")));
    }

    void secondReleasesLobby()
    {
        const Copy lobby("lobby", "version-2");
        const std::unique_ptr<Store> store = Store::open(lobby.folder.pathOf("lobby.sqlite")).value();
        const Standing best = store->leaderboard(0, 10).at(0);
        QCOMPARE(std::pair(best.name, best.rating), std::pair(QString("Red"), 1662));
        QVERIFY(store->paceOf(best.key) < assumedPace);
        QCOMPARE(FeedbackBox::readAll(store->database()).at(0).text, "More rivals, please");
        QCOMPARE(store->database().value("SELECT text FROM messages").toString(), "Again tomorrow? é");

        const TournamentRecord::Pointer record = TournamentRecord::find(*store, {}).value();
        const std::vector<EntrantTally> tallies = standingsOf(record->tournament());
        QCOMPARE(record->id().toHex(), "3992da9cda203a3b");
        QCOMPARE(tallies.size(), 3);
        QCOMPARE(tallies[record->entrantWith(best.key).value()].rank, 3);
        QCOMPARE(std::ranges::max(tallies, {}, &EntrantTally::points).points, 4);
    }

    void whatAGuestWasToldGivesTheSameMatch()
    {
        const std::vector<ToMember> told = received("guest", "ToMember", decodeToMember);
        const to_member::Start start = those<to_member::Start>(told).at(0);
        const std::vector<to_member::RoomUpdate> rooms = those<to_member::RoomUpdate>(told);
        QVERIFY(isFairDraw(rooms.at(0).room, those<to_member::RevealCall>(told).at(0).commitments, start));

        Replay replay{start.setup, {}};
        for (const to_member::Stamped &stamped : those<to_member::Stamped>(told))
            replay.commands.push_back(stamped.command);
        QCOMPARE(replay, storedReplay());
        QCOMPARE(those<to_member::Closing>(told).at(0).hash, recordedHash);
    }

    void whatAHostWasToldIsInItsList()
    {
        const std::vector<ToHost> told = received("host", "ToHost", decodeToHost);
        const Replay replay = storedReplay();
        const std::vector<to_host::Move> moves = those<to_host::Move>(told);
        QCOMPARE(those<to_host::Hello>(told).at(1).profile.name, "Blue");
        QVERIFY(std::ranges::equal(std::span(moves).first(replay.commands.size()), replay.commands, {},
                                   &to_host::Move::action, &Command::action));
        QVERIFY(those<to_host::Attest>(told).back().attestation.describes(SignedList(replay)));
    }

    void whatALobbyAndItsPlayerSaidStillProvesThem()
    {
        const std::vector<ToLobby> asked = received("lobby", "ToLobby", decodeToLobby);
        const std::vector<ToPlayer> answered = received("guest", "ToPlayer", decodeToPlayer);
        const to_player::ProveKey challenge = those<to_player::ProveKey>(answered).at(0);
        const to_lobby::SignIn signIn = those<to_lobby::SignIn>(asked).at(1);
        QVERIFY(isSignedBy(challenge.lobby, lobbyProof(those<to_lobby::Hello>(asked).at(1).nonce, {}),
                           challenge.proof));
        QVERIFY(isSignedBy(signIn.key, playerProof(challenge.nonce, challenge.lobby, {}), signIn.proof));

        const SignedPairing pairing = those<to_player::Introduction>(answered).at(0).pairing.value();
        QVERIFY(pairing.isFrom(challenge.lobby));
        QCOMPARE(those<to_lobby::Submit>(asked).at(0).report.replay, storedReplay());
        QCOMPARE(those<to_player::Leaderboard>(answered).at(0).rows.at(0).rating, 1662);
    }
};

QTEST_GUILESS_MAIN(ReleasedFormatsTest)
#include "released_formats_test.moc"
