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

QString playersOf(const Setup &setup)
{
    const QString players = ruleOf(setup.mode).sides() > 1
                                ? ReplayList::tr("%1 against %2")
                                      .arg(OutcomeWording::nameOf(setup, 0), OutcomeWording::nameOf(setup, 1))
                                : namesOf(setup);
    return setup.mode == Mode::Duel ? players
                                    : ReplayList::tr("%1: %2").arg(ModeWording::name(setup.mode), players);
}

} // namespace

ReplayList::ReplayList(const QString &folder, QObject *parent)
    : QAbstractTableModel(parent)
{
    connect(this, &ReplayList::rowWanted, this, &ReplayList::want, Qt::QueuedConnection);
    m_task.start([this, folder](const std::stop_token &, const BackgroundTask::Post &post) {
        post([this, entries = entriesIn(folder)] {
            beginResetModel();
            m_entries = entries;
            endResetModel();
            emit listed();
        });
    });
}

std::vector<ReplayList::Entry> ReplayList::entriesIn(const QString &folder)
{
    std::vector<Entry> entries;
    for (QDirIterator files(folder, QDir::Files); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        entries.push_back({file.filePath(), stampOf(file)});
    }
    std::ranges::sort(entries, std::greater(),
                      [](const Entry &entry) { return std::tie(entry.stamp, entry.path); });
    return entries;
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
    if (entry.state == State::Unread) {
        entry.state = State::Wanted;
        emit rowWanted(index.row());
    }
    if (role == Qt::ForegroundRole)
        return entry.state == State::Unreadable ? theme().error : QVariant();
    if (index.column() != When)
        return index.column() == Players ? entry.players : entry.result;
    //: A date and time, in the notation of QDateTime::toString().
    return QLocale().toString(QDateTime::fromString(entry.stamp, stampFormat), tr("d MMM yyyy, HH:mm"));
}

QVariant ReplayList::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("When"), tr("Players"), tr("Result")}.value(section);
}

void ReplayList::want(int row)
{
    m_wanted.push_back(row);
    readNext();
}

void ReplayList::readNext()
{
    if (m_isReading || m_wanted.empty())
        return;
    m_isReading = true;
    const int row = m_wanted.back();
    m_wanted.pop_back();
    m_task.start([this, row, path = pathAt(row)](const std::stop_token &, const BackgroundTask::Post &post) {
        const ReadResult<Replay> replay = readReplayFile(path);
        post([this, row, match = replay ? std::optional(Match::after(*replay)) : std::nullopt] {
            summarise(row, match);
            m_isReading = false;
            readNext();
        });
    });
}

void ReplayList::summarise(int row, const std::optional<Match> &match)
{
    Entry &entry = m_entries[row];
    entry.state = match ? State::Read : State::Unreadable;
    entry.players = match ? playersOf(match->setup()) : leftToRight(QFileInfo(entry.path).fileName());
    entry.result = match ? OutcomeWording(*match).brief() : tr("Cannot be read");
    emit dataChanged(index(row, When), index(row, Result));
}

} // namespace sudoduel
