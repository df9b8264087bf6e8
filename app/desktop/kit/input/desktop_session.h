#pragma once

#include <QString>

#include <memory>

namespace sudoduel {

// What the game asks of the desktop around it. The build chooses which files define these, and each does
// nothing where the desktop has no such service.

/// Has an X server repeat a held key by presses alone, without a release before each.
void stopFalseReleases();

/// Starts an X server's count of idle time again, as a key would.
void resetIdleTime();

/// Asks the desktop to hold back its screen saver for as long as the result is kept. Never waits.
std::shared_ptr<void> inhibitScreenSaver(const QString &reason);

} // namespace sudoduel
