#include "app/common/output_file.h"

namespace sudoduel {

ExitCode writeOutput(const QString &path, const QByteArray &content, Readers readers)
{
    const auto saved = saveFile(path == "-" ? "/dev/stdout" : path, content, readers);
    return saved ? ExitCode::Success : printError(saved.error(), ExitCode::Failure);
}

} // namespace sudoduel
