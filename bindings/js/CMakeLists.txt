# Two WebAssembly modules for the npm package. scripts/npm.sh configures the project through emcmake.
use_headers(xxhash.h xxhash.h)

function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "FOLDERS;USES;OPTIONS")
  add_library(${name}_glue OBJECT)
  add_sources(${name}_glue ${module_FOLDERS} wasm/shared)
  target_compile_options(${name}_glue PRIVATE -O2)
  target_include_directories(${name}_glue PRIVATE wasm ${PROJECT_SOURCE_DIR}/src)

  # The engines come first, as in the native library.
  set(objects search game design support formats report tiled contest ${module_USES})
  list(TRANSFORM objects PREPEND tilesolve_)
  target_link_libraries(${name}_glue PRIVATE ${objects})
  list(APPEND objects ${name}_glue)
  list(TRANSFORM objects REPLACE .+ $<TARGET_OBJECTS:\\0>)
  add_executable(${name} ${objects})
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(${name} PRIVATE -O2 -fwasm-exceptions -lembind -Wno-version-check
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB LINKER:--wrap=memchr ${module_OPTIONS})
endfunction()

# The library has no file system, so it is the same in a browser and in Node.js.
add_module(library FOLDERS wasm/library wasm/editor USES bindings
  OPTIONS --no-entry -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORTED_FUNCTIONS=_tilesolve_call,_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32)

add_module(program FOLDERS wasm/program USES cli
  OPTIONS -sENVIRONMENT=node -sNODERAWFS -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=callMain,ENV,FS
    -sINCOMING_MODULE_JS_API=instantiateWasm,preRun
    LINKER:--wrap=realpath,--wrap=getcwd,--wrap=fsync,--wrap=clock_gettime)
target_sources(program_glue PRIVATE ${PROJECT_SOURCE_DIR}/src/support/native/disk.cpp)

# The reports' types go beside the TypeScript that imports them. Emscripten needs Python too.
find_package(Python3 3.10 REQUIRED)
set(reports ${PROJECT_SOURCE_DIR}/bindings/python/tilesolve/_reports.py)
set(report_types ${CMAKE_CURRENT_SOURCE_DIR}/src/reports.generated.ts)
add_custom_command(OUTPUT ${report_types} DEPENDS report_types.py ${reports}
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/report_types.py ${reports} ${report_types})
add_custom_target(report_types DEPENDS ${report_types})
add_dependencies(library report_types)
