#include "app/files/data_folder.h"
#include "tests/support/file_contents.h"
#include "tests/support/lobby_guest.h"
#include "tests/support/program.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QTemporaryDir>

using namespace sudoduel;
using namespace sudoduel::test;

namespace {

QStringList lobbyIn(const QTemporaryDir &folder, const QString &port = "0")
{
    return {programPath("sudoduel-lobby"),
            "--interface",
            loopback().name(),
            "--data-dir",
            folder.path(),
            "--port",
            port};
}

void overwrite(const QString &path, qint64 offset, const QByteArray &bytes)
{
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(offset) && file.write(bytes) == bytes.size());
}

void runSql(const QString &path, const QString &sql)
{
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
        database.setDatabaseName(path);
        QVERIFY(database.open() && QSqlQuery(database).exec(sql));
    }
    QSqlDatabase::removeDatabase("test");
}

} // namespace

class LobbyProgramTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsEveryAcknowledgedResultThroughAKill()
    {
        const QTemporaryDir folder;
        std::optional<Program> lobby(std::in_place, lobbyIn(folder));
        const QString port = lobby->port();
        LobbyGuest ann(systemClock(), port.toUShort(), "Ann");
        LobbyGuest bo(systemClock(), port.toUShort(), "Bo");
        QVERIFY(ann.signIn() && bo.signIn());
        const SignedPairing pairing = pairingFor(ann, bo);

        // Killed once between the two reports, and once after the second.
        for (const auto &[sender, other] : {std::pair{&ann, &bo}, {&bo, &ann}}) {
            sender->client.submit(signedReport(pairing, solvedBy(red), other->identity()));
            sender->next<to_player::Receipt>();
            lobby->kill();
            QVERIFY(sender->memory.reports.empty());
            lobby.emplace(lobbyIn(folder, port));
            QCOMPARE(lobby->port(), port);
        }
        const QStringList rows =
            Program(cli({"leaderboard", "127.0.0.1:" + port, "--data-dir", folder.path()}))
                .finalOutput()
                .split(u'\n');
        QCOMPARE(rows.size(), 3);
        const QJsonObject best = QJsonDocument::fromJson(rows[0].toUtf8()).object();
        QVERIFY(best["name"] == "Ann" && best["rating"] == 1662 && best["games"] == 1);
    }

    void stopsCleanlyAndRunsOncePerFolder()
    {
        const QTemporaryDir folder;
        Program lobby(lobbyIn(folder));
        QVERIFY(!lobby.port().isEmpty());
        Program second(lobbyIn(folder));
        QCOMPARE(second.exitCode(), 1);
        QVERIFY(second.errors().contains("Another lobby"));
        lobby.terminate();
        QCOMPARE(lobby.exitCode(), 0);
    }

    void takesItsPasswordFromAFileAsAnEditorSavesIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("password");
        QVERIFY(saveFile(path, "\xef\xbb\xbf"
                               "two w\xc3\xb6rds \r\n \r\n"));
        Program lobby(lobbyIn(folder) + QStringList{"--password-file", path});
        const QStringList visit{"leaderboard", "127.0.0.1:" + lobby.port(), "--data-dir", folder.path()};
        QCOMPARE(Program(cli(visit + QStringList{"--password", "two wörds"})).exitCode(), 0);
        QCOMPARE(Program(cli(visit + QStringList{"--password-file", path})).exitCode(), 0);
        QCOMPARE(Program(cli(visit)).exitCode(), 1);
    }

    void neverStartsUnlockedForWantOfAPassword()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("password");
        for (const auto &[content, message] :
             std::initializer_list<std::pair<std::optional<QByteArray>, QString>>{
                 {std::nullopt, "cannot be opened"},
                 {"\n", "on one line"},
                 {"a\nb", "on one line"},
                 {QByteArray(129, 'a'), "at most 128"}}) {
            QVERIFY(!content || saveFile(path, *content));
            Program lobby(lobbyIn(folder) + QStringList{"--password-file", path});
            QCOMPARE(lobby.exitCode(), 2);
            QVERIFY2(lobby.errors().contains(message), qPrintable(lobby.errors()));
        }
    }

    void refusesABadDatabaseAndLeavesItUntouched()
    {
        using Damage = std::function<void(const QString &)>;
        for (const auto &[damage, message] : std::initializer_list<std::pair<Damage, QString>>{
                 {[](const QString &path) { runSql(path, "PRAGMA user_version = 2"); }, "newer"},
                 {[](const QString &path) { runSql(path, "PRAGMA application_id = 7"); }, "not a SudoDuel"},
                 {[](const QString &path) { runSql(path, "DROP TABLE seats"); }, "damaged"},
                 {[](const QString &path) { overwrite(path, 0, "not SQLite"); }, "damaged"},
                 {[](const QString &path) { overwrite(path, 8192, QByteArray(4096, 'x')); }, "damaged"},
                 {[](const QString &path) { QFile::resize(path, 6000); }, "damaged"},
                 {[](const QString &path) { QFile::resize(path, 1); }, "damaged"}}) {
            const QTemporaryDir folder;
            QVERIFY(!Program(lobbyIn(folder)).port().isEmpty());
            const QString path = folder.filePath("lobby.sqlite");
            damage(path);
            const QByteArray before = contentsOf(path);
            Program lobby(lobbyIn(folder));
            QCOMPARE(lobby.port(), QString());
            QCOMPARE(lobby.exitCode(), 2);
            QVERIFY2(lobby.errors().contains(message), qPrintable(lobby.errors()));
            QCOMPARE(contentsOf(path), before);
        }
    }
};

QTEST_GUILESS_MAIN(LobbyProgramTest)
#include "lobby_program_test.moc"
