#pragma once

#include "tests/support/file_contents.h"

#include <QDir>

namespace sudoduel::test {

/// Where SUDODUEL_DATA says that other people's puzzles are.
inline QDir dataFolder()
{
    return {qEnvironmentVariable("SUDODUEL_DATA")};
}

inline QStringList linesOf(const QString &name)
{
    return QString::fromUtf8(contentsOf(dataFolder().filePath(name)))
        .remove(u'\r')
        .split(u'\n', Qt::SkipEmptyParts);
}

} // namespace sudoduel::test
