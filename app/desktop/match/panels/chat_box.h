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

signals:
    void said(const QString &text);
};

} // namespace sudoduel
