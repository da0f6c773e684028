# Loading shared libraries would take longer than answering a contest file does. So a release build of the
# program holds all but glibc, wherever the system has the archives. Sets `static_libraries` if it has.
# docs/licences.md says why glibc stays outside.
if(NOT (TILESOLVE_STATIC AND CMAKE_BUILD_TYPE STREQUAL Release AND LINUX
        AND CMAKE_CXX_COMPILER_ID STREQUAL GNU))
  return()
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX -static-libstdc++ TILESOLVE_HAS_LIBSTDCXX_ARCHIVE)
find_library(TILESOLVE_ZLIB_ARCHIVE libz.a)
find_library(TILESOLVE_ZSTD_ARCHIVE libzstd.a)
if(TILESOLVE_HAS_LIBSTDCXX_ARCHIVE AND TILESOLVE_ZLIB_ARCHIVE AND TILESOLVE_ZSTD_ARCHIVE)
  set(static_libraries ${TILESOLVE_ZLIB_ARCHIVE} ${TILESOLVE_ZSTD_ARCHIVE})
endif()
