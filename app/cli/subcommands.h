#pragma once

#include "app/common/command_line.h"

// Each takes its name and then its arguments, and has a file of its own.

namespace sudoduel::cli {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(cli)
};

ExitCode solve(const QStringList &arguments);
ExitCode generate(const QStringList &arguments);
ExitCode convert(const QStringList &arguments);
ExitCode grade(const QStringList &arguments);
ExitCode hint(const QStringList &arguments);
ExitCode steps(const QStringList &arguments);
ExitCode bot(const QStringList &arguments);
ExitCode replay(const QStringList &arguments);
ExitCode discover(const QStringList &arguments);
ExitCode leaderboard(const QStringList &arguments);
ExitCode standings(const QStringList &arguments);

} // namespace sudoduel::cli
