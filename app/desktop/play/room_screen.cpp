#include "app/desktop/play/room_screen.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/screens/choice_card.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/panels/chat_box.h"
#include "app/desktop/match/panels/seat_grid.h"
#include "app/desktop/play/firewall/firewall_hint.h"
#include "app/desktop/play/room_people.h"
#include "app/desktop/play/setup/room_terms.h"
#include "app/desktop/play/setup/room_wording.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace sudoduel {
namespace {

bool isEnter(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

/// Leaves Enter to the screen, so that pressing it twice does not take the mark back.
class ReadyButton final : public Button
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        isEnter(*event) ? event->ignore() : Button::keyPressEvent(event);
    }
};

} // namespace

RoomScreen::RoomScreen(const Options &options, QAbstractItemModel &chat)
    : m_inCharge(options.inCharge)
    , m_seats(new SeatGrid(teamCount))
    , m_outlook((new Text({}, 1.05, theme().cursor))->centred())
    , m_firewall(new FirewallHint(*this))
    , m_terms(new RoomTerms(RoomTerms::Venue::Room, RoomTerms::Columns::Two))
    , m_ready(new ReadyButton)
    , m_abilities((new Button(tr("Choose abilities")))->onClick(this, &RoomScreen::abilitiesRequested))
    , m_side((new Button(tr("Switch side")))->onClick(this, [this] { emit sideChosen(1 - self().team); }))
    , m_balance((new Button(tr("Balance")))->onClick(this, &RoomScreen::balanceRequested))
    , m_bot((new Button(tr("Add a bot")))->onClick(this, &RoomScreen::botRequested))
    , m_kick((new Button(tr("Remove guest")))->onClick(this, &RoomScreen::chooseWhomToRemove))
    , m_players((new Button(tr("Befriend or mute")))->onClick(this, &RoomScreen::playersRequested))
{
    m_ready->setText(tr("I'm ready"));
    m_ready->setDetail(tr("Press Enter"));
    m_ready->accented(theme().tiers[0])->onClick(this, [this] { emit readyChanged(!m_isReady); });
    m_balance->setAccessibleDescription(tr("Makes the teams as even as their ratings allow"));
    m_seats->setFaces({{.colour = theme().dimChalk, .status = tr("Connecting…")}});
    m_terms->setEnabled(m_inCharge);
    connect(m_terms, &RoomTerms::changed, this, &RoomScreen::settingsChanged);

    auto *chatBox = new ChatBox(chat, tr("Say something"));
    connect(chatBox, &ChatBox::said, this, &RoomScreen::said);
    auto *title = static_cast<QBoxLayout *>(titleRow(tr("Room"), tr("Leave")));
    title->insertWidget(1, m_players);
    // Where there is room to spare, so that nothing moves when it appears.
    title->insertWidget(1, m_firewall, 3);
    setContent(column({
                   title,
                   invitationRow(options),
                   m_seats,
                   m_outlook,
                   row({{m_abilities, 1}, {m_side, 1}, {m_balance, 1}, {m_bot, 1}, {m_kick, 1}}),
                   {row({{fitted(m_terms), 7},
                         gap(0.2),
                         {column({{m_terms->errorText(), 1}, {fitted(chatBox), 1}}), 3}}),
                    1},
                   m_ready,
               }),
               54, m_ready);
    for (Button *button : {m_side, m_balance, m_bot, m_kick, m_players})
        button->hide();
}

QLayout *RoomScreen::invitationRow(const Options &options)
{
    if (options.invitation.isEmpty())
        return row({});
    auto *copy = new Button(tr("Copy"));
    copy->onClick(this, [copy, text = options.textToCopy] {
        QGuiApplication::clipboard()->setText(text);
        copy->setText(tr("Copied"));
    });
    copy->setAccessibleDescription(options.invitation);
    Text *invitation = Text::paragraph(options.invitation, theme().cursor);
    invitation->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return row({{invitation, 1}, copy});
}

void RoomScreen::setRoom(const Room &room, MemberId self)
{
    const QString news = newsIn(room, self);
    m_room = room;
    m_self = self;
    m_isReady = this->self().ready;
    std::vector<Mode> modes;
    for (const ModeRule &rule : modeRules) {
        if (rule.mode == room.settings.mode
            || (rule.mostSeats >= std::max<std::ptrdiff_t>(2, std::ssize(room.members))
                && !room.whoLacks(needsOf(rule.mode))))
            modes.push_back(rule.mode);
    }
    m_terms->setSettings(room.settings);
    m_terms->setModes(modes);
    m_terms->setClassicOnly(room.whoLacks({Feature::StandardRules}) != nullptr);
    showOutlook();
    showSeats();
    showButtons();
    // Last, or a move of the focus would cut it short.
    announce(*this, news);
}

QString RoomScreen::newsIn(const Room &room, MemberId self) const
{
    if (m_room.members.empty())
        return {};
    QStringList news;
    for (const Member &member : room.members) {
        const std::optional<SeatIndex> seat = m_room.seatOf(member.id);
        if (!seat)
            news << tr("%1 has joined.").arg(RoomWording::nameOf(member, room));
        else if (member.ready && !m_room.members[*seat].ready && member.id != self && !member.profile.bot)
            news << tr("%1 is ready.").arg(RoomWording::nameOf(member, room));
    }
    return news.join(u' ');
}

