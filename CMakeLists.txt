cmake_minimum_required(VERSION 3.22)

# GCC before version 15 frees some temporaries in a co_await expression twice, without a warning.
if(NOT DEFINED CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX} AND NOT CMAKE_TOOLCHAIN_FILE)
  find_program(CMAKE_CXX_COMPILER NAMES clang++ clang++-14 c++ REQUIRED)
endif()
project(Rookery LANGUAGES CXX)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15)
  message(FATAL_ERROR "This GCC miscompiles coroutines. Install Clang, and delete build/cmake.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(ROOKERY_TESTS "Build the tests and the development tools" OFF)
option(ROOKERY_LIBFUZZER "Link the fuzz targets to libFuzzer, which needs Clang" OFF)
set(ROOKERY_UNOPTIMISED "" CACHE STRING "Targets that take longer to optimise than their tests would gain")
set(ROOKERY_OUTPUT "${PROJECT_BINARY_DIR}/bin" CACHE PATH "Where the programs go")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(EMSCRIPTEN)
  # Only a bug or a lack of memory throws, and code to unwind would be a tenth of the download.
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0 _LIBCPP_ABI_OPTIMIZED_FUNCTION=)
  add_compile_options(-msimd128 -msign-ext -mnontrapping-fptoint -fno-c++-static-destructors -fno-exceptions
                      -fno-rtti -Wno-deprecated-experimental-coroutine -Wno-unknown-warning-option)
  add_link_options(-msimd128 -msign-ext -mnontrapping-fptoint -fno-exceptions -fno-rtti)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_compile_options(-march=x86-64-v2) # For POPCNT; every x86-64 processor since 2011 has it.
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_link_options(-fuse-ld=lld) # The system's linker cannot read what Clang writes for LTO.
endif()

if(CMAKE_CXX_FLAGS MATCHES "sanitize=.*undefined" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 15)
  add_compile_options(-fno-sanitize=function) # Clang 14 cannot compile coroutines with this check.
endif()

include(cmake/dependencies.cmake)
include(cmake/generate.cmake)
add_subdirectory(tools/openings)
add_subdirectory(engine)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  add_subdirectory(relay)
  include(cmake/package.cmake)
  if(ROOKERY_TESTS)
    enable_testing()
    add_subdirectory(tools/lab EXCLUDE_FROM_ALL)
    add_subdirectory(tests)
  endif()
endif()

foreach(target ${ROOKERY_UNOPTIMISED})
  target_compile_options(${target} PRIVATE -O0)
endforeach()
