#pragma once

#include <QStringList>

#include <functional>
#include <vector>

namespace sudoduel {

class Database;

/// One step from a version of the lobby's database to the next. It runs in one transaction.
struct Migration
{
    /// The version that it leads to.
    int version = 0;
    QStringList statements;
    /// Runs after the statements, for what SQL alone cannot do.
    std::function<void(Database &)> finish = {};
};

using Migrations = std::vector<Migration>;

/// Numbered from 1. A new database is made by running them all.
const Migrations &lobbyMigrations();

} // namespace sudoduel
