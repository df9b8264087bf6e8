#pragma once

#include "core/match/match.h"

#include <QJsonObject>

namespace sudoduel {

/// How the match ends if no more commands come.
QJsonObject resultJson(const Match &match);

/// The result's fields as they stand at `now`, with each seat's grid, jottings and effects.
QJsonObject stateJson(const Match &match, Millis now);

} // namespace sudoduel
