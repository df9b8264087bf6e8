#include "net/lobby/server/store.h"

#include <QDateTime>

namespace sudoduel {
namespace {

constexpr const char *selectStandings =
    "SELECT name, rating, games, bot, deviation, conflicts, key FROM players ";

constexpr int pacesLearnedFrom = 20;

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

Store::Store(DatabaseFile::Opened file)
    : m_database(std::move(file.database))
    , m_identity(file.seed)
{}

tl::expected<std::unique_ptr<Store>, DatabaseError> Store::open(const QString &path,
                                                                const Migrations &migrations)
{
    return DatabaseFile::open(path, migrations).map([](DatabaseFile::Opened file) {
        return std::unique_ptr<Store>(new Store(std::move(file)));
    });
}

bool Store::transact(const std::function<void()> &work)
{
    const bool isStored = m_database->transact(work);
    if (!std::exchange(m_isFailing, !isStored) && !isStored && m_onFailure)
        m_onFailure(error());
    return isStored;
}

Standing Store::standingOf(const PublicKey &key)
{
    const Database::Rows rows =
        m_database->run(selectStandings + QString("WHERE key = ?"), {key.toByteArray()});
    return rows.isEmpty() ? Standing{.rating = qRound(Rating().value), .key = key}
                          : standingFrom(rows.first());
}

Pace Store::paceOf(const PublicKey &key)
{
    std::vector<Pace> shown;
    for (const QVariantList &row : m_database->run(
             "SELECT pace FROM seats WHERE key = ? AND pace IS NOT NULL ORDER BY rowid DESC LIMIT ?",
             {key.toByteArray(), pacesLearnedFrom}))
        shown.insert(shown.begin(), nearestPace(Millis(row[0].toInt())));
    return nearestPace(learnedPace(shown));
}

void Store::rename(const PublicKey &key, const QString &name)
{
    // If this fails, it is tried again at the player's next sign-in.
    std::ignore = transact(
        [&] { m_database->run("UPDATE players SET name = ? WHERE key = ?", {name, key.toByteArray()}); });
}

std::vector<Standing> Store::leaderboard(int offset, int count)
{
    std::vector<Standing> standings;
    for (const QVariantList &row : m_database->run(
             selectStandings + QString("WHERE games > 0 ORDER BY rating DESC, key LIMIT ? OFFSET ?"),
             {count, offset}))
        standings.push_back(standingFrom(row));
    return standings;
}

std::vector<PastMatch> Store::historyOf(const PublicKey &key, int count)
{
    const Database::Rows rows = m_database->run(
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
        m_database->value("SELECT verdict FROM matches WHERE id = ?", {match.toByteArray()});
    return verdict.isValid() ? std::optional(static_cast<Settlement>(verdict.toInt())) : std::nullopt;
}

std::optional<PastMatch::Score> Store::hostsScoreIn(const MatchId &match)
{
    const QVariant score =
        m_database->value("SELECT score FROM seats WHERE match = ? AND seat = 0 AND score BETWEEN 0 AND 2",
                          {match.toByteArray()});
    return score.isValid() ? std::optional(static_cast<PastMatch::Score>(score.toInt())) : std::nullopt;
}

std::vector<MatchId> Store::pendingMatches()
{
    std::vector<MatchId> matches;
    for (const QVariantList &row :
         m_database->run("SELECT id FROM matches WHERE verdict = ?", {static_cast<int>(Settlement::Pending)}))
        matches.push_back(MatchId::from(row[0].toByteArray()).value_or(MatchId()));
    return matches;
}

int Store::reportCountOf(const MatchId &match)
{
    return m_database->value("SELECT count(report) FROM seats WHERE match = ?", {match.toByteArray()})
        .toInt();
}

std::map<SeatIndex, Report> Store::reportsOf(const MatchId &match)
{
    std::map<SeatIndex, Report> reports;
    for (const QVariantList &row :
         m_database->run("SELECT seat, report FROM seats WHERE match = ?", {match.toByteArray()})) {
        if (std::optional<Report> report = Report::fromBytes(row[1].toByteArray()))
            reports[row[0].toInt()] = *std::move(report);
    }
    return reports;
}

void Store::addReport(SeatIndex sender, const Report &report)
{
    const QByteArray match = report.pairing.id.toByteArray();
    m_database->run("INSERT OR IGNORE INTO matches VALUES (?, ?, ?)",
                    {match, QDateTime::currentSecsSinceEpoch(), static_cast<int>(Settlement::Pending)});
    for (SeatIndex index = 0; index < std::ssize(report.pairing.seats); ++index) {
        const PairedSeat &seat = report.pairing.seats[index];
        const Rating rating;
        // A key that has once played as a bot stays marked, as its rating was earned that way.
        m_database->run(
            "INSERT INTO players (key, name, bot, rating, deviation, volatility) VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (key) DO UPDATE SET bot = bot OR excluded.bot",
            {seat.key.toByteArray(), seat.name, seat.bot, rating.value, rating.deviation, rating.volatility});
        m_database->run("INSERT OR IGNORE INTO seats (match, seat, key, team) VALUES (?, ?, ?, ?)",
                        {match, index, seat.key.toByteArray(), seat.team});
    }
    m_database->run("UPDATE seats SET report = ? WHERE match = ? AND seat = ? AND report IS NULL",
                    {report.toBytes(), match, sender});
}

Settlement Store::settle(const SignedPairing &pairing, const ReportCheck &check)
{
    const bool isVerified = check.settlement == Settlement::Rated;
    const Settlement settlement = isVerified && !pairing.isRated() ? Settlement::Unrated : check.settlement;
    const QByteArray match = pairing.id.toByteArray();
    m_database->run("UPDATE matches SET verdict = ? WHERE id = ?", {static_cast<int>(settlement), match});
    m_database->run("UPDATE seats SET report = NULL WHERE match = ?", {match});
    if (check.settlement == Settlement::Conflict)
        m_database->run("UPDATE players SET conflicts = conflicts + 1 WHERE key IN (SELECT key FROM seats "
                        "WHERE match = ?)",
                        {match});
    if (isVerified)
        keepScores(pairing, check);
    if (settlement == Settlement::Rated)
        rate(pairing, check);
    return settlement;
}

void Store::keepScores(const SignedPairing &pairing, const ReportCheck &check)
{
    for (SeatIndex seat = 0; seat < std::ssize(pairing.seats); ++seat)
        m_database->run("UPDATE seats SET score = ? WHERE match = ? AND seat = ?",
                        {static_cast<int>(scoreOf(seat, pairing.seats[seat].team, check)),
                         pairing.id.toByteArray(), seat});
}

Rating Store::ratingOf(const PublicKey &key)
{
    const QVariantList row =
        m_database
            ->run("SELECT rating, deviation, volatility FROM players WHERE key = ?", {key.toByteArray()})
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
        m_database->run(
            "UPDATE players SET rating = ?, deviation = ?, volatility = ?, games = games + 1 WHERE key = ?",
            {after.value, after.deviation, after.volatility, seat.key.toByteArray()});
        m_database->run("UPDATE seats SET change = ? WHERE match = ? AND seat = ?",
                        {qRound(after.value) - qRound(before.value), pairing.id.toByteArray(), index});
    }
    for (const auto &[seat, pace] : check.paces)
        m_database->run("UPDATE seats SET pace = ? WHERE match = ? AND seat = ?",
                        {static_cast<int>(pace.count()), pairing.id.toByteArray(), seat});
}

} // namespace sudoduel
