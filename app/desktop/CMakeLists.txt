sudoduel_add_library(sudoduel_desktop MOC
    FOLDERS .
    EXCEPT "kit/platform/"
    PRECOMPILE standard.h qt_core.h qt_widgets.h
    LINKS sudoduel_common sudoduel_lobby_server sudoduel_translations Qt6::Widgets)

# sudoduel_use_optional(library [targets...]) picks one of two folders in kit/platform. The one without the
# library is compiled regardless, so that it cannot rot.
function(sudoduel_use_optional library)
    string(TOLOWER ${library} folder)
    sudoduel_add_library(sudoduel_without_${folder} FOLDERS kit/platform/without_${folder} LINKS Qt6::Gui)
    if(TARGET PkgConfig::${library})
        sudoduel_add_library(sudoduel_with_${folder} FOLDERS kit/platform/${folder} LINKS Qt6::Gui)
        target_include_directories(sudoduel_with_${folder} SYSTEM PRIVATE ${${library}_INCLUDE_DIRS})
        target_link_libraries(sudoduel_with_${folder} PRIVATE ${ARGN})
        target_link_libraries(sudoduel_desktop PRIVATE sudoduel_with_${folder})
    else()
        target_link_libraries(sudoduel_desktop PRIVATE sudoduel_without_${folder})
    endif()
endfunction()

# SDL is loaded by name when the game runs, so it is not linked.
sudoduel_use_optional(Sdl)
sudoduel_use_optional(Xkb PkgConfig::Xkb)

add_executable(sudoduel main.cpp)
target_link_libraries(sudoduel PRIVATE sudoduel_desktop)
