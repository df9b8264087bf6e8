#pragma once

#include "app/common/command_line.h"
#include "app/files/data_folder.h"
#include "net/lobby/lobby_memory.h"

#include <QJsonObject>

#include <map>

namespace sudoduel {

/// Takes a sentence for the user about something that was not read or will not be kept.
using WarningHandler = std::function<void(const QString &)>;

/// The identity in identity.json, if that is sound and the folder is not borrowed. It writes nothing.
std::optional<Identity> readIdentity(const DataFolder &folder);

/// The identity in identity.json, which `fresh` becomes at first use. A file that cannot be read is never
/// replaced: the error says what to do. In a borrowed folder, or if the file cannot be written, the identity
/// is temporary, and `warn` is told.
tl::expected<Identity, QString> loadIdentity(const DataFolder &folder, const WarningHandler &warn,
                                             const Identity &fresh = {});

/// Pinned keys in lobbies.json, and undelivered reports in reports/. In a borrowed folder, or one
/// that cannot be written, changes last as long as this object. A damaged file is set aside, with
/// ".damaged" after its name; one from a newer version is left alone.
class LobbyFiles final : public LobbyMemory
{
public:
    /// `warn` is told of each file that cannot be read or written, also from inside this call.
    explicit LobbyFiles(const DataFolder &folder, WarningHandler warn = printNote);

    std::optional<PublicKey> pinnedKey(const Address &lobby) const override;
    void pin(const Address &lobby, const std::optional<PublicKey> &key) override;
    std::vector<Report> keptReports() const override;
    void keep(const Report &report) override;
    void discard(const MatchId &match) override;

private:
    void readPins();
    void savePins();
    void readReport(const QString &path);
    QString pathOf(const MatchId &match) const;

    const DataFolder &m_folder;
    WarningHandler m_warn;
    QJsonObject m_pins;
    /// False if the file is there but is not ours to rewrite.
    bool m_savesPins;
    std::map<MatchId, Report> m_reports;
};

} // namespace sudoduel
