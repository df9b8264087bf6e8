#pragma once

#include <QStringDecoder>
#include <QStringEncoder>

namespace sudoduel {

/// What the first four bytes say of a text's encoding, if anything.
inline std::optional<QStringConverter::Encoding> encodingAtStartOf(const QByteArray &bytes)
{
    // Qt knows UTF-16 and UTF-32 without a mark if it is told the first character.
    return QStringConverter::encodingForData(bytes,
                                             QString::fromLatin1(bytes.left(4)).remove(u'\0').utf16()[0]);
}

/// Reads UTF-8, UTF-16 or UTF-32. A line that is none of them is Latin-1, so that one bad byte does not
/// garble the other lines. Without a byte-order mark, UTF-16 and UTF-32 must start with a character that
/// Latin-1 has. Every line ending becomes '\n'.
inline QString decodeText(const QByteArray &bytes)
{
    QString text;
    if (const auto encoding = encodingAtStartOf(bytes); encoding || bytes.isValidUtf8()) {
        text = QStringDecoder(encoding.value_or(QStringConverter::Utf8))(bytes);
    } else {
        for (const QLatin1StringView line : QLatin1StringView(bytes).tokenize(QLatin1StringView("\n"))) {
            const QByteArrayView view(line.data(), line.size());
            text += (view.isValidUtf8() ? QString::fromUtf8(view) : QString(line)) + u'\n';
        }
        text.chop(1);
    }
    if (text.contains(u'\r'))
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n');
    return text;
}

/// The bytes that add `text` to a file that starts with `start`, so that decodeText() reads all of it.
inline QByteArray encodeToFollow(const QByteArray &start, const QString &text)
{
    return QStringEncoder(encodingAtStartOf(start).value_or(QStringConverter::Utf8))(text);
}

} // namespace sudoduel
