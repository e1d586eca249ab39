cmake_minimum_required(VERSION 3.22)
project(vedette VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(VEDETTE_TESTS "Build the tests" OFF)
option(VEDETTE_WERROR "Treat compiler warnings as errors" OFF)
option(VEDETTE_UNITY "Compile the sources of each folder in batches" ON)
set(VEDETTE_OPTIMISE_PLAY -O2 CACHE STRING "Optimisation of the code that simulated games run through")
set(VEDETTE_OPTIMISE_REST -O1 CACHE STRING "Optimisation of file formats, the server and the commands")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

# Fused multiply-add would make bots' scores, and so seeded games, differ between processors.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(VEDETTE_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC takes a source included in a batch for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()
# By default GCC spends a sixth of its time collecting garbage, to save a little memory. The figure is in kilobytes.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=700000>)
if(VEDETTE_WERROR)
  add_compile_options(-Werror)
endif()

if(EMSCRIPTEN)
  include(cmake/browser_libraries.cmake)
else()
  include(cmake/libraries.cmake)
endif()
include(cmake/layers.cmake)

vedette_layer(core ${VEDETTE_OPTIMISE_PLAY} PkgConfig::sodium TBB::tbb)
vedette_layer(rules ${VEDETTE_OPTIMISE_PLAY} vedette_core)
vedette_layer(formats ${VEDETTE_OPTIMISE_REST} vedette_rules fmt::fmt nlohmann_json::nlohmann_json PkgConfig::zip)
target_include_directories(vedette_formats SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
vedette_layer(bots ${VEDETTE_OPTIMISE_PLAY} vedette_rules)
target_include_directories(vedette_bots SYSTEM PRIVATE ${EIGEN_INCLUDE_DIR})
# With vectors Eigen would sum in another sequence than it does in a browser.
set_source_files_properties(${PROJECT_BINARY_DIR}/unity/bots_.cpp ${PROJECT_BINARY_DIR}/unity/lab_.cpp
                            PROPERTIES COMPILE_DEFINITIONS EIGEN_DONT_VECTORIZE)
foreach(layer rules bots)
  # Nothing reads errno after a square root, and without it each is one instruction.
  target_compile_options(vedette_${layer} PRIVATE -fno-math-errno)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC stops inlining once a unit has grown by two fifths, which in a batch is before it comes to the hottest helpers.
    target_compile_options(vedette_${layer} PRIVATE --param=inline-unit-growth=200)
    if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
      # Its own copies of a few hundred bytes are slow to start, where the C library's suit the processor.
      target_compile_options(vedette_${layer} PRIVATE -mstringop-strategy=libcall)
    endif()
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND VEDETTE_OPTIMISE_PLAY STREQUAL "-O2")
    # The area game has no hot spot, and gains by inlining throughout. That sets off three kinds of
    # false warning.
    set_source_files_properties(${PROJECT_BINARY_DIR}/unity/${layer}_area.cpp PROPERTIES COMPILE_OPTIONS
                                "-O3;-Wno-restrict;-Wno-array-bounds;-Wno-stringop-overflow")
  endif()
endforeach()
vedette_layer(game ${VEDETTE_OPTIMISE_PLAY} vedette_formats vedette_bots PkgConfig::zstd)
vedette_layer(lab ${VEDETTE_OPTIMISE_REST} vedette_game)
target_include_directories(vedette_lab SYSTEM PRIVATE ${EIGEN_INCLUDE_DIR})
vedette_layer(companion ${VEDETTE_OPTIMISE_REST} vedette_game)
vedette_layer(service ${VEDETTE_OPTIMISE_REST} vedette_lab vedette_companion)

file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} scenarios/*.toml rulebooks/*.toml
     weights/*.toml weights/*.net)
vedette_embed(vedette_formats data_files ${PROJECT_SOURCE_DIR} ${data_files})

if(EMSCRIPTEN)
  include(cmake/browser.cmake)
  return()
endif()

vedette_layer(server ${VEDETTE_OPTIMISE_REST} vedette_service ${SQLITECPP_LIBRARY} SQLite::SQLite3 ZLIB::ZLIB Threads::Threads)
target_include_directories(vedette_server SYSTEM PRIVATE ${BEAST_INCLUDE_DIR})

# Optimised although they only print: the linker keeps their copies of the JSON templates for the whole program.
vedette_sources(command_sources ${PROJECT_SOURCE_DIR}/src cli)
# The rules and bots come first, so that it keeps their better optimised copies of the functions in their headers.
add_executable(vedette $<TARGET_OBJECTS:vedette_rules> $<TARGET_OBJECTS:vedette_bots> ${command_sources})
target_compile_options(vedette PRIVATE ${VEDETTE_OPTIMISE_REST})
target_compile_definitions(vedette PRIVATE VEDETTE_VERSION="${PROJECT_VERSION}")
target_link_libraries(vedette PRIVATE vedette_lab vedette_server CLI11::CLI11)
# A busy server needs it to stay within its memory; see docs/server.md. A sanitizer brings its own allocator.
pkg_check_modules(jemalloc IMPORTED_TARGET jemalloc)
if(jemalloc_FOUND AND NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  target_link_libraries(vedette PRIVATE PkgConfig::jemalloc)
endif()

# The self-play that python/training learns from.
vedette_sources(training_sources ${PROJECT_SOURCE_DIR}/src training)
add_executable(vedette_self_play ${training_sources})
target_compile_options(vedette_self_play PRIVATE ${VEDETTE_OPTIMISE_REST})
target_link_libraries(vedette_self_play PRIVATE vedette_game)

# ./run builds the client first. Without it the program has every command and route but no page, and is not installed.
set(client_folder ${PROJECT_SOURCE_DIR}/build/web)
file(GLOB client_files CONFIGURE_DEPENDS RELATIVE ${client_folder} ${client_folder}/index.html ${client_folder}/*.js
     ${client_folder}/*.css)
vedette_embed(vedette_service client_files ${client_folder} ${client_files})

include(cmake/install.cmake)

if(VEDETTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
