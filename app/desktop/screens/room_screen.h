#pragma once

#include "app/desktop/screens/screen.h"
#include "net/wire/room.h"

class QAbstractItemModel;
class QLineEdit;

namespace sudoduel {

class RoomTerms;
class SeatCard;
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
    };

    RoomScreen(const Options &options, QAbstractItemModel &chat);

    /// Until this is called, the screen says that it is connecting.
    void setRoom(const Room &room, MemberId self);

signals:
    void readyChanged(bool ready);
    void settingsChanged(const sudoduel::RoomSettings &settings);
    void said(const QString &text);
    void kickRequested(sudoduel::MemberId member);
    void abilitiesRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *invitationRow(const Options &options);
    QLayout *chatColumn(QAbstractItemModel &chat);

    bool m_inCharge;
    bool m_isReady = false;
    MemberId m_guest{};
    std::array<SeatCard *, teamCount> m_cards{};
    RoomTerms *m_terms;
    Button *m_ready;
    Button *m_kick;
};

} // namespace sudoduel
