# Compiles through ccache where it is installed, so that checkouts in any folder share their objects.
# A unity file names its sources by absolute paths, so between checkouts ccache matches the preprocessed
# text. No absolute path may reach that text, through __FILE__ or a definition.
find_program(TILESOLVE_CCACHE ccache)
if(TILESOLVE_CCACHE AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${TILESOLVE_CCACHE})
endif()
add_compile_options($<$<CONFIG:Sanitize>:-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=>)
