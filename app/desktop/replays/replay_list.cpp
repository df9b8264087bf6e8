#include "app/desktop/replays/replay_list.h"

#include "app/desktop/kit/look/left_to_right.h"
#include "app/desktop/kit/look/theme.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/match/modes/outcome_wording.h"
#include "app/files/replay_file.h"
#include "core/match/match.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>

namespace sudoduel {
namespace {

constexpr QStringView stampFormat = u"yyyy-MM-dd_HH-mm-ss";

/// The time in a name that the game gave, which survives copying; otherwise the file's own.
QString stampOf(const QFileInfo &file)
{
    static const QRegularExpression stamp(R"(^\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d)");
    const QRegularExpressionMatch match = stamp.match(file.fileName());
    return match.hasMatch() ? match.captured() : file.lastModified().toString(stampFormat);
}

QString namesOf(const Setup &setup)
{
    QStringList names;
    for (const SeatSetup &seat : setup.seats)
        names.append(QString::fromStdString(seat.name));
    return QLocale().createSeparatedList(names);
}

} // namespace

ReplayList::ReplayList(const QString &folder, QObject *parent)
    : QAbstractTableModel(parent)
{
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        m_entries.push_back({file.filePath(), stampOf(file)});
    }
    std::ranges::sort(m_entries, std::greater(),
                      [](const Entry &entry) { return std::tie(entry.stamp, entry.path); });
}

int ReplayList::rowOf(const QString &path) const
{
    const auto found = std::ranges::find(m_entries, path, &Entry::path);
    return found == m_entries.end() ? 0 : static_cast<int>(found - m_entries.begin());
}

int ReplayList::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int ReplayList::columnCount(const QModelIndex &) const
{
    return ColumnCount;
}

QVariant ReplayList::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ForegroundRole))
        return {};
    const Entry &entry = m_entries[index.row()];
    if (!entry.summary)
        entry.summary = summarise(entry);
    if (role == Qt::DisplayRole)
        return entry.summary->columns[index.column()];
    return entry.summary->readable ? QVariant() : theme().error;
}

QVariant ReplayList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("When"), tr("Players"), tr("Result")}.value(section);
}

ReplayList::Summary ReplayList::summarise(const Entry &entry)
{
    const QString when =
        //: A date and time, in the notation of QDateTime::toString().
        QLocale().toString(QDateTime::fromString(entry.stamp, stampFormat), tr("d MMM yyyy, HH:mm"));
    const ReadResult<Replay> replay = readReplayFile(entry.path);
    if (!replay)
        return {{when, leftToRight(QFileInfo(entry.path).fileName()), tr("Cannot be read")}, false};
    const Setup &setup = replay->setup;
    const QString players =
        ruleOf(setup.mode).teams > 1
            ? tr("%1 against %2").arg(OutcomeWording::nameOf(setup, 0), OutcomeWording::nameOf(setup, 1))
            : namesOf(setup);
    const Match match = Match::after(*replay);
    return {{when,
             setup.mode == Mode::Duel ? players : tr("%1: %2").arg(ModeWording::name(setup.mode), players),
             OutcomeWording(match).brief()}};
}

} // namespace sudoduel
