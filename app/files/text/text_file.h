#pragma once

#include "app/files/text/read_error.h"
#include "net/text_encoding.h"

namespace sudoduel {

constexpr qint64 largestFileBytes = qint64{256} * 1024 * 1024;

/// The decoded text of a file, or of standard input if `path` is "-".
ReadResult<QString> readTextFile(const QString &path);

/// `path` as this system writes it, kept in its own order if the language runs from right to left.
QString displayPath(const QString &path);
/// The same, for a path that readTextFile() was given.
QString displayName(const QString &path);

} // namespace sudoduel
