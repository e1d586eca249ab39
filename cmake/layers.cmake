# vedette_layer(NAME DEPENDENCY...): the library vedette_NAME, from every source under src/NAME.
function(vedette_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  add_library(vedette_${name} STATIC ${sources})
  target_include_directories(vedette_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(vedette_${name} PUBLIC ${ARGN})
endfunction()

# vedette_embed(TARGET FUNCTION ROOT FILE...): defines vedette::FUNCTION(), which lists the files' bytes.
function(vedette_embed target function root)
  set(output ${PROJECT_BINARY_DIR}/embedded/${function}.cpp)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE paths)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DFUNCTION=${function} -DROOT=${root} "-DFILES=${ARGN}"
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${paths} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    COMMENT "Embedding ${function}"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
