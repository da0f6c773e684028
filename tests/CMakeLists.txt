find_package(GTest REQUIRED)
# A second XML parser, to check the pictures and maps that are written.
find_package(pugixml REQUIRED)
include(GoogleTest)

add_executable(tilesolve_tests)
add_sources(tilesolve_tests cli conformance contest design formats game helpers report search support tiled)
target_include_directories(tilesolve_tests PRIVATE .)
target_link_libraries(tilesolve_tests PRIVATE tilesolve_internals GTest::gmock_main pugixml::pugixml)
target_compile_definitions(tilesolve_tests PRIVATE
  TILESOLVE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TILESOLVE_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Only this file uses those paths, so only it must be compiled again in another checkout.
set_source_files_properties(helpers/sandbox.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The tests spend their time in the library, and compile in half the time so.
target_compile_options(tilesolve_tests PRIVATE -O0 -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
add_dependencies(tilesolve_tests tilesolve_program)
gtest_discover_tests(tilesolve_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

# A build that will run only some tests need not compile the files that have none of them.
set(TILESOLVE_TESTS_NAMED "" CACHE STRING "Build only the files with a test whose name holds this")
get_target_property(sources tilesolve_tests SOURCES)
list(FILTER sources INCLUDE REGEX _test.cpp$)
foreach(source IN LISTS sources)
  file(STRINGS ${source} wanted REGEX "^TEST.*${TILESOLVE_TESTS_NAMED}")
  if(NOT wanted)
    set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON)
  endif()
endforeach()

# The tests may include any header, so their flags suit every file, for clang-tidy and for editors.
# The system's own folder is left out, since WebAssembly's sources must not see it.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lint/compile_flags.txt CONTENT "-xc++
-std=c++20
-w
-I$<JOIN:$<FILTER:$<TARGET_PROPERTY:tilesolve_tests,INCLUDE_DIRECTORIES>,EXCLUDE,^/usr/include$>,\n-I>
-I${PROJECT_BINARY_DIR}/src/generated
-D$<JOIN:$<TARGET_PROPERTY:tilesolve_tests,COMPILE_DEFINITIONS>,\n-D>
-DTILESOLVE_VERSION=\"${PROJECT_VERSION}\"
")

# Programs for `stress` to examine.
file(GLOB sources CONFIGURE_DEPENDS contestant/*.cpp)
add_executable(contestant ${sources})
add_executable(wrong_curling ../examples/wrong_curling.cpp)
foreach(program contestant wrong_curling)
  target_compile_features(${program} PRIVATE cxx_std_20)
  # They stand for users' programs, and under a sanitizer would run into `stress`'s time-outs.
  target_compile_options(${program} PRIVATE -O2 -fno-sanitize=all)
  target_link_options(${program} PRIVATE -fno-sanitize=all)
endforeach()
add_dependencies(tilesolve_tests contestant wrong_curling)

add_executable(rush_hour ../examples/puzzles/rush_hour.cpp)
target_link_libraries(rush_hour PRIVATE tilesolve_internals)
target_compile_options(rush_hour PRIVATE -O0)
add_test(NAME Examples.RushHour COMMAND rush_hour)
set_tests_properties(Examples.RushHour PROPERTIES PASS_REGULAR_EXPRESSION "[0-9]+ best solutions among [0-9]+ states")
