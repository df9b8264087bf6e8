#include "net/wire/text.h"

#include "net/graphemes.h"

#include <algorithm>

namespace sudoduel {
namespace {

bool disturbsLayout(QChar character)
{
    const char16_t code = character.unicode();
    const bool breaksOrOverrides = code >= 0x2028 && code <= 0x202e;
    const bool isolates = code >= 0x2066 && code <= 0x2069;
    return character.category() == QChar::Other_Control || breaksOrOverrides || isolates;
}

} // namespace

QString tidyLine(const QString &text, int length)
{
    QString line = text.simplified();
    line.removeIf(disturbsLayout);
    return cutBetweenGraphemes(line.trimmed(), length).trimmed();
}

bool isAcceptableLine(const QString &text, int length)
{
    return !text.trimmed().isEmpty() && text.size() <= length && std::ranges::none_of(text, disturbsLayout);
}

} // namespace sudoduel
