#pragma once

#include <QWidget>

class QAbstractItemModel;

namespace sudoduel {

/// What has been said, and a field to say more in. Enter in the empty field is left to the screen.
class ChatBox : public QWidget
{
    Q_OBJECT

public:
    ChatBox(QAbstractItemModel &lines, const QString &prompt);

    void setPrompt(const QString &prompt);
    /// Puts back words that could not be sent, unless others have been typed since.
    void offerAgain(const QString &text);

signals:
    void said(const QString &text);
};

} // namespace sudoduel
