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

QStringConverter::Encoding guessEncoding(const QByteArray &bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Our files are mostly ASCII, which in UTF-16 leaves every other byte zero.
    const qsizetype sample = std::min<qsizetype>(bytes.size(), 256);
    std::array<qsizetype, 2> zeros{};
    for (qsizetype index = 0; index < sample; ++index)
        zeros[index % 2] += bytes[index] == '\0' ? 1 : 0;
    if (std::abs(zeros[0] - zeros[1]) > sample / 4)
        return zeros[0] > zeros[1] ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

} // namespace

QString decodeText(const QByteArray &bytes)
{
    const QStringConverter::Encoding encoding = guessEncoding(bytes);
    QStringDecoder decoder(encoding);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8)
        text = QString::fromLatin1(bytes.startsWith("\xef\xbb\xbf") ? bytes.sliced(3) : bytes);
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
