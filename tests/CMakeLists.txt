# Each folder here, and each under rules/, is one program and one CTest test: tests/rules/hex is test_rules_hex.
# Their own code is not optimised, since it takes longer to compile than to run.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

set(root ${CMAKE_CURRENT_SOURCE_DIR})

vedette_sources(sources ${root} support)
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC ${root})
target_compile_definitions(test_support PUBLIC VEDETTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               VEDETTE_PROGRAM="${PROJECT_BINARY_DIR}/vedette")
target_link_libraries(test_support PUBLIC vedette_game GTest::gmock GTest::gtest rapidcheck)
target_precompile_headers(test_support PRIVATE <fmt/format.h> <fmt/ranges.h> <gmock/gmock.h> <nlohmann/json.hpp>
                          <filesystem> <ranges> <stop_token>)
# Without this, ccache keeps nothing that was compiled with such a header.
target_compile_options(test_support PUBLIC $<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>)

if(VEDETTE_FUZZ)
  vedette_sources(sources ${root} fuzz)
  set(engine ${PROJECT_SOURCE_DIR}/src/cli/engine.cpp ${PROJECT_SOURCE_DIR}/src/cli/outputs.cpp)
  add_executable(vedette_fuzz ${sources} ${engine} support/reading.cpp support/temp_folder.cpp
                 support/vassal_save.cpp)
  target_compile_options(vedette_fuzz PRIVATE -O1)
  target_include_directories(vedette_fuzz PRIVATE ${root})
  target_link_libraries(vedette_fuzz PRIVATE vedette_game -fsanitize=fuzzer)
endif()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${root} ${root}/* ${root}/rules/*)
list(REMOVE_ITEM folders CMakeLists.txt fuzz rules support)
foreach(folder IN LISTS folders)
  vedette_sources(sources ${root} ${folder})
  if(NOT sources)
    continue()
  endif()

  string(MAKE_C_IDENTIFIER ${folder} name)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_support GTest::gtest_main)
  target_precompile_headers(test_${name} REUSE_FROM test_support)
  # The linker keeps the first copy of each template, which must be the program's optimised one.
  target_link_options(test_${name} PRIVATE -Wl,--whole-archive $<TARGET_FILE:vedette_rules> $<TARGET_FILE:vedette_bots>
                      $<TARGET_FILE:vedette_formats> $<TARGET_FILE:vedette_game> -Wl,--no-whole-archive)
  if(name MATCHES "^(lab|companion|service|server)$")
    target_link_libraries(test_${name} PRIVATE vedette_${name})
  endif()
  if(name STREQUAL "service")
    # All that it takes from the server, so that the linker holds the service to needing no more.
    target_sources(test_service PRIVATE ${PROJECT_SOURCE_DIR}/src/server/thread_executor.cpp)
  endif()
  if(name MATCHES "^(cli|service|server)$")
    add_dependencies(test_${name} vedette)
  endif()
  add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
endforeach()

# The distribution's packages are for its own Python, which may not be first on PATH.
add_test(NAME python COMMAND /usr/bin/python3 -m pytest --quiet WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/python)
add_test(NAME browser COMMAND npm --silent test WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web)

# The longest begin first, and the rest fill the time in which they wait.
set_tests_properties(browser PROPERTIES COST 2000)
set_tests_properties(game PROPERTIES COST 1000)
set_tests_properties(python cli bots PROPERTIES COST 100)
