#pragma once

#include "app/desktop/controllers/match_report.h"
#include "net/peer/match_client.h"

namespace sudoduel {

class DataFolder;

/// Stands between a match and its screen: passes actions on, publishes the view whenever anything
/// in it or any countdown on it changes, and saves the replay at the end.
class GameController : public QObject
{
    Q_OBJECT

public:
    GameController(MatchClient &client, const DataFolder &folder);

public slots:
    void act(const sudoduel::Action &action);
    /// Publishes the view and the link's health now. There must be a match.
    void refresh();

signals:
    void started();
    void viewChanged(const sudoduel::SeatView &view);
    /// Follows the viewChanged() that the events led to.
    void happened(const sudoduel::Events &events);
    void healthChanged(const sudoduel::LinkHealth &health);
    void finished(const sudoduel::MatchReport &report);

private:
    void finish();

    MatchClient &m_client;
    const DataFolder &m_folder;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
