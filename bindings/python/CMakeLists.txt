# The extension module. scikit-build-core configures the project when pip builds it.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

# nanobind compiles its own sources here, and the project's warnings are not for those.
get_directory_property(warnings COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")

# From Python 3.12 on, one wheel serves every later version too.
nanobind_add_module(_core STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS)
add_sources(_core native)
target_compile_options(_core PRIVATE ${warnings})
target_link_libraries(_core PRIVATE tilesolve tilesolve_bindings)
if(LINUX)
  # A Python from conda brings its own libstdc++, which may be older than the compiler's. And loading
  # Highway's library, which nothing here calls, would slow every import.
  target_link_options(_core PRIVATE -static-libstdc++ LINKER:--as-needed,--exclude-libs,ALL)
endif()

nanobind_add_stub(stub MODULE _core OUTPUT _core.pyi PYTHON_PATH $<TARGET_FILE_DIR:_core> DEPENDS _core
  PATTERN_FILE ${CMAKE_CURRENT_SOURCE_DIR}/stub_patterns.txt)
install(TARGETS _core LIBRARY DESTINATION tilesolve)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_core.pyi DESTINATION tilesolve)
