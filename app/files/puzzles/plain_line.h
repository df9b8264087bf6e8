#pragma once

#include <QString>

#include <optional>

namespace sudoduel {

/// Folds full-width, typographic and box-drawing characters into ASCII, drops a comment, and undoes a link's
/// escapes. Gives nothing for a line that is only a comment.
std::optional<QString> plainLine(QStringView line);

} // namespace sudoduel
