#include "app/desktop/play/lobby/lobby_panel.h"

#include "app/desktop/kit/look/wording.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/table.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/modes/mode_wording.h"
#include "app/desktop/play/lobby/namesakes.h"

namespace sudoduel {

LobbyPanel::LobbyPanel()
    : m_headline(Text::caption())
    , m_quickPlay(new Button)
    , m_bot(new Button(tr("Play a bot while you wait")))
    , m_rooms(new Table(tr("Public rooms"), {5, 4}))
    , m_public(new Button(tr("Open a public room")))
    , m_private(new Button(tr("Open a private room")))
    , m_leaderboard(new Button(tr("Leaderboard")))
    , m_trust(new Button(tr("Forget the old lobby")))
    , m_runOrLeave(new Button)
{
    m_quickPlay->accented(theme().tiers[0])->onClick(this, [this] {
        if (m_status.waited || m_status.joining)
            return emit cancelRequested();
        // A race has no queue.
        ruleOf(m_mode).hasPlaces ? emit openRoomRequested(false) : emit quickPlayRequested();
    });
    m_bot->onClick(this, &LobbyPanel::botRequested);
    connect(m_rooms, &Table::chosen, this, [this](int row) { emit roomChosen(m_status.rooms[row].code); });
    m_public->onClick(this, [this] { emit openRoomRequested(false); });
    m_private->onClick(this, [this] { emit openRoomRequested(true); });
    m_leaderboard->onClick(this, &LobbyPanel::leaderboardRequested);
    m_trust->accented(theme().error)->onClick(this, &LobbyPanel::trustRequested);
    m_runOrLeave->onClick(this, [this] {
        m_status.state == LobbyStatus::State::None ? emit runRequested() : emit leaveRequested();
    });
    setLayout(column({m_headline,
                      m_quickPlay,
                      m_bot,
                      {m_rooms, 1},
                      row({{m_public, 1}, {m_private, 1}}),
                      row({{m_leaderboard, 1}, {m_trust, 1}, {m_runOrLeave, 1}})}));
    setFocusProxy(m_quickPlay);
    setStatus({});
}

void LobbyPanel::setStatus(const LobbyStatus &status)
{
    m_status = status;
    const bool signedIn = status.state == LobbyStatus::State::SignedIn;
    m_headline->setText(headline());
    updateQuickPlay();

    QList<ListedName> hosts;
    for (const ListedRoom &room : status.rooms)
        hosts.append({room.host, room.code});
    const QStringList names = tellApart(hosts);
    QList<QStringList> rows;
    for (const ListedRoom &room : status.rooms)
        rows.append({names[rows.size()], ModeWording::seats(room.mode, room.players, room.capacity,
                                                            room.locked, room.watchable)});
    m_rooms->setRows(rows, signedIn ? tr("No public room is open.")
                                    : tr("A lobby adds rated quick play, rooms and a leaderboard. Join one "
                                         "nearby, or run one here."));
    for (Button *button : {m_public, m_private, m_leaderboard})
        button->setEnabled(signedIn);
    m_leaderboard->setVisible(!status.keyChanged);
    m_trust->setVisible(status.keyChanged);
    const QString leave = status.ownLobbyAddress.isEmpty() ? tr("Leave the lobby") : tr("Stop your lobby");
    m_runOrLeave->setText(status.state == LobbyStatus::State::None ? tr("Run a lobby here") : leave);
}

void LobbyPanel::setMode(Mode mode)
{
    m_mode = mode;
    updateQuickPlay();
}

QString LobbyPanel::headline() const
{
    switch (m_status.state) {
    case LobbyStatus::State::None:
        return tr("Through a lobby");
    case LobbyStatus::State::Connecting:
        return tr("Signing in to %1…").arg(m_status.name);
    case LobbyStatus::State::Reconnecting:
        return tr("The link to %1 was lost. Trying again…").arg(m_status.name);
    case LobbyStatus::State::SignedIn:
        break;
    }
    const QString lobby = m_status.ownLobbyAddress.isEmpty()
                              ? tr("Lobby: %1").arg(m_status.name)
                              : tr("Your lobby, at %1").arg(m_status.ownLobbyAddress);
    return tr("%1 · Your rating: %2")
        .arg(lobby, Wording::rating(m_status.standing.rating, m_status.standing.provisional));
}

void LobbyPanel::updateQuickPlay()
{
    m_bot->setVisible(m_status.waited.has_value());
    if (m_status.waited) {
        m_quickPlay->setText(tr("Looking for an opponent… %1").arg(Wording::clock(*m_status.waited)));
        m_quickPlay->setDetail(
            tr("In the queue: %1 · Press again to stop").arg(std::max(1, m_status.queueSize)));
    } else if (m_status.joining) {
        m_quickPlay->setText(tr("Joining the room…"));
        m_quickPlay->setDetail(tr("Press to stop"));
    } else if (ruleOf(m_mode).hasPlaces) {
        m_quickPlay->setText(tr("Start a race"));
        m_quickPlay->setDetail(tr("Opens a public room; not rated"));
    } else {
        m_quickPlay->setText(tr("Quick play"));
        const QString other = ruleOf(m_mode).isContest() ? tr("A rated match in balanced teams")
                                                         : tr("With someone near your strength; not rated");
        m_quickPlay->setDetail(m_mode == Mode::Duel ? tr("A rated duel against someone near your strength")
                                                    : other);
    }
}

} // namespace sudoduel
