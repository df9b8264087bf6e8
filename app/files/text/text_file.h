#pragma once

#include "app/files/text/read_error.h"

namespace sudoduel {

constexpr qint64 largestFileBytes = qint64{256} * 1024 * 1024;

/// Reads UTF-8, UTF-16 or UTF-32, and otherwise Latin-1. Without a byte-order mark, UTF-16 and UTF-32 must
/// start with a character that Latin-1 has. Every line ending becomes '\n'.
QString decodeText(const QByteArray &bytes);

/// The decoded text of a file, or of standard input if `path` is "-".
ReadResult<QString> readTextFile(const QString &path);

/// What to call `path` in a message.
QString displayName(const QString &path);

} // namespace sudoduel
