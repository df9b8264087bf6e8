#pragma once

#include "app/desktop/kit/screens/screen.h"
#include "net/wire/room.h"

class QAbstractItemModel;

namespace sudoduel {

class FirewallHint;
class RoomTerms;
class SeatGrid;
class Text;

/// Where players meet before a match: seats, terms, chat and ready marks.
class RoomScreen : public Screen
{
    Q_OBJECT

public:
    struct Options
    {
        /// May change the terms and remove players.
        bool inCharge = false;
        /// How others get in, to show and to copy; may be empty.
        QString invitation;
        QString textToCopy;
        /// Guests must reach this computer, since no lobby would relay for them.
        bool takesDirectGuests = false;
    };

    RoomScreen(const Options &options, QAbstractItemModel &chat);

    /// Until this is called, the screen says that it is connecting.
    void setRoom(const Room &room, MemberId self);
    FirewallHint &firewallHint() const { return *m_firewall; }

signals:
    void readyChanged(bool ready);
    void settingsChanged(const sudoduel::RoomSettings &settings);
    void said(const QString &text);
    void kickRequested(sudoduel::MemberId member);
    void abilitiesRequested();
    void sideChosen(sudoduel::TeamIndex team);
    void balanceRequested();
    void botRequested();
    /// To befriend or mute someone.
    void playersRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *invitationRow(const Options &options);
    const Member &self() const { return m_room.members[*m_room.seatOf(m_self)]; }
    /// Who is new in `room`, or newly ready.
    QString newsIn(const Room &room, MemberId self) const;
    void showOutlook();
    void showSeats();
    QString freeSeatStatus(std::ptrdiff_t takenBefore) const;
    /// Taken or free. A race shows one more than it has or needs.
    int seatsShown() const;
    void showButtons();
    void chooseWhomToRemove();

    bool m_inCharge;
    bool m_isReady = false;
    Room m_room;
    MemberId m_self{};
    SeatGrid *m_seats;
    Text *m_outlook;
    FirewallHint *m_firewall;
    RoomTerms *m_terms;
    Button *m_ready;
    Button *m_abilities;
    Button *m_side;
    Button *m_balance;
    Button *m_bot;
    Button *m_kick;
    Button *m_players;
};

} // namespace sudoduel
