#pragma once

#include <QGuiApplication>

namespace sudoduel {

/// An address or a file's name, kept in its own order inside a sentence that runs from right to left.
inline QString leftToRight(const QString &text)
{
    return QGuiApplication::isRightToLeft() ? u'\u202a' + text + u'\u202c' : text;
}

} // namespace sudoduel
