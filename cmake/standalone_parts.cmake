# Compiles the parts of a Kattis package's programs into the contest kit, as text.
set(entries "")
foreach(name input level game search routes)
  set(file ${CMAKE_CURRENT_LIST_DIR}/../src/contest/kattis/standalone/${name}.hpp)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  string(APPEND entries "R\"source(${text})source\",\n")
endforeach()
file(CONFIGURE OUTPUT generated/standalone_parts.inc CONTENT "@entries@" @ONLY)
