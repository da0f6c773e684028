# What both bindings share. It sees only the library's public headers.
add_library(tilesolve_bindings OBJECT)
add_sources(tilesolve_bindings common)
target_include_directories(tilesolve_bindings PUBLIC . ../include)
target_link_libraries(tilesolve_bindings PUBLIC tilesolve_header_libraries)
target_compile_options(tilesolve_bindings PRIVATE -Os)

if(EMSCRIPTEN)
  add_subdirectory(js)
else()
  add_subdirectory(python)
endif()
