# One library for each folder. tests/ links each alone, so a call against the arrows fails.
function(rookery_module name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(rookery_${name} STATIC ${sources})
  list(TRANSFORM ARGN PREPEND rookery_)
  target_link_libraries(rookery_${name} PUBLIC ${ARGN})
  target_include_directories(rookery_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

rookery_module(base libraries)
rookery_module(rules base)
rookery_module(notation rules)
rookery_module(search notation)
rookery_module(insight notation)
rookery_module(review search insight)
rookery_module(table search insight)
rookery_module(players table)
rookery_module(arena players)
rookery_module(toolbox arena review)

# A page draws on a canvas, and needs none of this.
if(NOT EMSCRIPTEN)
  rookery_module(picture notation imaging)
  rookery_generate(rookery_picture art.cpp tools/embed/art.ts tools/site/pieces.ts)

  # These gain nothing from link-time optimisation, which would make every link slow.
  set_target_properties(rookery_table rookery_players rookery_arena rookery_toolbox rookery_picture
                        PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
endif()
