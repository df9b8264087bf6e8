# Formats and storage, shared by the programs. Qt Core only.
sudoduel_add_library(sudoduel_files FOLDERS files LINKS sudoduel_core sudoduel_net_platform Qt6::Core tl::expected)
sudoduel_keep_fast(files/puzzles/binary_text.cpp files/puzzles/collection_line.cpp files/puzzles/companions.cpp
    files/puzzles/text_puzzles.cpp)

# Options and console output, shared by the programs.
sudoduel_add_library(sudoduel_common MOC FOLDERS common platform LINKS sudoduel_files sudoduel_net)
target_compile_definitions(sudoduel_common PRIVATE SUDODUEL_VERSION="${PROJECT_VERSION}")

sudoduel_add_library(sudoduel_cli FOLDERS cli LINKS sudoduel_common)
sudoduel_keep_fast(cli/solving.cpp)
sudoduel_add_program(sudoduel-cli "SudoDuel command line" cli/main.cpp sudoduel_cli)

add_subdirectory(desktop)

# The lobby's event loop. The one without libevent is compiled regardless, so that it cannot rot.
sudoduel_add_library(sudoduel_without_libevent FOLDERS lobbyd/without_libevent LINKS Qt6::Core)
if(LINUX)
    pkg_check_modules(Libevent IMPORTED_TARGET libevent_core>=2.1)
endif()
if(TARGET PkgConfig::Libevent)
    sudoduel_add_library(sudoduel_with_libevent FOLDERS lobbyd/libevent LINKS Qt6::Core PkgConfig::Libevent)
    add_library(sudoduel_event_loop ALIAS sudoduel_with_libevent)
else()
    add_library(sudoduel_event_loop ALIAS sudoduel_without_libevent)
endif()

sudoduel_add_library(sudoduel_lobbyd
    FOLDERS lobbyd
    EXCEPT "libevent/"
    LINKS sudoduel_common sudoduel_lobby_server sudoduel_event_loop)
sudoduel_add_program(sudoduel-lobby "SudoDuel lobby" lobbyd/main.cpp sudoduel_lobbyd)

add_custom_target(programs DEPENDS sudoduel sudoduel-cli sudoduel-lobby)
