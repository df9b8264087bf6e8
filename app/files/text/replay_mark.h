#pragma once

#include <QString>

namespace sudoduel {

constexpr QStringView replayFormatName = u"sudoduel-replay";

/// Whether the first line claims to be a replay's.
inline bool looksLikeReplay(const QString &text)
{
    const QStringView content = QStringView(text).trimmed();
    return content.startsWith(u'{') && content.left(content.indexOf(u'\n')).contains(replayFormatName);
}

} // namespace sudoduel
