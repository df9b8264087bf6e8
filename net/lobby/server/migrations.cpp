#include "net/lobby/server/migrations.h"

#include "net/lobby/server/database.h"
#include "net/wire/identity.h"

namespace sudoduel {
namespace {

void createLobbyKey(Database &database)
{
    database.run("INSERT INTO lobby VALUES (?)", {Identity().seed().toByteArray()});
}

} // namespace

const Migrations &lobbyMigrations()
{
    // To change the schema, add a row. A row that has been released never changes.
    static const Migrations migrations{
        {1,
         {"CREATE TABLE lobby (seed BLOB NOT NULL)",
          ("CREATE TABLE players (key BLOB PRIMARY KEY, name TEXT NOT NULL, bot INTEGER NOT NULL,"
           " rating REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL,"
           " games INTEGER NOT NULL DEFAULT 0, conflicts INTEGER NOT NULL DEFAULT 0)"),
          "CREATE INDEX ranking ON players (rating DESC, key) WHERE games > 0",
          "CREATE TABLE matches (id BLOB PRIMARY KEY, reported INTEGER NOT NULL, verdict INTEGER NOT NULL)",
          ("CREATE TABLE seats (match BLOB NOT NULL, seat INTEGER NOT NULL, key BLOB NOT NULL,"
           " team INTEGER NOT NULL, score INTEGER, change INTEGER, report BLOB, PRIMARY KEY (match, seat))"),
          "CREATE INDEX history ON seats (key)"},
         createLobbyKey},
        {2, {"ALTER TABLE seats ADD COLUMN pace INTEGER"}},
        {3,
         {("CREATE TABLE messages (recipient BLOB NOT NULL, id BLOB NOT NULL, sender BLOB NOT NULL,"
           " name TEXT NOT NULL, badge INTEGER NOT NULL, sent INTEGER NOT NULL, text TEXT NOT NULL,"
           " PRIMARY KEY (recipient, id))"),
          "CREATE INDEX message_age ON messages (sent)",
          ("CREATE TABLE feedback (number INTEGER PRIMARY KEY AUTOINCREMENT, id BLOB NOT NULL,"
           " sender BLOB NOT NULL, sent INTEGER NOT NULL, name TEXT NOT NULL, about TEXT NOT NULL,"
           " text TEXT NOT NULL, UNIQUE (sender, id))")}},
        {4,
         {("CREATE TABLE tournaments (id BLOB PRIMARY KEY, title TEXT NOT NULL, plan BLOB NOT NULL,"
           " elapsed INTEGER NOT NULL)"),
          ("CREATE TABLE tournament_events (tournament BLOB NOT NULL, number INTEGER NOT NULL,"
           " event BLOB NOT NULL, PRIMARY KEY (tournament, number))")}},
    };
    return migrations;
}

} // namespace sudoduel
