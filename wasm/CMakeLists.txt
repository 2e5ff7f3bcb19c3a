add_executable(core bindings.cpp bridge.cpp)
target_link_libraries(core PRIVATE rookery_toolbox)
target_link_options(core PRIVATE
  --bind
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web,worker
  -sDYNAMIC_EXECUTION=0 # No eval, for a strict Content-Security-Policy.
  -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH
  -sTOTAL_STACK=2MB
)
set_target_properties(core PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${ROOKERY_OUTPUT}")

# Speed matters in the rules, the notation and the search. The rest is better small.
foreach(target core rookery_table rookery_toolbox rookery_review rookery_insight)
  target_compile_options(${target} PRIVATE -Oz)
endforeach()
