#pragma once

#include <QString>
#include <QTextBoundaryFinder>

namespace sudoduel {

/// The start of `text`, of at most `length` code units, cut where a reader sees one character end: never
/// inside an emoji, or between a letter and its accent.
inline QString cutBetweenGraphemes(QStringView text, qsizetype length)
{
    if (text.size() <= length)
        return text.toString();
    // Whether a grapheme ends somewhere depends on the next character, which may take two code units.
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text.left(length + 2));
    graphemes.setPosition(length);
    return text.first(graphemes.isAtBoundary() ? length : graphemes.toPreviousBoundary()).toString();
}

/// Enough of a user's text to recognise it in a message.
inline QString excerptOf(QStringView text, qsizetype length = 24)
{
    return text.size() > length ? cutBetweenGraphemes(text, length) + u'…' : text.toString();
}

} // namespace sudoduel
