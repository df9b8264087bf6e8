#pragma once

#include "net/wire/friend_messages.h"

#include <QPointer>

namespace sudoduel {

class FeedbackScreen;
class LobbyClient;
class LobbyController;
struct Context;

/// Fills a FeedbackScreen's preview, and sends just that: to the lobby if there is one that takes it, and
/// otherwise to a file in feedback/. The screen owns it.
class FeedbackSender : public QObject
{
    Q_OBJECT

public:
    FeedbackSender(Context &context, LobbyController &lobby, FeedbackScreen &screen);

private:
    /// Null if it would become a file.
    LobbyClient *destination() const;
    to_lobby::PostFeedback draft() const;
    QString draftText() const;
    void refresh();
    void submit();
    void saveAsFile();
    void settle(Posting outcome);
    void giveUp(const QString &reason);

    Context &m_context;
    LobbyController &m_lobby;
    FeedbackScreen &m_screen;
    /// There while the lobby's answer is awaited.
    QPointer<QObject> m_awaited;
    bool m_wasRefused = false;
};

} // namespace sudoduel
