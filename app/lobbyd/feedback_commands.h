#pragma once

#include "app/common/command_line.h"

// What the operator does with players' feedback. The lobby may be running meanwhile.

namespace sudoduel {

/// Each piece under a line with its number and time. All that players wrote is indented, so that it cannot
/// pass for such a line.
ExitCode printFeedback(const QString &databasePath);
ExitCode removeFeedback(const QString &databasePath, qint64 lastNumber);

} // namespace sudoduel
