#pragma once

#include <QFile>

namespace sudoduel::test {

/// Empty if the file cannot be read.
inline QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace sudoduel::test
