#pragma once

// What a server needs from the operating system.

namespace sudoduel {

/// Raises the limit on open files as far as it may go, and gives it; 0 where there is none.
long raiseOpenFileLimit();

/// Makes SIGTERM and SIGINT end the application's event loop.
void quitOnTermination();

} // namespace sudoduel
