#include "net/lobby/server/store.h"

#include <QDateTime>
#include <QDir>

namespace sudoduel {
namespace {

/// "SDUL".
constexpr int applicationId = 0x5344554c;

constexpr std::array schema{
    "CREATE TABLE lobby (seed BLOB NOT NULL)",
    "CREATE TABLE players (key BLOB PRIMARY KEY, name TEXT NOT NULL, bot INTEGER NOT NULL, rating REAL NOT "
    "NULL,"
    " deviation REAL NOT NULL, volatility REAL NOT NULL, games INTEGER NOT NULL DEFAULT 0,"
    " conflicts INTEGER NOT NULL DEFAULT 0)",
    "CREATE INDEX ranking ON players (rating DESC, key) WHERE games > 0",
    "CREATE TABLE matches (id BLOB PRIMARY KEY, reported INTEGER NOT NULL, verdict INTEGER NOT NULL)",
    "CREATE TABLE seats (match BLOB NOT NULL, seat INTEGER NOT NULL, key BLOB NOT NULL, team INTEGER NOT "
    "NULL,"
    " score INTEGER, change INTEGER, report BLOB, PRIMARY KEY (match, seat))",
    "CREATE INDEX history ON seats (key)",
};

constexpr const char *selectStandings =
    "SELECT name, rating, games, bot, deviation, conflicts, key FROM players ";

Standing standingFrom(const QVariantList &row)
{
    return {row[0].toString(),
            qRound(row[1].toDouble()),
            row[2].toInt(),
            row[3].toBool(),
            Rating{.deviation = row[4].toDouble()}.isProvisional(),
            row[5].toInt(),
            PublicKey::from(row[6].toByteArray()).value_or(PublicKey())};
}

PastMatch::Score scoreOf(SeatIndex seat, TeamIndex team, const ReportCheck &check)
{
    if (std::ranges::count(check.vacated, seat) > 0)
        return PastMatch::Score::Lost;
    if (!check.winner)
        return PastMatch::Score::Drew;
    return check.winner == team ? PastMatch::Score::Won : PastMatch::Score::Lost;
}

} // namespace

Store::Store(const QString &path)
    : m_database(path)
{}

tl::expected<std::unique_ptr<Store>, QString> Store::open(const QString &path)
{
    // It will hold the lobby's secret key.
    if (QFile file(path); !file.exists())
        file.open(QIODevice::NewOnly | QIODevice::WriteOnly, QFile::ReadOwner | QFile::WriteOwner);
    // SQLite takes a file of one byte for an empty database, and would write over it.
    if (QFileInfo(path).size() == 1)
        return tl::unexpected(QDir::toNativeSeparators(path) + ": " + damageMessage(tr("it is cut short")));
    std::unique_ptr<Store> store(new Store(path));
    if (const std::optional<QString> problem = store->prepare())
        return tl::unexpected(QDir::toNativeSeparators(path) + ": " + *problem);
    return store;
}

QString Store::damageMessage(const QString &damage)
{
    return tr("The database is damaged (%1), and was left as it is. Restore a backup, or "
              "move it away to start afresh.")
        .arg(damage);
}

std::optional<QString> Store::prepare()
{
    if (!error().isNull())
        return tr("The database cannot be opened: %1.").arg(error());
    const QString health = m_database.value("PRAGMA integrity_check(1)").toString();
    if (health != "ok")
        return damageMessage((error().isNull() ? health : error()).simplified());
    const int version = m_database.value("PRAGMA user_version").toInt();
    if (version > schemaVersion)
        return tr("The database has version %1, from a newer SudoDuel, and was left as it is. Update this "
                  "program.")
            .arg(version);

    m_database.run("PRAGMA synchronous = FULL");
    if (m_database.value("SELECT count(*) FROM sqlite_master").toInt() == 0) {
        const bool created = transact([this] {
            for (const char *statement : schema)
                m_database.run(statement);
            m_database.run("INSERT INTO lobby VALUES (?)", {m_identity.seed().toByteArray()});
            m_database.run(QString("PRAGMA application_id = %1").arg(applicationId));
            m_database.run(QString("PRAGMA user_version = %1").arg(schemaVersion));
        });
        return created ? std::nullopt : std::optional(tr("The database cannot be written: %1.").arg(error()));
    }
    if (m_database.value("PRAGMA application_id").toInt() != applicationId)
        return tr("This is not a SudoDuel lobby's database, and was left as it is.");

    m_database.run("SELECT 1 FROM players, matches, seats LIMIT 1");
    const std::optional<IdentitySeed> seed =
        IdentitySeed::from(m_database.value("SELECT seed FROM lobby").toByteArray());
    if (!seed || !error().isNull())
        return damageMessage(error().isNull() ? tr("the lobby's key is missing") : error());
    m_identity = Identity(*seed);
    return std::nullopt;
}

Standing Store::standingOf(const PublicKey &key)
{
    const Database::Rows rows =
        m_database.run(selectStandings + QString("WHERE key = ?"), {key.toByteArray()});
    return rows.isEmpty() ? Standing{.rating = qRound(Rating().value), .key = key}
                          : standingFrom(rows.first());
}

void Store::rename(const PublicKey &key, const QString &name)
{
    m_database.run("UPDATE players SET name = ? WHERE key = ?", {name, key.toByteArray()});
}

std::vector<Standing> Store::leaderboard(int offset, int count)
{
    std::vector<Standing> standings;
    for (const QVariantList &row : m_database.run(
             selectStandings + QString("WHERE games > 0 ORDER BY rating DESC, key LIMIT ? OFFSET ?"),
             {count, offset}))
        standings.push_back(standingFrom(row));
    return standings;
}

std::vector<PastMatch> Store::historyOf(const PublicKey &key, int count)
{
    const Database::Rows rows = m_database.run(
        "SELECT reported, (SELECT group_concat(name, ', ') FROM seats AS other JOIN players USING (key)"
        " WHERE other.match = own.match AND other.team != own.team), verdict, score, change"
        " FROM seats AS own JOIN matches ON id = own.match WHERE own.key = ? ORDER BY own.rowid DESC LIMIT ?",
        {key.toByteArray(), count});
    std::vector<PastMatch> matches;
    for (const QVariantList &row : rows) {
        matches.push_back({row[0].toLongLong(), row[1].toString(), static_cast<Settlement>(row[2].toInt()),
                           static_cast<PastMatch::Score>(row[3].toInt()), row[4].toInt()});
    }
    return matches;
}

std::optional<Settlement> Store::settlementOf(const MatchId &match)
{
    const QVariant verdict =
        m_database.value("SELECT verdict FROM matches WHERE id = ?", {match.toByteArray()});
    return verdict.isValid() ? std::optional(static_cast<Settlement>(verdict.toInt())) : std::nullopt;
}

std::vector<MatchId> Store::pendingMatches()
{
    std::vector<MatchId> matches;
    for (const QVariantList &row :
         m_database.run("SELECT id FROM matches WHERE verdict = ?", {static_cast<int>(Settlement::Pending)}))
        matches.push_back(MatchId::from(row[0].toByteArray()).value_or(MatchId()));
    return matches;
}

std::map<SeatIndex, Report> Store::reportsOf(const MatchId &match)
{
    std::map<SeatIndex, Report> reports;
    for (const QVariantList &row :
         m_database.run("SELECT seat, report FROM seats WHERE match = ?", {match.toByteArray()})) {
        if (std::optional<Report> report = Report::fromBytes(row[1].toByteArray()))
            reports[row[0].toInt()] = *std::move(report);
    }
    return reports;
}

void Store::addReport(SeatIndex sender, const Report &report)
{
    const QByteArray match = report.pairing.id.toByteArray();
    m_database.run("INSERT OR IGNORE INTO matches VALUES (?, ?, ?)",
                   {match, QDateTime::currentSecsSinceEpoch(), static_cast<int>(Settlement::Pending)});
    for (SeatIndex index = 0; index < std::ssize(report.pairing.seats); ++index) {
        const PairedSeat &seat = report.pairing.seats[index];
        const Rating rating;
        // A key that has once played as a bot stays marked, as its rating was earned that way.
        m_database.run(
            "INSERT INTO players (key, name, bot, rating, deviation, volatility) VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (key) DO UPDATE SET bot = bot OR excluded.bot",
            {seat.key.toByteArray(), seat.name, seat.bot, rating.value, rating.deviation, rating.volatility});
        m_database.run("INSERT OR IGNORE INTO seats (match, seat, key, team) VALUES (?, ?, ?, ?)",
                       {match, index, seat.key.toByteArray(), seat.team});
    }
    m_database.run("UPDATE seats SET report = ? WHERE match = ? AND seat = ? AND report IS NULL",
                   {report.toBytes(), match, sender});
}

void Store::settle(const SignedPairing &pairing, const ReportCheck &check)
{
    const QByteArray match = pairing.id.toByteArray();
    m_database.run("UPDATE matches SET verdict = ? WHERE id = ?",
                   {static_cast<int>(check.settlement), match});
    m_database.run("UPDATE seats SET report = NULL WHERE match = ?", {match});
    if (check.settlement == Settlement::Conflict)
        m_database.run("UPDATE players SET conflicts = conflicts + 1 WHERE key IN (SELECT key FROM seats "
                       "WHERE match = ?)",
                       {match});
    if (check.settlement == Settlement::Rated)
        rate(pairing, check);
}

Rating Store::ratingOf(const PublicKey &key)
{
    const QVariantList row =
        m_database.run("SELECT rating, deviation, volatility FROM players WHERE key = ?", {key.toByteArray()})
            .value(0);
    return row.isEmpty() ? Rating() : Rating{row[0].toDouble(), row[1].toDouble(), row[2].toDouble()};
}

void Store::rate(const SignedPairing &pairing, const ReportCheck &check)
{
    std::array<std::vector<Rating>, teamCount> teams;
    for (const PairedSeat &seat : pairing.seats)
        teams[seat.team].push_back(ratingOf(seat.key));

    for (SeatIndex index = 0; index < std::ssize(pairing.seats); ++index) {
        const PairedSeat &seat = pairing.seats[index];
        const int halfPoints = static_cast<int>(scoreOf(index, seat.team, check));
        const Rating before = ratingOf(seat.key);
        Rating after =
            afterPeriod(before, std::array{RatedGame{meanOf(teams[1 - seat.team]), halfPoints / 2.0}});
        if (std::ranges::count(check.tooFast, index) > 0)
            after.value = std::min(after.value, before.value);
        m_database.run(
            "UPDATE players SET rating = ?, deviation = ?, volatility = ?, games = games + 1 WHERE key = ?",
            {after.value, after.deviation, after.volatility, seat.key.toByteArray()});
        m_database.run(
            "UPDATE seats SET score = ?, change = ? WHERE match = ? AND seat = ?",
            {halfPoints, qRound(after.value) - qRound(before.value), pairing.id.toByteArray(), index});
    }
}

} // namespace sudoduel
