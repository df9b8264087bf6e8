#include "tests/fuzz/stored_targets.h"

#include "app/common/contacts.h"
#include "app/common/learning_log.h"
#include "app/common/message_log.h"
#include "app/common/network_options.h"
#include "app/common/player_files.h"
#include "app/files/json_records.h"
#include "app/files/player_progress.h"
#include "app/files/statistics.h"
#include "app/files/text/text_file.h"
#include "core/tournament/standings.h"
#include "net/lobby/server/bot_journal.h"
#include "net/time/clock.h"
#include "net/wire/stored_tournament.h"

#include <QDirIterator>
#include <QTemporaryDir>

namespace sudoduel::test {
namespace {

/// A new data folder that holds one file.
struct FolderWith
{
    FolderWith(const QString &name, const QByteArray &bytes)
        : path(place.filePath(name))
    {
        QFile file(path);
        require(QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly)
                && file.write(bytes) == bytes.size());
    }

    /// Whether these bytes are still in the folder, under whatever name.
    bool keeps(const QByteArray &bytes) const
    {
        for (QDirIterator files(place.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            if (QFile file(files.next()); file.open(QIODevice::ReadOnly) && file.readAll() == bytes)
                return true;
        }
        return false;
    }

    QTemporaryDir place;
    DataFolder folder{place.path()};
    QString path;
};

QByteArray frozenExample(const QString &name)
{
    QFile file(TEST_DATA_FOLDER "/" + name);
    require(file.open(QIODevice::ReadOnly));
    return file.readAll();
}

QByteArray released(const QString &name)
{
    return frozenExample("version-1/player/" + name);
}

bool readIdentity(const QByteArray &bytes)
{
    const FolderWith stored("identity.json", bytes);
    const auto identity = loadIdentity(stored.folder, [](const QString &) {});
    require(stored.keeps(bytes) && (identity || !identity.error().isEmpty()));
    return identity.has_value();
}

bool readPins(const QByteArray &bytes)
{
    const FolderWith stored("lobbies.json", bytes);
    const bool pinned = LobbyFiles(stored.folder).pinnedKey({"127.0.0.1", 9970}).has_value();
    require(stored.keeps(bytes));
    return pinned;
}

bool readKeptReport(const QByteArray &bytes)
{
    const FolderWith stored("reports/kept.json", bytes);
    const std::vector<Report> reports = LobbyFiles(stored.folder).keptReports();
    require(stored.keeps(bytes));
    for (const Report &report : reports)
        require(Report::fromBytes(report.toBytes()).has_value());
    return !reports.empty();
}

bool readStatistics(const QByteArray &bytes)
{
    const Statistics statistics = Statistics::load(FolderWith("statistics.jsonl", bytes).folder);
    require(!statistics.solves.empty() || !statistics.warning.isEmpty()
            || !JsonRecords(decodeText(bytes)).next());
    for (const Solve &solve : statistics.solves)
        require(statistics.of({solve.kind, solve.side, solve.grade}).solved > 0);
    return !statistics.solves.empty();
}

bool readProgress(const QByteArray &bytes)
{
    const FolderWith stored("progress.jsonl", bytes);
    const PlayerProgress progress(stored.folder);
    require(stored.keeps(bytes) && progress.pace() >= fastestPace && progress.pace() <= slowestPace);
    for (const PlayerProgress::Friend &each : progress.friends())
        require(!each.name.isEmpty() && each.record != PlayerProgress::Record());
    return !progress.paces().empty();
}

bool readLearning(const QByteArray &bytes)
{
    const FolderWith stored("learning.jsonl", bytes);
    LearningLog log(stored.folder, systemClock());
    require(stored.keeps(bytes));
    const bool hasContent = log.progress() != LearningProgress();
    log.answerDrill(Technique::XWing, true);
    const LearningLog again(stored.folder, systemClock());
    require(again.progress() == log.progress() && (log.warning().isEmpty() == again.warning().isEmpty()));
    return hasContent;
}

bool readContacts(const QByteArray &bytes)
{
    const FolderWith stored("people.jsonl", bytes);
    const Contacts contacts(stored.folder);
    require(stored.keeps(bytes));
    for (const auto &[key, contact] : contacts.all())
        require(!contact.isStranger() && !(contact.isFriend && contact.isBlocked)
                && contact.name.size() <= limits::nameLength);
    return !contacts.all().empty();
}

bool readMessageLog(const QByteArray &bytes)
{
    const FolderWith stored("messages.jsonl", bytes);
    const MessageLog log(stored.folder);
    require(stored.keeps(bytes));
    for (const auto &[key, conversation] : log.all())
        require(!conversation.lines.empty() && conversation.other.presence.isValid());
    return !log.all().empty();
}

bool readPasswordFile(const QByteArray &bytes)
{
    const FolderWith stored("password", bytes);
    CommandLine line({});
    NetworkOptions::addTo(line);
    require(!line.parse({"fuzz", "--password-file", stored.path}));
    const QString password = NetworkOptions::from(line).password;
    require(!password.contains(u'\n'));
    return !password.isEmpty();
}

/// A line of hex for the plan, and one for each event.
bool readBotJournal(const QByteArray &bytes)
{
    const std::optional<std::vector<JournalEntry>> entries = parseBotJournal(bytes);
    return entries && UnfinishedMatch::from(*entries);
}

bool readTournament(const QByteArray &bytes)
{
    const QByteArrayList lines = bytes.split('\n');
    const std::optional<TournamentPlan> plan = decodeTournamentPlan(QByteArray::fromHex(lines.value(0)));
    if (!plan)
        return false;
    Tournament tournament(*plan);
    for (const QByteArray &line : lines.sliced(1)) {
        const Tournament before = tournament;
        const std::optional<TournamentEvent> event = decodeTournamentEvent(QByteArray::fromHex(line));
        require(!event || !tournament.apply(*event) || tournament == before);
    }
    for (const EntrantTally &tally : standingsOf(tournament))
        require(tally.rank >= 1 && tally.wins + tally.draws <= tally.games);
    for (const Entrant &entrant : tournament.entrants())
        require(publicKeyOf(entrant).has_value());
    return true;
}

} // namespace

std::vector<FuzzTarget> storedFuzzTargets()
{
    const QString report = QDir(TEST_DATA_FOLDER "/version-1/player/reports").entryList(QDir::Files).value(0);
    return {{"identity", {released("identity.json")}, readIdentity},
            {"pins", {released("lobbies.json")}, readPins},
            {"report", {released("reports/" + report)}, readKeptReport},
            {"statistics", {released("statistics.jsonl")}, readStatistics},
            {"progress", {frozenExample("progress-1.jsonl")}, readProgress},
            {"learning", {frozenExample("learning-1.jsonl")}, readLearning},
            {"tournament", {frozenExample("tournament-1.txt")}, readTournament},
            {"bot-journal", {frozenExample("bot-journal-1.txt")}, readBotJournal},
            {"people", {frozenExample("people-1.jsonl")}, readContacts},
            {"messages", {frozenExample("messages-1.jsonl")}, readMessageLog},
            {"password", {"open sesame\r\n", "\xef\xbb\xbfZo\xc3\xab\n"}, readPasswordFile}};
}

} // namespace sudoduel::test
