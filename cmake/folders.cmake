# How a folder of src/ becomes a target. src/ itself is never an include path: each target sees links
# to its own headers and to those of the folders that it uses, so any other include fails to build.
set(header_links ${PROJECT_BINARY_DIR}/headers)
file(REMOVE_RECURSE ${header_links})

function(link_header original link)
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY ${parent})
  file(CREATE_LINK ${original} ${link} SYMBOLIC)
endfunction()

# Gives a target the sources in some folders, and below them.
#
# Most of a compile goes on headers and their templates, so each folder is compiled as one unit (a
# unity build). Names that are local to a file must therefore differ within a folder.
function(add_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${TILESOLVE_UNITY} UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(EMSCRIPTEN)
      # bindings/js stands in for what needs the system's processes, signals or libraries.
      list(FILTER sources EXCLUDE REGEX "/native/[^/]*$")
    endif()
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      # Highway and toml++ act on macros that a file sets before it includes them, so it stays apart.
      file(STRINGS ${source} sets_macros REGEX "^#define (HWY_TARGET_INCLUDE|TOML_IMPLEMENTATION)")
      if(NOT sets_macros)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
      endif()
    endforeach()
  endforeach()
endfunction()

# Makes the target tilesolve_NAME from src/NAME.
#
#   USES            folders whose headers it may include, and with them all that they use
#   PUBLIC_HEADERS  its headers in include/tilesolve
#   SEALED          those who use this folder see only its public headers
#   SEES_INSIDE     sealed folders whose other headers it may include all the same
#   LIBRARIES       outside libraries
#   OPTIMISE        a lower level for release builds, where more would only slow the build
function(add_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 folder SEALED OPTIMISE "USES;PUBLIC_HEADERS;SEES_INSIDE;LIBRARIES")
  set(target tilesolve_${name})
  add_library(${target} OBJECT EXCLUDE_FROM_ALL)
  add_sources(${target} ${name})
  if(EMSCRIPTEN AND folder_OPTIMISE STREQUAL -O1)
    set(folder_OPTIMISE -Os) # A page has to be downloaded, so there size counts too.
  endif()
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${folder_OPTIMISE}>)
  list(TRANSFORM folder_USES PREPEND tilesolve_)
  target_link_libraries(${target} PUBLIC ${folder_USES} ${folder_LIBRARIES})

  foreach(header IN LISTS folder_PUBLIC_HEADERS)
    link_header(${PROJECT_SOURCE_DIR}/include/tilesolve/${header}
      ${header_links}/public/${name}/tilesolve/${header})
  endforeach()
  target_include_directories(${target} PUBLIC ${header_links}/public/${name})

  link_header(${PROJECT_SOURCE_DIR}/src/${name} ${header_links}/${name}/${name})
  foreach(inside IN LISTS name folder_SEES_INSIDE)
    target_include_directories(${target} PRIVATE ${header_links}/${inside})
  endforeach()
  if(NOT folder_SEALED)
    target_include_directories(${target} INTERFACE ${header_links}/${name})
  endif()
endfunction()
