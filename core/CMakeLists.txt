# Plain C++: no Qt, no clock, no I/O and no text for users.
sudoduel_add_library(sudoduel_core FAST FOLDERS . PRECOMPILE standard.h)
# Its searches would make every test slow.
target_compile_options(sudoduel_core PRIVATE $<$<OR:$<CONFIG:Quick>,$<BOOL:${SUDODUEL_SANITIZE}>>:-O1>)

# Wide vectors are always inlined, so how they would be passed does not matter. MinGW's GCC stores them on a stack
# that it does not align for them.
set_property(SOURCE sudoku/solver_paths.cpp PROPERTY COMPILE_OPTIONS
    $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-psabi>
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<PLATFORM_ID:Windows>>:-Wa$<COMMA>-muse-unaligned-vector-move>)