void RoomScreen::showOutlook()
{
    const QString outlook = RoomWording(m_room, m_self).outlook();
    if (outlook != m_outlook->text() && !outlook.isEmpty())
        announce(*this, outlook);
    m_outlook->setText(outlook);
}

void RoomScreen::showSeats()
{
    const ModeRule &rule = m_room.rule();
    const int seats = seatsShown();
    // The grid has room for four lines.
    const int columns = std::max(teamCount, (seats + 3) / 4);
    const bool showsAbilities = m_room.settings.abilities && rule.hasAbilities && columns == teamCount;
    std::vector<SeatCard::Face> faces;
    const auto add = [&](SeatCard::Face face, TeamIndex team) {
        const auto seat = static_cast<SeatIndex>(faces.size());
        const TeamIndex side =
            team == self().team && (!rule.hasPlaces || seat == m_room.seatOf(m_self)) ? 0 : 1;
        face.colour = theme().ofSeat(rule.mode, seat, side, *m_room.seatOf(m_self));
        // Where sides can be switched, the columns stay put so that the move can be seen.
        const int column = rule.isTeamContest() ? team : side;
        face.column = rule.sides() > 1 ? column : seat % columns;
        faces.push_back(face);
    };
    const QString notReady = columns == teamCount ? tr("Not ready yet") : QString();
    for (const Member &member : m_room.members) {
        const QString name = RoomWording::nameOf(member, m_room);
        // The names of the room's own bots say what they are.
        const QString shown =
            member.profile.bot && member.route != Route::Local ? tr("%1 (bot)").arg(name) : name;
        add({.name = member.id == m_self ? tr("%1 (you)").arg(name) : shown,
             .status = member.ready ? tr("Ready") : notReady,
             .ticked = member.ready,
             .loadout = showsAbilities ? member.profile.loadout : Loadout()},
            member.team);
    }
    for (TeamIndex team = 0; team < rule.sides(); ++team) {
        for (auto taken = std::ranges::count(m_room.members, team, &Member::team);
             taken < seats / rule.sides(); ++taken)
            add({.status = freeSeatStatus(taken)}, team);
    }
    m_seats->setColumns(columns);
    m_seats->setFaces(faces);
}

QString RoomScreen::freeSeatStatus(std::ptrdiff_t takenBefore) const
{
    const ModeRule &rule = m_room.rule();
    if (rule.sides() > 1 || takenBefore < rule.fewestSeats)
        return tr("Waiting for a player to join…");
    return seatsShown() < rule.mostSeats ? tr("Room for up to %1").arg(rule.mostSeats)
                                         : tr("Room for one more");
}

int RoomScreen::seatsShown() const
{
    const ModeRule &rule = m_room.rule();
    const int taken = static_cast<int>(m_room.members.size());
    return rule.hasPlaces ? std::clamp(taken + 1, rule.fewestSeats + 1, rule.mostSeats) : rule.mostSeats;
}

void RoomScreen::showButtons()
{
    const bool hasSides = m_room.rule().isTeamContest();
    const QWidget *focus = focusWidget();
    m_abilities->setVisible(m_room.rule().hasAbilities);
    m_side->setVisible(hasSides);
    m_balance->setVisible(m_inCharge && hasSides);
    m_balance->setEnabled(m_room.isFull());
    m_bot->setVisible(m_inCharge);
    m_bot->setEnabled(!m_room.isFull());
    // Always there, so that it does not slide under a pointer that is on its way to "Add a bot".
    m_kick->setVisible(m_inCharge);
    m_kick->setEnabled(m_room.members.size() > 1);
    m_players->setVisible(!RoomPeople::othersIn(m_room, m_self).empty());
    // Or one press too many on "Add a bot" would remove someone.
    if (focus && (focus->isHidden() || !focus->isEnabled()))
        m_ready->setFocus();

    const QString waiting =
        m_room.capacity() > 2 ? tr("Waiting for the others") : tr("Waiting for the other player");
    const bool isUneven = m_room.isFull() && !m_room.canStart();
    m_ready->setText(m_isReady ? (isUneven ? tr("Someone must switch side") : waiting) : tr("I'm ready"));
    m_ready->setDetail(m_isReady ? tr("Click or press Space to take it back") : tr("Press Enter"));
}

void RoomScreen::chooseWhomToRemove()
{
    std::vector<MemberId> guests;
    QStringList names;
    for (const Member &member : m_room.members) {
        if (member.id != m_self) {
            guests.push_back(member.id);
            names.append(RoomWording::nameOf(member, m_room));
        }
    }
    // A bot is soon added again, but a person would have to find the way back.
    if (guests.size() == 1 && m_room.members[*m_room.seatOf(guests.front())].route == Route::Local)
        return emit kickRequested(guests.front());
    connect(new ChoiceCard(*this, tr("Remove whom?"), names), &ChoiceCard::chosen, this,
            [this, guests](int index) { emit kickRequested(guests[index]); });
}

void RoomScreen::keyPressEvent(QKeyEvent *event)
{
    if (!isEnter(*event))
        Screen::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit readyChanged(true);
}

} // namespace sudoduel
