#pragma once

#include "app/desktop/kit/screens/popup.h"
#include "net/wire/friend_messages.h"

#include <QStandardItemModel>

namespace sudoduel {

class ChatBox;
class Messenger;
class Text;

/// The private messages with one person, and a field for the next. What it shows counts as read.
class ConversationCard : public Popup
{
    Q_OBJECT

public:
    ConversationCard(QWidget &under, Messenger &messenger, const FriendCard &other);

    /// Whether the lobby shows them as there.
    void setOnline(bool online);

private:
    void refresh();
    void showRefusal(const QString &text, const QString &reason);
    void setLine(int row, const QString &text, const QColor &colour);

    Messenger &m_messenger;
    FriendCard m_other;
    bool m_isOnline = false;
    QString m_refusal;
    QStandardItemModel m_lines;
    ChatBox *m_chat;
    Text *m_note;
};

} // namespace sudoduel
