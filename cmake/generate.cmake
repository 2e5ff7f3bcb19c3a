# Adds to `target` the C++ file `name`, which the TypeScript `script` writes. Any further arguments
# are the other files that it reads.
function(rookery_generate target name script)
  if(NOT EXISTS "${PROJECT_SOURCE_DIR}/node_modules/.bin/tsx")
    message(FATAL_ERROR "The pictures and the page are made with npm packages. Run npm ci first.")
  endif()
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  set(inputs ${script} tools/embed/cpp-source.ts ${ARGN})
  list(TRANSFORM inputs PREPEND "${PROJECT_SOURCE_DIR}/")
  add_custom_command(OUTPUT "${output}" DEPENDS ${inputs} VERBATIM
                     COMMAND node_modules/.bin/tsx ${script} "${output}"
                     WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  rookery_add_generated(${target} "${output}")
endfunction()

# Adds to `target` the `function` of `header`, which returns the bytes of `file`.
function(rookery_embed target file header function)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  get_filename_component(name "${file}" NAME_WE)
  file(READ "${file}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  configure_file("${PROJECT_SOURCE_DIR}/tools/embed/bytes.cpp.in" ${name}_bytes.cpp @ONLY)
  rookery_add_generated(${target} "${CMAKE_CURRENT_BINARY_DIR}/${name}_bytes.cpp")
endfunction()

# Nobody reads such a file, so it has a target of its own, which is not linted.
function(rookery_add_generated target output)
  if(TARGET ${target}_generated)
    target_sources(${target}_generated PRIVATE "${output}")
    return()
  endif()
  add_library(${target}_generated OBJECT "${output}")
  target_link_libraries(${target}_generated PRIVATE rookery_libraries)
  target_include_directories(${target}_generated PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_compile_options(${target}_generated PRIVATE -Wno-overlength-strings)
  set_target_properties(${target}_generated PROPERTIES UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF)
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_generated>)
endfunction()
