#include "app/desktop/play/friends/conversation_card.h"

#include "app/desktop/kit/access/announcement.h"
#include "app/desktop/kit/look/badge.h"
#include "app/desktop/kit/widgets/button.h"
#include "app/desktop/kit/widgets/layouts.h"
#include "app/desktop/kit/widgets/picture.h"
#include "app/desktop/kit/widgets/text.h"
#include "app/desktop/match/panels/chat_box.h"
#include "app/desktop/play/friends/messenger.h"
#include "net/wire/friend_limits.h"

#include <QDateTime>

namespace sudoduel {
namespace {

/// A longer pause in a conversation is marked with the time.
constexpr qint64 secondsOfPause = 30min / 1s;

} // namespace

ConversationCard::ConversationCard(QWidget &under, Messenger &messenger, const FriendCard &other)
    : Popup(under, {46, 39})
    , m_messenger(messenger)
    , m_other(other)
    , m_chat(new ChatBox(m_lines, tr("Write a message, and press Enter")))
    , m_note(Text::paragraph({}, theme().dimChalk))
{
    const Badge badge{other.key, other.presence.badgeVariant};
    auto *picture = new Picture({3.4, 3.4}, [badge](QPainter &painter, const QRectF &area, double) {
        paintBadge(painter, squareAt(area.center(), 0.9 * std::min(area.width(), area.height())), badge);
    });
    Button *close = (new Button(tr("Close")))->onClick(this, &Screen::backRequested);
    connect(m_chat, &ChatBox::said, this, [this](const QString &text) {
        m_refusal.clear();
        m_messenger.send(m_other, text);
    });
    connect(&messenger, &Messenger::changed, this, &ConversationCard::refresh);
    // Queued, because the field is cleared after a refusal that comes at once.
    connect(
        &messenger, &Messenger::notSent, this,
        [this](const PublicKey &recipient, const QString &text, const QString &reason) {
            if (recipient == m_other.key)
                showRefusal(text, reason);
        },
        Qt::QueuedConnection);
    setAccessibleName(tr("Messages with %1").arg(other.presence.name));
    setContent(column({row({picture, {new Text(other.presence.name, 1.7), 1}, close}), {m_chat, 1}, m_note}),
               42, m_chat);
    cover();
    refresh();
}

void ConversationCard::setOnline(bool online)
{
    if (std::exchange(m_isOnline, online) != online)
        refresh();
}

void ConversationCard::refresh()
{
    // It may have been dismissed, and be yet to be deleted.
    if (!isVisible())
        return;
    int row = 0;
    const QString own = tr("You: %1");
    if (const MessageLog::Conversation *conversation = m_messenger.log().with(m_other.key)) {
        qint64 before = 0;
        for (const MessageLog::Line &line : conversation->lines) {
            if (line.when - std::exchange(before, line.when) > secondsOfPause)
                setLine(row++,
                        QLocale().toString(QDateTime::fromSecsSinceEpoch(line.when), QLocale::ShortFormat),
                        theme().dimChalk);
            setLine(row++,
                    line.isOwn ? own.arg(line.text) : tr("%1: %2").arg(m_other.presence.name, line.text),
                    line.isOwn ? theme().chalk : theme().sides[1]);
        }
    }
    for (const QString &text : m_messenger.unansweredFor(m_other.key))
        setLine(row++, tr("Sending: %1").arg(text), theme().dimChalk);
    m_lines.setRowCount(row);

    const QString problem = m_refusal.isEmpty() ? m_messenger.obstacle() : m_refusal;
    const QString waiting = tr("%1 is not here now. The lobby keeps your message for %2 days.")
                                .arg(m_other.presence.name, QString::number(limits::messageLifetime / 24h));
    const QString usual = m_isOnline ? tr("Whoever runs the lobby could read these messages.") : waiting;
    m_note->setText(problem.isEmpty() ? usual : problem);
    m_note->setColour(problem.isEmpty() ? theme().dimChalk : theme().cursor);
    m_messenger.log().markRead(m_other.key);
}

void ConversationCard::showRefusal(const QString &text, const QString &reason)
{
    m_refusal = reason;
    m_chat->offerAgain(text);
    refresh();
    announce(*this, reason);
}

void ConversationCard::setLine(int row, const QString &text, const QColor &colour)
{
    if (row == m_lines.rowCount())
        m_lines.appendRow(new QStandardItem);
    // Each change of a line is read out, so both are set at once, and only if they differ.
    if (const QModelIndex line = m_lines.index(row, 0); line.data() != text)
        m_lines.setItemData(line, {{Qt::DisplayRole, text}, {Qt::ForegroundRole, colour}});
}

} // namespace sudoduel
