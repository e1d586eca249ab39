# Each folder here, and each under rules/, is one program and one CTest test: tests/rules/hex is test_rules_hex.
# Most tests are not optimised: they take longer to compile than to run.
find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

set(root ${CMAKE_CURRENT_SOURCE_DIR})

add_library(test_base INTERFACE)
target_include_directories(test_base INTERFACE ${root})
target_compile_definitions(test_base INTERFACE VEDETTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               VEDETTE_PROGRAM="${PROJECT_BINARY_DIR}/vedette")
target_link_libraries(test_base INTERFACE vedette_core GTest::gmock GTest::gtest rapidcheck)

vedette_sources(sources ${root} support)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC test_base vedette_game)

if(VEDETTE_FUZZ)
  vedette_sources(sources ${root} fuzz)
  set(engine ${PROJECT_SOURCE_DIR}/src/cli/engine.cpp ${PROJECT_SOURCE_DIR}/src/cli/outputs.cpp
             ${PROJECT_SOURCE_DIR}/src/server/request_body.cpp)
  add_executable(vedette_fuzz ${sources} ${engine} support/temp_folder.cpp)
  target_compile_options(vedette_fuzz PRIVATE -O1)
  target_include_directories(vedette_fuzz PRIVATE ${root})
  target_link_libraries(vedette_fuzz PRIVATE vedette_game -fsanitize=fuzzer)
endif()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${root} ${root}/* ${root}/rules/*)
list(REMOVE_ITEM folders fuzz rules support)
foreach(folder IN LISTS folders)
  if(NOT IS_DIRECTORY ${root}/${folder})
    continue()
  endif()
  vedette_sources(sources ${root} ${folder})
  if(NOT sources)
    continue()
  endif()

  string(MAKE_C_IDENTIFIER ${folder} name)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE test_base GTest::gtest_main)
  if(NOT name STREQUAL "core")
    target_link_libraries(test_${name} PRIVATE test_support)
  endif()
  if(name MATCHES "^(lab|companion|server)$")
    target_link_libraries(test_${name} PRIVATE vedette_${name})
  endif()
  if(name STREQUAL "game")
    # It plays many games, and the linker keeps its copies of the JSON templates for the whole program.
    target_compile_options(test_${name} PRIVATE -O1)
  endif()
  if(name MATCHES "^(cli|server)$")
    add_dependencies(test_${name} vedette)
  endif()
  if(name STREQUAL "game")
    # The longest by far, so it is dealt out among the cores.
    foreach(shard RANGE 3)
      add_test(NAME game_${shard} COMMAND test_game --gtest_brief=1)
      set_tests_properties(game_${shard} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
    endforeach()
  else()
    add_test(NAME ${name} COMMAND test_${name} --gtest_brief=1)
  endif()
endforeach()
