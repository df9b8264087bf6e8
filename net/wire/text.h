#pragma once

#include <QString>

namespace sudoduel {

/// One line of at most `length` code units: spaces merged and trimmed, and nothing that moves or
/// reorders the text around it. Everything else, markup included, stays as it is.
QString tidyLine(const QString &text, int length);

/// Whether another program may send this as a name or a line of chat. It is looser than tidyLine(),
/// whose idea of a space depends on the Unicode version.
bool isAcceptableLine(const QString &text, int length);

} // namespace sudoduel
