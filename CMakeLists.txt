cmake_minimum_required(VERSION 3.22)
project(vedette VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(VEDETTE_TESTS "Build the tests" OFF)
option(VEDETTE_WERROR "Treat compiler warnings as errors" OFF)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Fused multiply-add would make bots' scores, and so seeded games, differ between processors.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(VEDETTE_WERROR)
  add_compile_options(-Werror)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

include(cmake/layers.cmake)

vedette_layer(core PkgConfig::sodium)
vedette_layer(rules vedette_core)
vedette_layer(formats vedette_rules fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
vedette_layer(bots vedette_rules)
vedette_layer(game vedette_formats vedette_bots)

file(GLOB data_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} scenarios/*.toml rulebooks/*.toml)
vedette_embed(vedette_formats data_files ${PROJECT_SOURCE_DIR} ${data_files})
