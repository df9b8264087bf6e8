#include "app/files/text/text_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>

namespace sudoduel {
namespace {

struct TextFile
{
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

} // namespace

ReadResult<QString> readTextFile(const QString &path)
{
    QFile file(path);
    if (path != "-" && QFileInfo(path).isDir())
        return readError(0, TextFile::tr("This is a folder, not a file."));
    // By its descriptor, because on Windows Qt takes the end of a FILE's pipe for an error.
    constexpr int standardInput = 0;
    if (!(path == "-" ? file.open(standardInput, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        return readError(0, TextFile::tr("The file cannot be opened: %1.").arg(file.errorString()));

    // Pipes and devices have no size, so the limit is checked while reading too.
    QByteArray bytes;
    while (file.size() <= largestFileBytes && bytes.size() <= largestFileBytes) {
        const QByteArray more = file.read(std::max(file.bytesAvailable(), qint64{1024} * 1024));
        if (file.error() != QFile::NoError)
            return readError(0, TextFile::tr("The file cannot be read: %1.").arg(file.errorString()));
        if (more.isEmpty())
            return decodeText(bytes);
        bytes += more;
    }
    return readError(
        0, TextFile::tr("The file is larger than the limit of %1 MiB.").arg(largestFileBytes >> 20));
}

QString displayPath(const QString &path)
{
    //: A file's path. A language that runs from right to left puts it between U+202A and U+202C.
    return TextFile::tr("%1").arg(QDir::toNativeSeparators(path));
}

QString displayName(const QString &path)
{
    return path == "-" ? TextFile::tr("standard input") : displayPath(path);
}

} // namespace sudoduel
