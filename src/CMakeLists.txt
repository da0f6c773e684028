# The architecture: one target a folder, with what it may include. See cmake/folders.cmake.

set(search_headers hints.hpp puzzle.hpp puzzle_code.hpp solve.hpp time_share.hpp)
set(design_headers analysis.hpp generate.hpp puzzle_analysis.hpp suggest.hpp)
set(formats_headers check.hpp order_text.hpp read.hpp write.hpp)
set(report_headers dot.hpp jobs.hpp json.hpp puzzle_reports.hpp svg.hpp words.hpp)
set(tiled_headers decompression.hpp tiled.hpp tilesolve.hpp)
set(editor_headers editor.hpp)
# The other public headers are the vocabulary of every folder: errors, limits, boards and moves.
file(GLOB common_headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include/tilesolve
  ../include/tilesolve/*.hpp)
list(REMOVE_ITEM common_headers
  ${search_headers} ${design_headers} ${formats_headers} ${report_headers} ${tiled_headers}
  ${editor_headers})

if(TILESOLVE_PROGRAM)
  use_headers(CLI/CLI.hpp CLI)
  add_folder(cli USES contest tiled OPTIMISE -O1)
endif()
add_folder(editor SEALED USES contest tiled SEES_INSIDE tiled PUBLIC_HEADERS ${editor_headers}
  OPTIMISE -O1)
add_folder(contest USES report OPTIMISE -O2)
add_folder(tiled SEALED USES report PUBLIC_HEADERS ${tiled_headers} LIBRARIES ${tiled_libraries}
  OPTIMISE -O1)
add_folder(report USES formats PUBLIC_HEADERS ${report_headers} OPTIMISE -O1)
add_folder(formats USES design PUBLIC_HEADERS ${formats_headers} OPTIMISE -O2)
add_folder(design SEALED USES search SEES_INSIDE game search PUBLIC_HEADERS ${design_headers})
add_folder(search SEALED USES game SEES_INSIDE game PUBLIC_HEADERS ${search_headers})
add_folder(game SEALED USES support)
add_folder(support PUBLIC_HEADERS ${common_headers} LIBRARIES tilesolve_header_libraries
  OPTIMISE -O2)

target_compile_definitions(tilesolve_game PRIVATE TILESOLVE_VERSION="${PROJECT_VERSION}")
include(../cmake/built_in_rules.cmake)
include(../cmake/built_in_problems.cmake)
include(../cmake/standalone_parts.cmake)
target_include_directories(tilesolve_contest PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_include_directories(tilesolve_formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
