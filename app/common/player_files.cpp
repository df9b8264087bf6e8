#include "app/common/player_files.h"

#include "app/files/json_records.h"
#include "app/files/text/text_file.h"

#include <QJsonDocument>

namespace sudoduel {
namespace {

constexpr int fileVersion = 1;

struct PlayerText
{
    Q_DECLARE_TR_FUNCTIONS(PlayerText)
};

struct Unreadable
{
    /// For the user; it names the file.
    QString message;
    /// Otherwise the file may be sound: it is from a newer version, or could not be opened.
    bool isDamaged = false;
};

tl::unexpected<Unreadable> damaged(const QString &path)
{
    return tl::unexpected(Unreadable{PlayerText::tr("%1 is damaged.").arg(displayName(path)), true});
}

/// What a file of this format holds under `key`.
tl::expected<QJsonValue, Unreadable> readStored(const QString &path, const QString &format,
                                                const QString &key)
{
    const ReadResult<QString> text = readTextFile(path);
    if (!text)
        return tl::unexpected(Unreadable{text.error().inFile(displayName(path))});
    JsonRecords records(*text);
    const std::optional<JsonRecord> record = records.next();
    if (!record)
        return tl::unexpected(Unreadable{PlayerText::tr("%1 is empty.").arg(displayName(path)), true});
    if (record->damage)
        return tl::unexpected(Unreadable{
            PlayerText::tr("%1 is damaged at line %2: %3.")
                .arg(displayName(path), QString::number(record->line), record->damage->errorString()),
            true});
    const QJsonObject &json = record->object;
    const int version = json["version"].toVariant().toInt();
    if (json["format"] != format || version < 1 || records.next())
        return damaged(path);
    if (version > fileVersion)
        return tl::unexpected(
            Unreadable{PlayerText::tr("%1 is from a newer SudoDuel.").arg(displayName(path))});
    return json[key];
}

/// Moves a damaged file out of the way, over no earlier one. Gives what to tell the user.
QString setAsideIfDamaged(const QString &path, const Unreadable &problem)
{
    QString aside = path + ".damaged";
    for (int copy = 2; QFile::exists(aside); ++copy)
        aside = path + ".damaged-" + QString::number(copy);
    if (!problem.isDamaged || !QFile::rename(path, aside))
        return problem.message;
    return problem.message + u' '
           + PlayerText::tr("It was set aside as %1.").arg(QFileInfo(aside).fileName());
}

tl::expected<void, QString> writeStored(const QString &path, const QString &format, const QString &key,
                                        const QJsonValue &value)
{
    return saveFile(path,
                    QJsonDocument({{"format", format}, {"version", fileVersion}, {key, value}}).toJson(),
                    Readers::OwnerOnly);
}

QByteArray fromHex(const QJsonValue &text)
{
    return QByteArray::fromHex(text.toString().toLatin1());
}

QString toHex(const QByteArray &bytes)
{
    return QString::fromLatin1(bytes.toHex());
}

} // namespace

std::optional<Identity> readIdentity(const DataFolder &folder)
{
    if (folder.isBorrowed() || !QFileInfo(folder.pathOf("identity.json")).isFile())
        return std::nullopt;
    const auto identity = loadIdentity(folder, {});
    return identity ? std::optional(*identity) : std::nullopt;
}

tl::expected<Identity, QString> loadIdentity(const DataFolder &folder, const WarningHandler &warn,
                                             const Identity &fresh)
{
    const QString path = folder.pathOf("identity.json");
    const auto temporary = [&warn](const QString &reason) {
        if (warn)
            warn(reason + u' ' + PlayerText::tr("Your rating will be lost when you quit."));
    };
    if (folder.isBorrowed()) {
        temporary(PlayerText::tr("Another SudoDuel is using this data folder, so you play as a newcomer."));
        return fresh;
    }
    if (!QFile::exists(path)) {
        if (const auto saved =
                writeStored(path, "sudoduel-identity", "seed", toHex(fresh.seed().toByteArray()));
            !saved)
            temporary(saved.error());
        return fresh;
    }
    const auto stored = readStored(path, "sudoduel-identity", "seed");
    if (const auto seed = IdentitySeed::from(fromHex(stored.value_or(QJsonValue()))))
        return Identity(*seed);
    const Unreadable problem = stored ? damaged(path).value() : stored.error();
    return tl::unexpected(
        problem.message + u' '
        + PlayerText::tr("It holds your identity. Restore it from a backup, or move it away to "
                         "start again with a new rating."));
}

LobbyFiles::LobbyFiles(const DataFolder &folder, WarningHandler warn)
    : m_folder(folder)
    , m_warn(std::move(warn))
    , m_savesPins(!folder.isBorrowed())
{
    readPins();
    if (folder.isBorrowed())
        return;
    for (const QFileInfo &file : QDir(folder.pathOf("reports")).entryInfoList({"*.json"}, QDir::Files))
        readReport(file.filePath());
}

void LobbyFiles::readPins()
{
    const QString path = m_folder.pathOf("lobbies.json");
    if (!QFile::exists(path))
        return;
    const auto stored = readStored(path, "sudoduel-lobbies", "keys");
    m_pins = stored.value_or(QJsonValue()).toObject();
    bool isWhole = stored && stored->isObject();
    for (const QString &lobby : m_pins.keys()) {
        if (!PublicKey::from(fromHex(m_pins.value(lobby)))) {
            m_pins.remove(lobby);
            isWhole = false;
        }
    }
    if (isWhole)
        return;

    const Unreadable problem = stored ? damaged(path).value() : stored.error();
    m_warn((m_savesPins ? setAsideIfDamaged(path, problem) : problem.message) + u' '
           + PlayerText::tr("Lobbies that you have used may not be recognised."));
    m_savesPins = m_savesPins && !QFile::exists(path);
    savePins();
}

void LobbyFiles::savePins()
{
    if (!m_savesPins)
        return;
    if (const auto saved = writeStored(m_folder.pathOf("lobbies.json"), "sudoduel-lobbies", "keys", m_pins);
        !saved)
        m_warn(saved.error());
}

void LobbyFiles::readReport(const QString &path)
{
    const auto stored = readStored(path, "sudoduel-report", "report");
    if (const auto report = Report::fromBytes(fromHex(stored.value_or(QJsonValue())))) {
        m_reports[report->pairing.id] = *report;
        return;
    }
    m_warn(setAsideIfDamaged(path, stored ? damaged(path).value() : stored.error()) + u' '
           + PlayerText::tr("The result in it cannot be sent to its lobby."));
}

std::optional<PublicKey> LobbyFiles::pinnedKey(const Address &lobby) const
{
    return PublicKey::from(fromHex(m_pins[lobby.toString().toLower()]));
}

void LobbyFiles::pin(const Address &lobby, const std::optional<PublicKey> &key)
{
    m_pins.insert(lobby.toString().toLower(),
                  key ? QJsonValue(toHex(key->toByteArray())) : QJsonValue(QJsonValue::Undefined));
    savePins();
}

std::vector<Report> LobbyFiles::keptReports() const
{
    std::vector<Report> reports;
    reports.reserve(m_reports.size());
    for (const auto &[match, report] : m_reports)
        reports.push_back(report);
    return reports;
}

void LobbyFiles::keep(const Report &report)
{
    m_reports[report.pairing.id] = report;
    if (m_folder.isBorrowed())
        return;
    if (const auto saved =
            writeStored(pathOf(report.pairing.id), "sudoduel-report", "report", toHex(report.toBytes()));
        !saved)
        m_warn(saved.error() + u' '
               + PlayerText::tr("The result is lost if you quit before the lobby has it."));
}

void LobbyFiles::discard(const MatchId &match)
{
    if (m_reports.erase(match) > 0 && !m_folder.isBorrowed())
        QFile::remove(pathOf(match));
}

QString LobbyFiles::pathOf(const MatchId &match) const
{
    return m_folder.pathOf("reports/" + toHex(match.toByteArray()) + ".json");
}

} // namespace sudoduel
