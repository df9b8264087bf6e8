#pragma once

#include "app/files/data_folder.h"
#include "net/lobby/lobby_memory.h"

#include <QJsonObject>

#include <map>

namespace sudoduel {

/// The identity in identity.json, which is made at first use; a temporary one in a borrowed folder.
/// A file that cannot be read is never replaced: the error says what to do. If it cannot be
/// written, `warn` is told, and the identity is temporary too.
tl::expected<Identity, QString> loadIdentity(const DataFolder &folder,
                                             const std::function<void(const QString &)> &warn);

/// Pinned keys in lobbies.json, and undelivered reports in reports/. In a borrowed folder, or one
/// that cannot be written, changes last as long as this object.
class LobbyFiles final : public LobbyMemory
{
public:
    explicit LobbyFiles(const DataFolder &folder);

    std::optional<PublicKey> pinnedKey(const Address &lobby) const override;
    void pin(const Address &lobby, const std::optional<PublicKey> &key) override;
    std::vector<Report> keptReports() const override;
    void keep(const Report &report) override;
    void discard(const MatchId &match) override;

private:
    QString pathOf(const MatchId &match) const;

    const DataFolder &m_folder;
    QJsonObject m_pins;
    /// False if the file is there but is not ours to rewrite.
    bool m_savesPins;
    std::map<MatchId, Report> m_reports;
};

} // namespace sudoduel
