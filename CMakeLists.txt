cmake_minimum_required(VERSION 3.22)
project(vedette VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(VEDETTE_TESTS "Build the tests" OFF)
option(VEDETTE_WERROR "Treat compiler warnings as errors" OFF)
option(VEDETTE_UNITY "Compile the sources of each folder in batches" ON)
set(VEDETTE_OPTIMISE_PLAY -O2 CACHE STRING "Optimisation of the code that simulated games run through")
set(VEDETTE_OPTIMISE_REST -O1 CACHE STRING "Optimisation of file formats and the server")

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Fused multiply-add would make bots' scores, and so seeded games, differ between processors.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(VEDETTE_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC takes a source included in a batch for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(VEDETTE_WERROR)
  add_compile_options(-Werror)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

include(cmake/layers.cmake)

vedette_layer(core ${VEDETTE_OPTIMISE_PLAY} PkgConfig::sodium)
vedette_layer(rules ${VEDETTE_OPTIMISE_PLAY} vedette_core)
vedette_layer(formats ${VEDETTE_OPTIMISE_REST} vedette_rules fmt::fmt nlohmann_json::nlohmann_json
              tomlplusplus::tomlplusplus)
vedette_layer(bots ${VEDETTE_OPTIMISE_PLAY} vedette_rules)
vedette_layer(game ${VEDETTE_OPTIMISE_PLAY} vedette_formats vedette_bots)

file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} scenarios/*.toml rulebooks/*.toml)
vedette_embed(vedette_formats data_files ${PROJECT_SOURCE_DIR} ${data_files})

if(VEDETTE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
