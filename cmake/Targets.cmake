# What every SudoDuel target has in common: the include root, warnings and sanitizers.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every checkout share one cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE_PROGRAM})
endif()

add_library(sudoduel_options INTERFACE)
target_include_directories(sudoduel_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(sudoduel_options INTERFACE
    QT_DISABLE_DEPRECATED_BEFORE=0x060400
    QT_NO_NARROWING_CONVERSIONS_IN_CONNECT)

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(sudoduel_options INTERFACE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
        -Wno-missing-field-initializers
        $<$<BOOL:${SUDODUEL_WERROR}>:-Werror>)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 reports this for correct uses of std::variant and std::optional.
    target_compile_options(sudoduel_options INTERFACE -Wno-maybe-uninitialized)
endif()

if(LINUX)
    target_compile_options(sudoduel_options INTERFACE -fstack-protector-strong -ffunction-sections -fdata-sections)
    target_link_options(sudoduel_options INTERFACE LINKER:--gc-sections LINKER:-z,relro)
endif()

if(SUDODUEL_SANITIZE)
    target_compile_options(sudoduel_options INTERFACE
        -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(sudoduel_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(sudoduel_options INTERFACE -fsanitize=address,undefined)
endif()

# sudoduel_add_library(name [MOC] SOURCES files... LINKS targets...)
function(sudoduel_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "SOURCES;LINKS")
    add_library(${name} STATIC ${arg_SOURCES})
    target_link_libraries(${name} PUBLIC sudoduel_options ${arg_LINKS})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC})
endfunction()
