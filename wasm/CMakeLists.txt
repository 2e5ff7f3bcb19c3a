function(rookery_wasm name)
  add_executable(${name} ${ARGN})
  target_link_options(${name} PRIVATE
    --bind
    -sMODULARIZE
    -sEXPORT_ES6
    -sENVIRONMENT=web,worker
    -sDYNAMIC_EXECUTION=0 # No eval, for a strict Content-Security-Policy.
    -Os # For Binaryen, whose inlining at -O3 adds 16 KB. LLVM's level is each file's own.
    # Further rounds find more to remove. Inlining the smallest functions gives the speed of -O3.
    -sBINARYEN_EXTRA_PASSES=--always-inline-max-function-size=8,-Os,-Os
    -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH
    -sTOTAL_STACK=2MB
  )
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${ROOKERY_OUTPUT}")
endfunction()

rookery_wasm(core bindings.cpp bridge.cpp shared_table.cpp)
target_link_libraries(core PRIVATE rookery_toolbox)
rookery_wasm(vision vision_bindings.cpp)
target_link_libraries(vision PRIVATE rookery_vision)

# Only a damaged record or a bug throws, and code to clean up behind it would be a tenth of the
# download. So a file that catches nothing goes without, and leaks a little if it comes to that.
# The few that catch are compiled apart.
set(modules arena connect4 insight notation players review rules search study table toolbox)
list(TRANSFORM modules PREPEND rookery_)
add_library(catching OBJECT)
target_link_libraries(catching PRIVATE rookery_base)
target_link_libraries(core PRIVATE catching)
foreach(target core ${modules})
  target_compile_options(${target} PRIVATE -fignore-exceptions)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "[.]cpp$")
  foreach(source ${sources})
    file(STRINGS "${source}" handlers REGEX "catch \\(")
    if(handlers)
      set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES HEADER_FILE_ONLY ON)
      target_sources(catching PRIVATE "${source}")
    endif()
  endforeach()
endforeach()

# Speed matters in the rules, the notation and the search. The rest is better small.
list(REMOVE_ITEM modules rookery_rules rookery_notation rookery_search)
foreach(target core catching ${modules})
  if(NOT target STREQUAL "core")
    target_compile_options(${target} PRIVATE -fno-rtti)
  endif()
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
target_compile_options(rookery_base PRIVATE -Os)
# Of the notation, only reading moves and PGN has to be fast, and of the search none of UCI.
get_target_property(sources rookery_notation SOURCES)
list(FILTER sources EXCLUDE REGEX "move_reader|glyphs|pgn_(lexer|reader|builder|game)")
set_source_files_properties(${sources} TARGET_DIRECTORY rookery_notation PROPERTIES COMPILE_OPTIONS -Oz)
get_target_property(sources rookery_search SOURCES)
list(FILTER sources INCLUDE REGEX "/uci_")
set_source_files_properties(${sources} TARGET_DIRECTORY rookery_search PROPERTIES COMPILE_OPTIONS -Oz)
