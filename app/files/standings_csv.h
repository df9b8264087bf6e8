#pragma once

#include "net/wire/tournament_state.h"

namespace sudoduel {

/// A heading and a line for each entrant, best first, in UTF-8 with the mark that spreadsheets need to read
/// it as such. A name that a spreadsheet might take for a formula, a number or a date gets an apostrophe in
/// front.
QByteArray standingsCsv(const TournamentState &tournament);

} // namespace sudoduel
