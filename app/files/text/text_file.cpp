#include "app/files/text/text_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QStringDecoder>

namespace sudoduel {
namespace {

struct TextFile
{
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

} // namespace

QString decodeText(const QByteArray &bytes)
{
    // Qt knows UTF-16 and UTF-32 without a mark if it is told the first character.
    const char16_t first = QString::fromLatin1(bytes.left(4)).remove(u'\0').utf16()[0];
    const auto narrow = bytes.isValidUtf8() ? QStringConverter::Utf8 : QStringConverter::Latin1;
    QString text = QStringDecoder(QStringConverter::encodingForData(bytes, first).value_or(narrow))(bytes);
    if (text.contains(u'\r'))
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n');
    return text;
}

ReadResult<QString> readTextFile(const QString &path)
{
    QFile file(path);
    if (path != "-" && QFileInfo(path).isDir())
        return readError(0, TextFile::tr("This is a folder, not a file."));
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return readError(0, TextFile::tr("The file cannot be opened: %1.").arg(file.errorString()));

    // Pipes and devices have no size, so the limit is checked while reading too.
    QByteArray bytes;
    while (file.size() <= largestFileBytes && bytes.size() <= largestFileBytes) {
        const QByteArray more = file.read(qint64{1024} * 1024);
        if (file.error() != QFile::NoError)
            return readError(0, TextFile::tr("The file cannot be read: %1.").arg(file.errorString()));
        if (more.isEmpty())
            return decodeText(bytes);
        bytes += more;
    }
    return readError(
        0, TextFile::tr("The file is larger than the limit of %1 MiB.").arg(largestFileBytes >> 20));
}

QString displayName(const QString &path)
{
    return path == "-" ? TextFile::tr("standard input") : QDir::toNativeSeparators(path);
}

} // namespace sudoduel
