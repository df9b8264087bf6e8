#pragma once

#include "app/desktop/play/lobby/lobby_status.h"

#include <QWidget>

namespace sudoduel {

class Button;
class Table;
class Text;

/// The lobby's half of the Connect screen: quick play, rooms and rankings.
class LobbyPanel : public QWidget
{
    Q_OBJECT

public:
    LobbyPanel();

    void setStatus(const LobbyStatus &status);
    /// What quick play would look for.
    void setMode(Mode mode);

signals:
    void quickPlayRequested();
    void cancelRequested();
    void botRequested();
    void roomChosen(const QString &code);
    void openRoomRequested(bool isPrivate);
    void leaderboardRequested();
    void runRequested();
    void leaveRequested();
    void trustRequested();

private:
    QString headline() const;
    void updateQuickPlay();

    LobbyStatus m_status;
    Mode m_mode = Mode::Duel;
    Text *m_headline;
    Button *m_quickPlay;
    Button *m_bot;
    Table *m_rooms;
    Button *m_public;
    Button *m_private;
    Button *m_leaderboard;
    Button *m_trust;
    Button *m_runOrLeave;
};

} // namespace sudoduel
