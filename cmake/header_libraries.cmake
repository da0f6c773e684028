# The libraries that are used as headers alone. Users of the installed library do not need them.
add_library(tilesolve_header_libraries INTERFACE)
target_compile_features(tilesolve_header_libraries INTERFACE cxx_std_20)
target_compile_definitions(tilesolve_header_libraries INTERFACE
  FMT_HEADER_ONLY
  # formats/toml_library.cpp compiles toml++.
  TOML_HEADER_ONLY=0 TOML_ENABLE_FORMATTERS=0
  # support/simd.hpp never chooses these instruction sets.
  "HWY_DISABLED_TARGETS=(HWY_SSE4|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

# The headers are the same for every platform, so a cross-compiler takes the host's. It may see only
# these parts of the host's include folder, which also holds the host's C library.
function(use_headers header)
  string(MAKE_C_IDENTIFIER TILESOLVE_FOLDER_OF_${header} folder)
  # UTF8-CPP installs itself in include/ or in include/utf8cpp/.
  find_path(${folder} ${header} PATH_SUFFIXES utf8cpp PATHS /usr/include /usr/local/include
    /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(include_path ${${folder}})
  if(CMAKE_CROSSCOMPILING)
    set(include_path ${header_links}/outside)
    foreach(part IN LISTS ARGN)
      link_header(${${folder}}/${part} ${include_path}/${part})
    endforeach()
  endif()
  target_include_directories(tilesolve_header_libraries SYSTEM INTERFACE ${include_path})
endfunction()

use_headers(boost/unordered/unordered_flat_map.hpp boost) # Since Boost 1.81.
use_headers(fmt/format.h fmt)
use_headers(hwy/highway.h hwy)
use_headers(nlohmann/json_fwd.hpp nlohmann)
use_headers(rapidxml/rapidxml.hpp rapidxml)
use_headers(toml++/toml.h toml++)
use_headers(utf8.h utf8.h utf8)

if(EMSCRIPTEN)
  # WebAssembly has one set of vector instructions, and a static host cannot offer threads.
  target_compile_definitions(tilesolve_header_libraries INTERFACE
    HWY_COMPILE_ONLY_STATIC BOOST_DISABLE_THREADS)
endif()
