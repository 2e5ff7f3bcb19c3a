# Makes the list of named openings. Emscripten builds the program for Node.js, so that the site
# needs no native compiler.
add_executable(rookery-openings EXCLUDE_FROM_ALL distance.cpp link_search.cpp main.cpp move_orders.cpp)
target_link_libraries(rookery-openings PRIVATE rookery_insight)
if(EMSCRIPTEN)
  # A folder of its own says that the program is no ES module. Optimising the link gains no time.
  file(CONFIGURE OUTPUT package.json CONTENT "{ \"type\": \"commonjs\" }\n")
  target_link_options(rookery-openings PRIVATE -O1 -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                                               -sWASM_ASYNC_COMPILATION=0 -sALLOW_MEMORY_GROWTH)
  target_sources(rookery-openings PRIVATE "${PROJECT_SOURCE_DIR}/wasm/formatting.cpp")
  set(program node $<TARGET_FILE:rookery-openings>)
  set(list "${ROOKERY_OUTPUT}/openings.txt")
elseif(CMAKE_CROSSCOMPILING)
  # The program could not run here, and the site's build has made the same list.
  configure_file("${PROJECT_SOURCE_DIR}/build/wasm/openings.txt" "${PROJECT_BINARY_DIR}/engine/openings.txt" COPYONLY)
  add_custom_target(rookery_opening_list)
  return()
else()
  set(program rookery-openings)
  set(list "${PROJECT_BINARY_DIR}/engine/openings.txt")
endif()

add_custom_command(OUTPUT "${list}" VERBATIM
  DEPENDS rookery-openings write-names.ts main-lines.txt "${PROJECT_SOURCE_DIR}/package-lock.json"
  COMMAND "${PROJECT_SOURCE_DIR}/node_modules/.bin/tsx" "${CMAKE_CURRENT_SOURCE_DIR}/write-names.ts" names.tsv
  COMMAND ${program} names.tsv "${CMAKE_CURRENT_SOURCE_DIR}/main-lines.txt" "${list}")
add_custom_target(rookery_opening_list ALL DEPENDS "${list}")
