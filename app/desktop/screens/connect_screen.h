#pragma once

#include "app/desktop/screens/screen.h"

class QLineEdit;

namespace sudoduel {

class Text;

/// Every way to reach another player.
class ConnectScreen : public Screen
{
    Q_OBJECT

public:
    struct Fields
    {
        QString name;
        QString password;
        QString address;
    };

    explicit ConnectScreen(const Fields &fields);

    void setError(const QString &error);

signals:
    /// Never with an empty name.
    void nameChanged(const QString &name);
    void passwordChanged(const QString &password);
    void hostRequested();
    void joinRequested(const QString &address);

private:
    Text *m_error;
};

} // namespace sudoduel
