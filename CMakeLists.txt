cmake_minimum_required(VERSION 3.25)
project(tilesolve VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "An exact solver for grid puzzles with walking, ice, breakable blocks and lives")

option(TILESOLVE_PROGRAM "Build the command-line program" ${PROJECT_IS_TOP_LEVEL})
option(TILESOLVE_TESTS "Build the tests and benchmarks" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
  # Designated initializers leave out fields on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers)
  # GCC 12 sees overlaps that are not there inside std::string.
  add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wshadow=local;-Wno-restrict>")
endif()

include(cmake/dependencies.cmake)

add_library(tilesolve STATIC)
add_library(tilesolve::tilesolve ALIAS tilesolve)
target_compile_features(tilesolve PUBLIC cxx_std_20)
target_include_directories(tilesolve
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE src)
target_link_libraries(tilesolve PRIVATE ${tilesolve_dependencies})
target_compile_definitions(tilesolve PRIVATE TILESOLVE_VERSION="${PROJECT_VERSION}")

# Each folder uses only those before it.
foreach(folder game search design formats contest)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${folder}/*.cpp)
  target_sources(tilesolve PRIVATE ${sources})
endforeach()
include(cmake/built_in_rules.cmake)

# For the program, the tests and the benchmarks, which also use the private headers.
add_library(tilesolve_internals INTERFACE)
target_include_directories(tilesolve_internals INTERFACE src)
target_link_libraries(tilesolve_internals INTERFACE tilesolve ${tilesolve_dependencies})

if(TILESOLVE_PROGRAM)
  find_package(CLI11 REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS src/cli/*.cpp)
  add_executable(tilesolve_program ${sources})
  set_target_properties(tilesolve_program PROPERTIES OUTPUT_NAME tilesolve)
  target_link_libraries(tilesolve_program PRIVATE tilesolve_internals CLI11::CLI11)
endif()

if(TILESOLVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
