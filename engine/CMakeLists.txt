# One library for each folder. tests/ links each alone, so a call against the arrows fails.
function(rookery_module name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/(vision/codecs|play/shared)/|/large_net")
  add_library(rookery_${name} STATIC ${sources})
  list(TRANSFORM ARGN PREPEND rookery_)
  target_link_libraries(rookery_${name} PUBLIC ${ARGN})
  target_include_directories(rookery_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

rookery_module(base libraries)

# The frame, which knows no chess.
rookery_module(async base)
rookery_module(fields base)
rookery_module(access base)
rookery_module(storage async fields)
rookery_module(tools access storage)

# Chess, with no state.
rookery_module(rules base)
rookery_module(notation rules)
rookery_module(search notation)
rookery_module(insight notation)
rookery_module(human search insight)
rookery_module(vision notation codecs)
rookery_module(connect4 rules)
rookery_module(review search insight async fields)

# The features.
rookery_module(play tools review human connect4)
rookery_module(models play)
rookery_module(players models)
rookery_module(analysis play)
rookery_module(library analysis)
rookery_module(study library)
rookery_module(coach study players)

# Stored analyses are known by a digest of the sources that made them.
file(GLOB_RECURSE thinking CONFIGURE_DEPENDS rules/* search/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${thinking})
set(digest "")
foreach(source ${thinking})
  file(SHA256 "${source}" part)
  string(SHA256 digest "${digest}${part}")
endforeach()
set_source_files_properties(search/identity.cpp PROPERTIES
                            COMPILE_DEFINITIONS "ROOKERY_ENGINE_DIGEST=\"${digest}\"")

rookery_generate(rookery_base folding.cpp tools/embed/folding.ts)
rookery_embed(rookery_search search/net/small.bin search/net/network.hpp network::small_net_bytes)
rookery_embed(rookery_vision vision/model.bin vision/model.hpp vision::model_bytes)

if(EMSCRIPTEN)
  target_sources(rookery_vision PRIVATE vision/codecs/stb.cpp)
else()
  target_sources(rookery_vision PRIVATE vision/codecs/system.cpp)
  target_sources(rookery_search PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/search/net/large_net.cpp")
  rookery_embed(rookery_search search/net/large.bin search/net/network.hpp network::large_net_bytes)
endif()

# No fused multiply-add, so that these two models give the same numbers on every processor.
target_compile_options(rookery_vision PRIVATE -ffp-contract=off)
target_compile_options(rookery_human PRIVATE -ffp-contract=off)

# A page draws on a canvas, and needs none of this.
if(NOT EMSCRIPTEN)
  rookery_module(picture notation connect4 zlib)
  rookery_generate(rookery_picture art.cpp tools/embed/art.ts tools/lib/rasterise.ts
                   tools/site/pieces.ts)

  # Only a relay has strangers at its games, and arenas.
  file(GLOB shared CONFIGURE_DEPENDS play/shared/*.cpp)
  target_sources(rookery_play PRIVATE ${shared})
  target_link_libraries(rookery_play PUBLIC rookery_picture)
  rookery_module(arena analysis players)
  rookery_embed(rookery_arena arena/puzzle_suite.csv arena/puzzle_suite.hpp puzzle_suite_bytes)

  # A page fetches these when it first needs them.
  file(RELATIVE_PATH openings "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_BINARY_DIR}/openings.txt")
  rookery_generate(rookery_study starter.cpp tools/embed/study.ts "${openings}"
                   tools/site/assets.ts engine/study/starter/puzzles.csv engine/study/starter/primer.json
                   engine/human/policy.bin)
  add_dependencies(rookery_study_generated rookery_opening_list)

  # These gain nothing from link-time optimisation, which would make every link slow.
  set_target_properties(rookery_async rookery_fields rookery_access rookery_storage rookery_tools
                        rookery_review rookery_play rookery_analysis rookery_library rookery_study rookery_players
                        rookery_models rookery_coach rookery_arena rookery_picture rookery_vision
                        PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
endif()
