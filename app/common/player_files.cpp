#include "app/common/player_files.h"

#include "app/files/text/text_file.h"

#include <QJsonDocument>

namespace sudoduel {
namespace {

constexpr int fileVersion = 1;

struct PlayerText
{
    Q_DECLARE_TR_FUNCTIONS(PlayerText)
};

/// Empty unless the file is JSON of this format, in a version that we know.
QJsonObject readStored(const QString &path, const QString &format)
{
    const QJsonObject json =
        QJsonDocument::fromJson(readTextFile(path).value_or(QString()).toUtf8()).object();
    return json["format"] == format && json["version"] == fileVersion ? json : QJsonObject();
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

tl::expected<Identity, QString> loadIdentity(const DataFolder &folder,
                                             const std::function<void(const QString &)> &warn)
{
    const QString path = folder.pathOf("identity.json");
    Identity fresh;
    if (folder.isBorrowed())
        return fresh;
    if (!QFile::exists(path)) {
        if (const auto saved =
                writeStored(path, "sudoduel-identity", "seed", toHex(fresh.seed().toByteArray()));
            !saved)
            warn(saved.error() + u' ' + PlayerText::tr("Your rating will be lost when you quit."));
        return fresh;
    }
    if (const auto seed = IdentitySeed::from(fromHex(readStored(path, "sudoduel-identity").value("seed"))))
        return Identity(*seed);
    return tl::unexpected(
        PlayerText::tr("%1 is damaged, or from a newer SudoDuel. Restore it from a backup, or move it "
                       "away to start again with a new rating.")
            .arg(displayName(path)));
}

LobbyFiles::LobbyFiles(const DataFolder &folder)
    : m_folder(folder)
{
    const QJsonObject stored = readStored(folder.pathOf("lobbies.json"), "sudoduel-lobbies");
    m_pins = stored["keys"].toObject();
    m_savesPins =
        !folder.isBorrowed() && (!stored.isEmpty() || !QFile::exists(folder.pathOf("lobbies.json")));
    if (folder.isBorrowed())
        return;
    for (const QFileInfo &file : QDir(folder.pathOf("reports")).entryInfoList({"*.json"}, QDir::Files)) {
        if (const auto report =
                Report::fromBytes(fromHex(readStored(file.filePath(), "sudoduel-report").value("report"))))
            m_reports[report->pairing.id] = *report;
    }
}

std::optional<PublicKey> LobbyFiles::pinnedKey(const Address &lobby) const
{
    return PublicKey::from(fromHex(m_pins[lobby.toString().toLower()]));
}

void LobbyFiles::pin(const Address &lobby, const std::optional<PublicKey> &key)
{
    m_pins.insert(lobby.toString().toLower(),
                  key ? QJsonValue(toHex(key->toByteArray())) : QJsonValue(QJsonValue::Undefined));
    if (!m_savesPins)
        return;
    if (const auto saved = writeStored(m_folder.pathOf("lobbies.json"), "sudoduel-lobbies", "keys", m_pins);
        !saved)
        qWarning().noquote() << saved.error();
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
        qWarning().noquote() << saved.error();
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
