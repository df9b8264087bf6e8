# Formats and storage, shared by the programs. Qt Core only.
sudoduel_add_library(sudoduel_files FOLDERS files LINKS sudoduel_core Qt6::Core tl::expected)

# Options and console output, shared by the programs.
sudoduel_add_library(sudoduel_common MOC FOLDERS common LINKS sudoduel_files sudoduel_net)
target_compile_definitions(sudoduel_common PRIVATE SUDODUEL_VERSION="${PROJECT_VERSION}")

sudoduel_add_library(sudoduel_cli FOLDERS cli LINKS sudoduel_common)
add_executable(sudoduel-cli cli/main.cpp)
target_link_libraries(sudoduel-cli PRIVATE sudoduel_cli)

add_subdirectory(desktop)

sudoduel_add_library(sudoduel_lobbyd FOLDERS lobbyd LINKS sudoduel_common sudoduel_lobby_server)
add_executable(sudoduel-lobby lobbyd/main.cpp)
target_link_libraries(sudoduel-lobby PRIVATE sudoduel_lobbyd)

add_custom_target(programs DEPENDS sudoduel sudoduel-cli sudoduel-lobby)
