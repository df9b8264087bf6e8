#pragma once

#include <QLoggingCategory>

namespace sudoduel {

/// One line for each event, at the info level; off unless a program turns it on.
inline const QLoggingCategory &lobbyLog()
{
    static const QLoggingCategory category("sudoduel.lobby", QtWarningMsg);
    return category;
}

} // namespace sudoduel
