# Adapts the build to the MLIR that was found. With lib/compat, this is all that
# knows how releases differ. It asks what MLIR has, and adapts to no version.

# Against another release, sources are compiled one by one, so that each can be
# left out alone.
string(COMPARE EQUAL "${LLVM_VERSION_MAJOR}" 22 FOLDFUZZ_MLIR_IS_USUAL)

# The flags under which MLIR's headers agree with its libraries. The checks that
# break the ABI need none, since llvm/Config/abi-breaking.h records them.
set(FOLDFUZZ_MLIR_FLAGS)
if(NOT LLVM_ENABLE_RTTI)
  list(APPEND FOLDFUZZ_MLIR_FLAGS -fno-rtti)
endif()
if(LLVM_ENABLE_ASSERTIONS OR FOLDFUZZ_ASSERTIONS)
  set(FOLDFUZZ_ASSERTS ON)
  list(APPEND FOLDFUZZ_MLIR_FLAGS -UNDEBUG -D_GLIBCXX_ASSERTIONS)
endif()
if(LLVM_ENABLE_EXPENSIVE_CHECKS)
  list(APPEND FOLDFUZZ_MLIR_FLAGS -DEXPENSIVE_CHECKS)
endif()
string(REGEX MATCHALL "-D_GLIBCXX_(DEBUG|USE_CXX11_ABI=0)" library_abi
  "${LLVM_DEFINITIONS}")
list(APPEND FOLDFUZZ_MLIR_FLAGS ${library_abi})

# Older releases register everything from a header, and need every library.
if(TARGET MLIRRegisterAllDialects)
  set(FOLDFUZZ_MLIR_STATIC MLIRRegisterAllDialects MLIRRegisterAllExtensions
    MLIRRegisterAllPasses)
else()
  set(FOLDFUZZ_MLIR_STATIC)
  foreach(kind DIALECT CONVERSION EXTENSION)
    get_property(libraries GLOBAL PROPERTY MLIR_${kind}_LIBS)
    list(APPEND FOLDFUZZ_MLIR_STATIC ${libraries})
  endforeach()
endif()
list(APPEND FOLDFUZZ_MLIR_STATIC MLIRParser MLIRBytecodeWriter MLIRPluginsLib
  MLIRTransforms MLIROptLib)

# The shared library links in a fraction of the time. Not every package has the
# link libMLIR.so.
find_library(FOLDFUZZ_MLIR_SHARED
  NAMES MLIR libMLIR.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}${LLVM_VERSION_SUFFIX}
  PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH)
if(FOLDFUZZ_MLIR_SHARED AND TARGET LLVM AND NOT FOLDFUZZ_STATIC_MLIR)
  set(FOLDFUZZ_MLIR ${FOLDFUZZ_MLIR_SHARED} LLVM)
else()
  set(FOLDFUZZ_MLIR ${FOLDFUZZ_MLIR_STATIC})
endif()

# But the programs that fuzz hold MLIR themselves: Debian's shared library has
# no names for the frames of patterns in a crash.
if(FOLDFUZZ_USE_BOLT OR FOLDFUZZ_STATIC_MLIR
   OR (FOLDFUZZ_MLIR_IS_USUAL AND EXISTS ${LLVM_LIBRARY_DIR}/libMLIRIR.a))
  set(FOLDFUZZ_FUZZ_STATIC_MLIR ON)
endif()

function(foldfuzz_lacks what cost)
  message(NOTICE "foldfuzz: this MLIR has no ${what}, so ${cost}.")
endfunction()

# The path of a header under mlir/, or nothing.
function(foldfuzz_find_header result name)
  list(TRANSFORM MLIR_INCLUDE_DIRS APPEND /mlir/${name} OUTPUT_VARIABLE places)
  file(GLOB found ${places})
  list(POP_FRONT found first)
  set(${result} "${first}" PARENT_SCOPE)
endfunction()

# Declares a stand-in for each op class that we name and this MLIR lacks, ahead
# of every source file of `flags`. A real class would hide its stand-in.
function(foldfuzz_declare_absent_ops flags)
  set(headers)
  foreach(include IN LISTS MLIR_INCLUDE_DIRS)
    list(TRANSFORM FOLDFUZZ_DIALECT_NAMESPACES REPLACE = =${include}/mlir/
      OUTPUT_VARIABLE folders)
    list(APPEND headers mlir=${include}/mlir/IR ${folders})
  endforeach()
  execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/absent-ops ${headers} --
      fuzzers generators lib oracles test
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE absent)
  string(REGEX MATCHALL "[^\n]+" absent "${absent}")
  if(NOT absent)
    return()
  endif()
  set(text "#pragma once\n#include \"lib/compat/AbsentOp.h\"\n")
  foreach(op IN LISTS absent)
    foldfuzz_lacks(${op} "that op is left out")
    string(REGEX MATCH "(.*)::(.*)" _ ${op})
    set(space ${CMAKE_MATCH_1})
    set(class ${CMAKE_MATCH_2})
    if(NOT text MATCHES "struct ${class} ")
      string(APPEND text "namespace foldfuzz::compat { struct ${class} : "
        "AbsentOp<${class}> { using AbsentOp::AbsentOp; }; }\n")
    endif()
    string(APPEND text "namespace mlir::${space} { namespace absent { "
      "using foldfuzz::compat::${class}; } using namespace absent; }\n")
  endforeach()
  file(CONFIGURE OUTPUT ${FOLDFUZZ_GENERATED}/AbsentOps.h
    CONTENT "// Written by cmake/Compat.cmake.\n${text}")
  target_compile_options(${flags} INTERFACE
    "SHELL:-include '${FOLDFUZZ_GENERATED}/AbsentOps.h'")
endfunction()

# Lets the recipes, semantics, mutations, reductions and claims of `library` be
# left out if they do not compile. OTHER are the libraries that it builds on.
# That is a warning, so FOLDFUZZ_WERROR forbids it.
function(foldfuzz_allow_leaving_out library)
  if(FOLDFUZZ_WERROR)
    return()
  endif()
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/leave-out)
  set(others)
  foreach(other IN LISTS ARGN)
    list(APPEND others $<TARGET_FILE:${other}>)
  endforeach()
  set_property(TARGET ${library} PROPERTY CXX_COMPILER_LAUNCHER
    ${script} compile ${CMAKE_CXX_COMPILER_LAUNCHER})
  add_custom_command(TARGET ${library} POST_BUILD VERBATIM COMMAND_EXPAND_LISTS
    COMMAND ${script} archive ${CMAKE_NM} ${CMAKE_AR} ${CMAKE_C_COMPILER}
      $<TARGET_FILE:${library}> ${others} -- $<TARGET_OBJECTS:${library}>)
endfunction()

# Supplies the helpers of llvm/ADT that we use and this release lacks.
function(foldfuzz_supply_helpers flags)
  include(CheckCXXSourceCompiles)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_REQUIRED_INCLUDES ${LLVM_INCLUDE_DIRS})
  check_cxx_source_compiles([[
    #include "llvm/ADT/STLExtras.h"
    #include "llvm/ADT/ScopeExit.h"
    int f(int (&numbers)[2]) {
      llvm::scope_exit nothing([] {});
      return llvm::accumulate(numbers, llvm::sum_of(numbers));
    }]] FOLDFUZZ_HAS_HELPERS)
  if(NOT FOLDFUZZ_HAS_HELPERS)
    target_compile_options(${flags} INTERFACE
      "SHELL:-include '${PROJECT_SOURCE_DIR}/lib/compat/Helpers.h'")
  endif()
endfunction()
