# Built only on request, by ./dev bench.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(tilesolve_bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(tilesolve_bench PRIVATE tilesolve_internals)
target_compile_definitions(tilesolve_bench PRIVATE TILESOLVE_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(tilesolve_bench tilesolve_program)

foreach(problem curling forest)
  add_executable(textbook_${problem} EXCLUDE_FROM_ALL textbook/${problem}.cpp)
  target_compile_options(textbook_${problem} PRIVATE -O2)
  add_dependencies(tilesolve_bench textbook_${problem})
endforeach()

add_executable(tilesolve_timed EXCLUDE_FROM_ALL bindings/timed.cpp workloads.cpp)
target_link_libraries(tilesolve_timed PRIVATE tilesolve_internals)
