#pragma once

#include "app/desktop/match/controllers/match_report.h"
#include "net/client/match_client.h"

namespace sudoduel {

class DataFolder;

/// Stands between a match and its screen: passes actions on, publishes the view whenever anything
/// in it or any countdown on it changes, and saves the replay and any record at the end.
class GameController : public QObject
{
    Q_OBJECT

public:
    /// With a `companion` at the same computer, the view shows each their own board. If they take turns, it
    /// is the view of whoever is to act, and act() acts for them.
    GameController(MatchClient &client, const DataFolder &folder, MatchClient *companion = nullptr);

public slots:
    void act(const sudoduel::Action &action);
    void actAsCompanion(const sudoduel::Action &action);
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
    void publish(const MatchClient &source, Events events);
    MatchClient &activeClient() const;
    SeatView view() const;
    void finish();
    void keepRecord(MatchReport &report, QStringList &troubles) const;

    MatchClient &m_client;
    MatchClient *m_companion;
    const DataFolder &m_folder;
    std::unique_ptr<Timer> m_timer;
};

} // namespace sudoduel
