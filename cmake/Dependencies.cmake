# Finds what the build needs, and names whatever is missing.

function(foldfuzz_missing what package hint)
  message(FATAL_ERROR
    "${what} was not found. On Debian, install ${package}; elsewhere, ${hint}.")
endfunction()

find_package(MLIR CONFIG QUIET HINTS /usr/lib/llvm-22/lib/cmake/mlir)
if(NOT MLIR_FOUND)
  foldfuzz_missing(MLIR "libmlir-22-dev and llvm-22-dev"
    "pass -DMLIR_DIR=<prefix>/lib/cmake/mlir")
endif()

# BOLT, lit and FileCheck may be of any release. Where MLIR comes without them,
# those beside the compiler serve.
file(REAL_PATH ${CMAKE_CXX_COMPILER} compiler)
cmake_path(GET compiler PARENT_PATH compiler_tools)
set(FOLDFUZZ_TOOL_HINTS ${LLVM_TOOLS_BINARY_DIR} ${compiler_tools})

find_path(Z3_INCLUDE_DIR z3.h PATH_SUFFIXES z3)
find_library(Z3_LIBRARY z3)
if(NOT Z3_INCLUDE_DIR OR NOT Z3_LIBRARY)
  foldfuzz_missing(Z3 libz3-dev "pass -DZ3_INCLUDE_DIR and -DZ3_LIBRARY")
endif()
add_library(Z3::Z3 UNKNOWN IMPORTED)
set_target_properties(Z3::Z3 PROPERTIES
  IMPORTED_LOCATION ${Z3_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${Z3_INCLUDE_DIR})

execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-resource-dir
  OUTPUT_VARIABLE resource_dir OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_library(FOLDFUZZ_LIBFUZZER
  NAMES clang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR} clang_rt.fuzzer_no_main
  HINTS ${resource_dir}/lib ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/lib
  PATH_SUFFIXES linux ${LLVM_HOST_TRIPLE})
if(NOT FOLDFUZZ_LIBFUZZER)
  foldfuzz_missing(libFuzzer libclang-rt-22-dev
    "pass -DFOLDFUZZ_LIBFUZZER=<path of libclang_rt.fuzzer_no_main.a>")
endif()

if(FOLDFUZZ_EDGES)
  find_program(FOLDFUZZ_BOLT llvm-bolt HINTS ${FOLDFUZZ_TOOL_HINTS})
  find_program(FOLDFUZZ_NM llvm-nm HINTS ${FOLDFUZZ_TOOL_HINTS})
  find_library(FOLDFUZZ_BOLT_RUNTIME bolt_rt_instr
    HINTS ${LLVM_LIBRARY_DIR} ${compiler_tools}/../lib)
  if(NOT EXISTS ${LLVM_LIBRARY_DIR}/libMLIRIR.a)
    message(WARNING "This MLIR has no static libraries for BOLT to instrument, "
      "so feedback will come from rules alone.")
  elseif(FOLDFUZZ_BOLT AND FOLDFUZZ_NM AND FOLDFUZZ_BOLT_RUNTIME)
    set(FOLDFUZZ_USE_BOLT ON)
  else()
    message(WARNING "BOLT was not found, so feedback will come from rules "
      "alone. On Debian, install bolt-22 and libbolt-22-dev.")
  endif()
endif()

# The linker of GNU binutils takes minutes over MLIR's static libraries.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld FOLDFUZZ_HAS_LLD)
if(FOLDFUZZ_HAS_LLD)
  add_link_options(-fuse-ld=lld)
endif()
