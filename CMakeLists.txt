cmake_minimum_required(VERSION 3.25)
project(tilesolve VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "An exact solver for grid puzzles with walking, ice, crates, keys and lives")

option(TILESOLVE_PROGRAM "Build the command-line program" ${PROJECT_IS_TOP_LEVEL})
option(TILESOLVE_TESTS "Build the tests and benchmarks" OFF)
option(TILESOLVE_FUZZERS "Build the fuzzers, with Clang" OFF)
option(TILESOLVE_STATIC "Link all but the C library into the program, where the system allows it" ON)
option(TILESOLVE_STATIC_GLIBC "Link glibc in too; see docs/licences.md before passing that on" OFF)
option(TILESOLVE_UNITY "Compile each folder as one unit" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
  # Designated initializers leave out fields on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wno-missing-field-initializers)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>)
  include(cmake/compile_cache.cmake)
endif()

include(cmake/folders.cmake)
include(cmake/header_libraries.cmake)
if(EMSCRIPTEN)
  # Sizes have 32 bits here, and hold every count that fits in its memory.
  add_compile_options(-fwasm-exceptions -msimd128 -Wno-conversion)
  add_subdirectory(src)
  add_subdirectory(bindings)
  include(cmake/licences.cmake)
  return()
endif()

include(cmake/dependencies.cmake)
set(tiled_libraries ZLIB::ZLIB zstd::libzstd_shared)
add_subdirectory(src)

# The library that programs embed. The engines come first, since of the copies of an inline function
# the linker keeps the first, and theirs are the best optimised.
set(library_folders search game design support formats report tiled)
list(TRANSFORM library_folders PREPEND tilesolve_)
list(TRANSFORM library_folders REPLACE .+ $<TARGET_OBJECTS:\\0> OUTPUT_VARIABLE library_objects)
add_library(tilesolve STATIC ${library_objects})
add_library(tilesolve::tilesolve ALIAS tilesolve)
target_compile_features(tilesolve INTERFACE cxx_std_20)
target_include_directories(tilesolve INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
# Highway's own library is needed only for its assertions.
foreach(library Threads::Threads hwy::hwy ${tiled_libraries})
  target_link_libraries(tilesolve INTERFACE $<LINK_ONLY:${library}>)
endforeach()
if(PROJECT_IS_TOP_LEVEL AND LINUX)
  # One archive then serves programs and shared objects, at the same speed.
  foreach(folder IN LISTS library_folders)
    set_target_properties(${folder} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${folder} PRIVATE -fno-semantic-interposition)
  endforeach()
endif()

# For the tests, benchmarks and fuzzers, which may include any header.
add_library(tilesolve_internals INTERFACE)
target_include_directories(tilesolve_internals INTERFACE src include)
target_sources(tilesolve_internals INTERFACE ${library_objects} $<TARGET_OBJECTS:tilesolve_contest>)
target_link_libraries(tilesolve_internals INTERFACE
  tilesolve_header_libraries Threads::Threads hwy::hwy ${tiled_libraries})

if(TILESOLVE_PROGRAM)
  add_executable(tilesolve_program
    ${library_objects} $<TARGET_OBJECTS:tilesolve_contest> $<TARGET_OBJECTS:tilesolve_cli>)
  set_target_properties(tilesolve_program PROPERTIES OUTPUT_NAME tilesolve)
  include(cmake/static_program.cmake)
  if(static_libraries)
    target_link_libraries(tilesolve_program PRIVATE Threads::Threads ${static_libraries})
    target_link_options(tilesolve_program PRIVATE LINKER:--gc-sections
      "$<IF:$<BOOL:${TILESOLVE_STATIC_GLIBC}>,-static-pie,-static-libstdc++;-static-libgcc>")
    set_target_properties(tilesolve_program PROPERTIES SKIP_BUILD_RPATH ON)
  else()
    target_link_libraries(tilesolve_program PRIVATE Threads::Threads hwy::hwy ${tiled_libraries})
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND TILESOLVE_PROGRAM)
  include(cmake/licences.cmake)
  include(cmake/install.cmake)
endif()

if(SKBUILD)
  add_subdirectory(bindings)
  include(cmake/licences.cmake)
  install(FILES ${licences_file} DESTINATION ${SKBUILD_METADATA_DIR}/licenses)
endif()

if(TILESOLVE_FUZZERS)
  add_subdirectory(fuzz)
endif()

if(TILESOLVE_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
