function(rookery_wasm name)
  add_executable(${name} ${ARGN} formatting.cpp read_number.cpp)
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
    -sINCOMING_MODULE_JS_API=instantiateWasm
    -sTEXTDECODER=2
    -sMALLOC=emmalloc
    -sALLOW_MEMORY_GROWTH
    -sTOTAL_STACK=2MB
  )
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${ROOKERY_OUTPUT}")
endfunction()

add_library(bridge OBJECT bindings.cpp bridge.cpp late_net.cpp page_models.cpp shared_table.cpp)
target_link_libraries(bridge PUBLIC rookery_players)
rookery_wasm(play play_module.cpp hex_printf.cpp)
target_link_libraries(play PRIVATE bridge)
# Play formats no fractions. One would come out as nothing here: use number_text.
target_compile_definitions(play PRIVATE FMT_USE_FLOAT=0 FMT_USE_DOUBLE=0)
rookery_wasm(core core_module.cpp)
target_link_libraries(core PRIVATE bridge rookery_coach)
rookery_wasm(vision vision_bindings.cpp)
target_link_libraries(vision PRIVATE rookery_vision)

rookery_wasm(pgn-replay EXCLUDE_FROM_ALL ../tools/measure/pgn_replay.cpp)
target_link_libraries(pgn-replay PRIVATE rookery_notation)

# Speed matters in the rules, the notation and the search. The rest is better small.
set(modules access analysis async coach connect4 fields human insight library models play players
            review storage study tools)
list(TRANSFORM modules PREPEND rookery_)
foreach(target bridge play core ${modules})
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
target_compile_options(rookery_base PRIVATE -Os)
target_compile_definitions(rookery_base PRIVATE strtod=rookery_strtod)
# Of the notation, only reading moves and PGN has to be fast, and of the search only
# the tree.
get_target_property(sources rookery_notation SOURCES)
list(FILTER sources EXCLUDE REGEX "move_reader|glyphs|pgn_(lexer|reader|builder|game)")
set_source_files_properties(${sources} TARGET_DIRECTORY rookery_notation PROPERTIES COMPILE_OPTIONS -Oz)
get_target_property(sources rookery_search SOURCES)
list(FILTER sources INCLUDE REGEX "/(uci_.*|bench|budget|draw_offer|ending_tables|king_and_pawn|network|outcome_odds|searcher|strength)[.]cpp")
set_source_files_properties(${sources} TARGET_DIRECTORY rookery_search PROPERTIES COMPILE_OPTIONS -Oz)
set_source_files_properties(../engine/rules/setup.cpp TARGET_DIRECTORY rookery_rules
                            PROPERTIES COMPILE_OPTIONS -Oz)
