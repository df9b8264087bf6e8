#pragma once

// What a server needs from the operating system.

namespace sudoduel {

class Interfaces;

/// Raises the limit on open files as far as it may go, and gives it; 0 where there is none.
long raiseOpenFileLimit();

/// Makes SIGTERM and SIGINT end the application's event loop.
void quitOnTermination();

/// Runs the event loop until a named interface is up and has an address. False if the program is told to
/// stop first.
bool awaitInterface(const Interfaces &interfaces);

} // namespace sudoduel
