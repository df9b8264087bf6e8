sudoduel_add_library(sudoduel_desktop MOC
    FOLDERS .
    EXCEPT "kit/platform/"
    PRECOMPILE standard.h qt_core.h qt_widgets.h
    LINKS sudoduel_common sudoduel_lobby_server sudoduel_translations Qt6::Widgets)
sudoduel_keep_fast(kit/audio/mixer.cpp kit/audio/synth.cpp)

# sudoduel_use_optional(folder IF target [LINKS targets...]) picks one of two folders in kit/platform. The one
# without the library is compiled regardless, so that it cannot rot.
function(sudoduel_use_optional folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "IF" "LINKS")
    sudoduel_add_library(sudoduel_without_${folder} FOLDERS kit/platform/without_${folder} LINKS Qt6::Gui)
    if(TARGET ${arg_IF})
        sudoduel_add_library(sudoduel_with_${folder} FOLDERS kit/platform/${folder} LINKS Qt6::Gui)
        target_include_directories(sudoduel_with_${folder} SYSTEM PRIVATE
            $<TARGET_PROPERTY:${arg_IF},INTERFACE_INCLUDE_DIRECTORIES>)
        target_link_libraries(sudoduel_with_${folder} PRIVATE ${arg_LINKS})
        target_link_libraries(sudoduel_desktop PRIVATE sudoduel_with_${folder})
    else()
        target_link_libraries(sudoduel_desktop PRIVATE sudoduel_without_${folder})
    endif()
endfunction()

if(TARGET PkgConfig::Xkb)
    # xkbcommon-x11 is built on these, so they are there.
    pkg_check_modules(Xcb REQUIRED IMPORTED_TARGET GLOBAL xcb xcb-xkb)
endif()
if(LINUX)
    find_package(Qt6 OPTIONAL_COMPONENTS DBus)
endif()

# SDL is loaded by name when the game runs, so it is not linked.
sudoduel_use_optional(sdl IF SDL2::SDL2)
if(WIN32)
    sudoduel_add_library(sudoduel_with_windows FOLDERS kit/platform/windows LINKS sudoduel_desktop)
    target_link_libraries(sudoduel_desktop PRIVATE sudoduel_with_windows)
else()
    sudoduel_use_optional(xkb IF PkgConfig::Xkb LINKS PkgConfig::Xkb PkgConfig::Xcb)
    sudoduel_use_optional(dbus IF Qt6::DBus LINKS Qt6::DBus)
    include(kit/platform/wayland/wayland.cmake)
endif()

sudoduel_add_program(sudoduel "SudoDuel" main.cpp sudoduel_desktop)
set_target_properties(sudoduel PROPERTIES WIN32_EXECUTABLE ON)
