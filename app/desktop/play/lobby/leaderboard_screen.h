#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "net/wire/lobby_messages.h"

namespace sudoduel {

class Table;
class Text;

/// A lobby's ranking, and the matches of whichever player is chosen.
class LeaderboardScreen : public Screen
{
    Q_OBJECT

public:
    explicit LeaderboardScreen(const Standing &self);

    void addPage(const to_player::Leaderboard &page);
    /// Ignored unless it is the chosen player's.
    void setHistory(const to_player::History &history);

signals:
    void historyRequested(const sudoduel::PublicKey &player);

private:
    void choose(const Standing &player, const QString &name);

    PublicKey m_self;
    PublicKey m_chosen;
    std::vector<Standing> m_standings;
    /// Of m_standings, as shown.
    QStringList m_names;
    Table *m_ranking;
    Text *m_historyTitle;
    Table *m_history;
};

} // namespace sudoduel
