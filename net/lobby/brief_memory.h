#pragma once

#include "net/lobby/lobby_memory.h"

#include <map>

namespace sudoduel {

/// For a client with no folder of its own: it remembers for as long as it lives, and pins no key.
class BriefMemory final : public LobbyMemory
{
public:
    std::optional<PublicKey> pinnedKey(const Address &) const override { return std::nullopt; }
    void pin(const Address &, const std::optional<PublicKey> &) override {}

    std::vector<Report> keptReports() const override
    {
        std::vector<Report> reports;
        reports.reserve(m_reports.size());
        for (const auto &[match, report] : m_reports)
            reports.push_back(report);
        return reports;
    }
    void keep(const Report &report) override { m_reports[report.pairing.id] = report; }
    void discard(const MatchId &match) override { m_reports.erase(match); }

private:
    std::map<MatchId, Report> m_reports;
};

} // namespace sudoduel
