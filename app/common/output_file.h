#pragma once

#include "app/common/command_line.h"
#include "app/files/data_folder.h"

namespace sudoduel {

/// Writes to a path that the user has named, or to standard output for "-", and says so if that fails.
ExitCode writeOutput(const QString &path, const QByteArray &content, Readers readers = Readers::Usual);

} // namespace sudoduel
