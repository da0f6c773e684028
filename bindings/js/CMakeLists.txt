# The WebAssembly modules of the npm package. scripts/npm.sh configures the project through emcmake.
use_headers(xxhash.h xxhash.h)

# Only the program's front end sees more than the public headers.
foreach(folder shared play library editor program)
  add_library(tilesolve_${folder}_glue OBJECT)
  add_sources(tilesolve_${folder}_glue wasm/${folder})
  target_compile_options(tilesolve_${folder}_glue PRIVATE -O2)
  target_include_directories(tilesolve_${folder}_glue PRIVATE wasm)
  target_link_libraries(tilesolve_${folder}_glue PRIVATE tilesolve_bindings)
endforeach()
target_link_libraries(tilesolve_program_glue PRIVATE tilesolve_cli)
target_sources(tilesolve_program_glue PRIVATE ${PROJECT_SOURCE_DIR}/src/support/native/disk.cpp)

function(link_module name)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(${name} PRIVATE -fwasm-exceptions -lembind -Wno-version-check
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB LINKER:--wrap=memchr,--wrap=clock_gettime ${ARGN})
endfunction()

function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;OPTIONS")
  # The engines come first, as in the native library.
  set(objects search game design support formats report tiled ${module_USES} shared_glue)
  list(TRANSFORM objects PREPEND tilesolve_)
  list(TRANSFORM objects REPLACE .+ $<TARGET_OBJECTS:\\0>)
  add_executable(${name} ${objects})
  link_module(${name} -O2 ${module_OPTIONS})
endfunction()

# The library has no file system, so it is the same in a browser and in Node.js.
set(library_options --no-entry -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_FUNCTIONS=_tilesolve_call,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32)
add_module(core USES bindings play_glue library_glue OPTIONS ${library_options})
add_module(library USES bindings play_glue library_glue contest editor editor_glue OPTIONS ${library_options})

# A game's page waits for this one, so all that it uses is compiled again, for size.
set(src ${PROJECT_SOURCE_DIR}/src)
add_executable(play
  $<TARGET_OBJECTS:tilesolve_design> $<TARGET_OBJECTS:tilesolve_tiled> $<TARGET_OBJECTS:tilesolve_shared_glue>)
add_sources(play ${src}/search ${src}/game ${src}/support ${src}/formats ${src}/report
  ${PROJECT_SOURCE_DIR}/bindings/common wasm/play)
target_include_directories(play PRIVATE
  wasm .. ${src} ${PROJECT_SOURCE_DIR}/include ${PROJECT_BINARY_DIR}/src/generated)
target_link_libraries(play PRIVATE tilesolve_header_libraries)
target_compile_definitions(play PRIVATE TILESOLVE_VERSION="${PROJECT_VERSION}" always_inline=unused)
target_compile_options(play PRIVATE -Oz -flto -Wno-pass-failed)
link_module(play -Oz ${library_options})

add_module(program USES contest cli program_glue
  OPTIONS -sENVIRONMENT=node -sNODERAWFS -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS
    -sINCOMING_MODULE_JS_API=instantiateWasm,preRun
    LINKER:--wrap=realpath,--wrap=getcwd,--wrap=fsync)

# The reports' types go beside the TypeScript that imports them. Emscripten needs Python too.
find_package(Python3 3.10 REQUIRED)
set(reports ${PROJECT_SOURCE_DIR}/bindings/python/tilesolve/_reports.py)
set(report_types ${CMAKE_CURRENT_SOURCE_DIR}/src/reports.generated.ts)
add_custom_command(OUTPUT ${report_types} DEPENDS report_types.py ${reports}
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/report_types.py ${reports} ${report_types})
add_custom_target(report_types DEPENDS ${report_types})
add_dependencies(library report_types)
