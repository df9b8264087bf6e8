# What every SudoDuel target has in common: the include root, warnings and sanitizers.

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every checkout share one cache. The sloppiness is what precompiled headers need.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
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
    # It takes a source that is compiled with its folder for a header, and warns of its private types.
    target_compile_options(sudoduel_options INTERFACE -Wno-subobject-linkage)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Without it, ccache never finds a precompiled header unchanged.
    target_compile_options(sudoduel_options INTERFACE "SHELL:-Xclang -fno-pch-timestamp")
    # GCC 12's own std::stable_sort uses something deprecated.
    target_compile_options(sudoduel_options INTERFACE -Wno-deprecated-declarations)
endif()

if(LINUX)
    target_compile_options(sudoduel_options INTERFACE -fstack-protector-strong -ffunction-sections -fdata-sections)
    target_link_options(sudoduel_options INTERFACE LINKER:--gc-sections LINKER:-z,relro)
    # A list of bits in place of 24 bytes for each pointer that the loader moves.
    include(CheckLinkerFlag)
    check_linker_flag(CXX "LINKER:--fatal-warnings,-z,pack-relative-relocs" SUDODUEL_PACKS_RELOCATIONS)
    if(SUDODUEL_PACKS_RELOCATIONS)
        target_link_options(sudoduel_options INTERFACE LINKER:-z,pack-relative-relocs)
    endif()
endif()

if(WIN32)
    # Windows 10 is the oldest that Qt 6 runs on.
    target_compile_definitions(sudoduel_options INTERFACE _WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN)
    set(SUDODUEL_OTHER_SYSTEM posix)
else()
    set(SUDODUEL_OTHER_SYSTEM windows)
endif()

if(MINGW)
    # A folder's unit has more sections than a plain object file holds.
    target_compile_options(sudoduel_options INTERFACE -Wa,-mbig-obj)
    # As much stack as on Linux.
    target_link_options(sudoduel_options INTERFACE LINKER:--stack,8388608)
elseif(MSVC)
    target_compile_options(sudoduel_options INTERFACE /utf-8 /bigobj /permissive- /Zc:__cplusplus)
    target_link_options(sudoduel_options INTERFACE /STACK:8388608 /MANIFEST:NO)
endif()

# Most code waits for people or for Qt, so a release for Linux makes it small.
if(LINUX)
    set(SUDODUEL_FOR_SIZE $<$<CONFIG:Release>:-Os>)
endif()

if(SUDODUEL_SANITIZE)
    target_compile_options(sudoduel_options INTERFACE
        -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(sudoduel_options INTERFACE _GLIBCXX_ASSERTIONS)
    target_link_options(sudoduel_options INTERFACE -fsanitize=address,undefined)
endif()

# sudoduel_add_library(name [MOC] [FAST] FOLDERS folders... [EXCEPT regex] [PRECOMPILE headers...] [LINKS targets...])
#
# A library of every source in those folders and below them, but for main.cpp and what EXCEPT matches.
# Of the folders named posix and windows, it takes those for the system that it is built for.
# Each folder is compiled as one unit, because most of the time that a source takes
# goes into the headers that it shares with its neighbours.
# FAST is for code whose speed matters more than its size.
function(sudoduel_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;FAST" "EXCEPT" "FOLDERS;PRECOMPILE;LINKS")
    list(TRANSFORM arg_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM arg_FOLDERS APPEND "/*.h" OUTPUT_VARIABLE header_patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
        ${source_patterns} ${header_patterns})
    list(FILTER sources EXCLUDE REGEX "(^|/)(main\\.cpp$|${SUDODUEL_OTHER_SYSTEM}/)")
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "${arg_EXCEPT}")
    endif()
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in/${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()

    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC sudoduel_options ${arg_LINKS})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC} UNITY_BUILD_MODE GROUP)
    if(NOT arg_FAST)
        target_compile_options(${name} PRIVATE ${SUDODUEL_FOR_SIZE})
    endif()
    # Nothing here catches an exception, but other people's programs that link with the core may.
    if(LINUX AND NOT name STREQUAL sudoduel_core)
        target_compile_options(${name} PRIVATE
            $<$<CONFIG:Release>:-fno-exceptions> $<$<CONFIG:Release>:-fno-asynchronous-unwind-tables>)
    endif()
    if(arg_PRECOMPILE)
        list(TRANSFORM arg_PRECOMPILE PREPEND ${PROJECT_SOURCE_DIR}/cmake/precompiled/)
        target_precompile_headers(${name} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()

# sudoduel_keep_fast(sources...) is for the few in a small library whose speed matters.
function(sudoduel_keep_fast)
    if(SUDODUEL_FOR_SIZE)
        set_source_files_properties(${ARGN} PROPERTIES
            COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>
            SKIP_PRECOMPILE_HEADERS ON)
    endif()
endfunction()

# sudoduel_add_program(name description source library) makes one of the three programs.
function(sudoduel_add_program name description source library)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE ${library})
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc ${name}.rc @ONLY)
        target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.rc)
    endif()
endfunction()
