#include "app/desktop/screens/room_screen.h"

#include "app/desktop/access/announcement.h"
#include "app/desktop/match/room_terms.h"
#include "app/desktop/match/seat_card.h"
#include "app/desktop/widgets/button.h"
#include "app/desktop/widgets/layouts.h"
#include "app/desktop/widgets/list_view.h"
#include "app/desktop/widgets/text.h"
#include "net/wire/limits.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>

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

/// Enter sends what has been typed; with nothing typed, it is left to the screen.
class ChatInput final : public QLineEdit
{
protected:
    void keyPressEvent(QKeyEvent *event) override
    {
        const bool sends = isEnter(*event) && !text().isEmpty();
        QLineEdit::keyPressEvent(event);
        if (sends)
            event->accept();
    }
};

} // namespace

RoomScreen::RoomScreen(const Options &options, QAbstractItemModel &chat)
    : m_inCharge(options.inCharge)
    , m_cards{new SeatCard({0, {}, tr("Connecting…")}), new SeatCard({1, {}, tr("Connecting…")})}
    , m_terms(new RoomTerms)
    , m_ready(new ReadyButton)
    , m_kick(new Button(tr("Remove guest")))
{
    m_ready->setText(tr("I'm ready"));
    m_ready->setDetail(tr("Press Enter"));
    m_ready->accented(theme().tiers[0])->onClick(this, [this] { emit readyChanged(!m_isReady); });
    m_kick->onClick(this, [this] { emit kickRequested(m_guest); });
    m_terms->setEnabled(m_inCharge);
    connect(m_terms, &RoomTerms::changed, this, &RoomScreen::settingsChanged);

    Button *abilities = (new Button(tr("Choose abilities")))->onClick(this, &RoomScreen::abilitiesRequested);
    setContent(
        column({
            titleRow(tr("Room"), tr("Leave")),
            invitationRow(options),
            row({{m_cards[0], 1}, {m_cards[1], 1}}),
            {row({{column({Text::caption(m_inCharge ? tr("Match") : tr("Match, as the host has set it")),
                           {fitted(m_terms), 1},
                           row({{abilities, 1}, {m_kick, 1}})}),
                   1},
                  {chatColumn(chat), 1}}),
             1},
            m_ready,
        }),
        52, m_ready);
    m_kick->hide();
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
    Text *invitation = Text::paragraph(options.invitation, theme().cursor);
    invitation->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return row({{invitation, 1}, copy});
}

QLayout *RoomScreen::chatColumn(QAbstractItemModel &chat)
{
    auto *log = new ListView(tr("Nothing has been said yet."));
    log->setAccessibleName(tr("Chat"));
    log->setModel(&chat);
    connect(&chat, &QAbstractItemModel::dataChanged, log,
            [log](const QModelIndex &line) { announce(*log, line.data().toString()); });
    log->setWordWrap(true);
    log->setSelectionMode(ListView::NoSelection);
    log->setFocusPolicy(Qt::NoFocus);
    log->scrollToBottom();
    connect(&chat, &QAbstractItemModel::rowsInserted, log, &ListView::scrollToBottom, Qt::QueuedConnection);

    auto *input = new ChatInput;
    input->setPlaceholderText(tr("Say something"));
    input->setAccessibleName(tr("Chat"));
    input->setMaxLength(limits::chatLength);
    connect(input, &QLineEdit::returnPressed, this, [this, input] {
        emit said(input->text());
        input->clear();
    });
    return column({Text::caption(tr("Chat")), {log, 1}, input});
}

void RoomScreen::setRoom(const Room &room, MemberId self)
{
    for (TeamIndex team = 0; team < teamCount; ++team)
        m_cards[team]->setFace({team, {}, tr("Waiting for a player to join…")});
    for (const Member &member : room.members) {
        const QString &name = member.profile.name;
        const QString shown = member.profile.bot ? tr("%1 (bot)").arg(name) : name;
        m_cards[member.team]->setFace({member.team, member.id == self ? tr("%1 (you)").arg(name) : shown,
                                       member.ready ? tr("Ready") : tr("Not ready yet"), member.ready,
                                       room.settings.abilities ? member.profile.loadout : Loadout()});
        if (member.id == self)
            m_isReady = member.ready;
        else
            m_guest = member.id;
    }
    m_terms->setSettings(room.settings);
    m_kick->setVisible(m_inCharge && room.members.size() > 1);
    m_ready->setText(m_isReady ? tr("Waiting for the other player") : tr("I'm ready"));
    m_ready->setDetail(m_isReady ? tr("Click or press Space to take it back") : tr("Press Enter"));
}

void RoomScreen::keyPressEvent(QKeyEvent *event)
{
    if (!isEnter(*event))
        Screen::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        emit readyChanged(true);
}

} // namespace sudoduel
