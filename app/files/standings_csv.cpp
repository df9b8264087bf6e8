#include "app/files/standings_csv.h"

#include <QRegularExpression>

namespace sudoduel {
namespace {

bool staysText(const QString &name)
{
    // Of names that begin with a letter, only truth values and dates such as "May 5" are converted.
    static const QRegularExpression risky(
        R"(^\P{L}|^(true|false|wahr|falsch|verdadero|falso)$)"
        R"(|^(jan|ene|feb|m\p{L}r|a[pb]r|ma[yi]|ju[nl]|aug|ago|sep|o[ck]t|nov|de[cz]|dic)\p{L}*\P{L}*\p{N})",
        QRegularExpression::CaseInsensitiveOption);
    return !name.contains(risky);
}

QByteArray textCell(QString name)
{
    if (!staysText(name))
        name.prepend(u'\'');
    // Where the semicolon separates cells, a spreadsheet ignores our quotes and starts a new cell after one.
    static const QRegularExpression formulaAfterSemicolon(R"(;(?=[\s\x22]*[=+\-@]))");
    name.replace(formulaAfterSemicolon, ";'");
    return '"' + name.replace(u'"', "\"\"").toUtf8() + '"';
}

} // namespace

QByteArray standingsCsv(const TournamentState &tournament)
{
    QByteArray csv = "\xEF\xBB\xBFrank,name,points,games,wins,draws,bot\r\n";
    std::vector<ListedEntrant> entrants = tournament.entrants;
    std::ranges::sort(entrants, {}, [](const ListedEntrant &entrant) { return entrant.tally.rank; });
    for (const ListedEntrant &entrant : entrants) {
        const EntrantTally &tally = entrant.tally;
        csv += QByteArrayList{QByteArray::number(tally.rank),   textCell(entrant.name),
                              QByteArray::number(tally.points), QByteArray::number(tally.games),
                              QByteArray::number(tally.wins),   QByteArray::number(tally.draws),
                              entrant.bot ? "yes" : "no"}
                   .join(',')
               + "\r\n";
    }
    return csv;
}

} // namespace sudoduel
