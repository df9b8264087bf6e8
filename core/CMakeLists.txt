# Plain C++: no Qt, no clock, no I/O and no text for users.
sudoduel_add_library(sudoduel_core FOLDERS . PRECOMPILE standard.h)
# Its searches would make every test slow.
target_compile_options(sudoduel_core PRIVATE $<$<OR:$<CONFIG:Quick>,$<BOOL:${SUDODUEL_SANITIZE}>>:-O1>)
