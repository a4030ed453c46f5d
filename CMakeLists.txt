cmake_minimum_required(VERSION 3.20)
project(foldfuzz VERSION 0.1.0 LANGUAGES C CXX)

option(FOLDFUZZ_ASSERTIONS "Assert even if MLIR was built without assertions" OFF)
option(FOLDFUZZ_EDGES "Count edges inside MLIR by instrumenting with BOLT" OFF)
option(FOLDFUZZ_STATIC_MLIR "Link MLIR statically into every program, whichever MLIR it is" OFF)
option(FOLDFUZZ_TESTS "Build the tests" ON)
option(FOLDFUZZ_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Dependencies.cmake)
include(cmake/Compat.cmake)
option(FOLDFUZZ_UNITY "Compile each folder as one unit" ${FOLDFUZZ_MLIR_IS_USUAL})
include(cmake/Dialects.cmake)
include(cmake/Targets.cmake)
include(cmake/RuleSymbols.cmake)

# Includes point one way: fuzzers -> generators, oracles -> lib.
foldfuzz_library(FoldfuzzLib FOLDERS lib LINK Z3::Z3)
include(cmake/Page.cmake)
foldfuzz_library(FoldfuzzGenerators FOLDERS generators LINK FoldfuzzLib)
foldfuzz_library(FoldfuzzOracles FOLDERS oracles LINK FoldfuzzLib)
foldfuzz_library(FoldfuzzPrograms
  FOLDERS fuzzers/campaign fuzzers/commands fuzzers/review
  LINK FoldfuzzGenerators FoldfuzzOracles ${FOLDFUZZ_LIBFUZZER})
foldfuzz_allow_leaving_out(FoldfuzzLib)
foldfuzz_allow_leaving_out(FoldfuzzGenerators FoldfuzzLib)
set_property(SOURCE generators/core/Recipe.cpp lib/semantics/Registry.cpp
  lib/support/Context.cpp lib/target/Optimizers.cpp lib/tracing/Folders.cpp
  PROPERTY INCLUDE_DIRECTORIES ${FOLDFUZZ_GENERATED})
# The one's weak definitions need an object of their own, and the system's
# <elf.h> in the other clashes with LLVM's.
set_property(SOURCE lib/compat/Fallbacks.cpp lib/source/RuleAddress.cpp
  PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE lib/support/Version.cpp PROPERTY COMPILE_DEFINITIONS
  FOLDFUZZ_VERSION="${PROJECT_VERSION}")
set_property(SOURCE lib/report/Tools.cpp PROPERTY COMPILE_DEFINITIONS
  FOLDFUZZ_LLVM_TOOLS="${LLVM_TOOLS_BINARY_DIR}")

foldfuzz_program(foldfuzz fuzzers/foldfuzz.cpp)
foldfuzz_program(fuzz-canonicalize fuzzers/fuzz-canonicalize.cpp)
foldfuzz_program(fuzz-folds fuzzers/fuzz-folds.cpp)

# Plugins are made for the shared libMLIR. Where foldfuzz holds a static one, it
# hands a command with a plugin over to its twin.
foldfuzz_host_plugins(foldfuzz)
if(FOLDFUZZ_MLIR_SHARED AND TARGET LLVM AND FOLDFUZZ_FUZZ_STATIC_MLIR)
  add_executable(foldfuzz-shared fuzzers/foldfuzz.cpp)
  foldfuzz_compile(foldfuzz-shared)
  foldfuzz_host_plugins(foldfuzz-shared)
  target_link_libraries(foldfuzz-shared PRIVATE
    FoldfuzzPrograms ${FOLDFUZZ_MLIR_SHARED} LLVM)
  set_target_properties(foldfuzz-shared PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
  target_compile_definitions(foldfuzz PRIVATE
    FOLDFUZZ_SHARED_TWIN="../libexec/foldfuzz-shared")
  add_dependencies(foldfuzz foldfuzz-shared)
endif()

add_subdirectory(agent)
set_target_properties(foldfuzz-agent PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
add_dependencies(foldfuzz foldfuzz-agent)

# The programs look for their seeds and examples relative to themselves.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/foldfuzz)
foreach(folder seeds dialects)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus/${folder}
    ${PROJECT_BINARY_DIR}/share/foldfuzz/${folder} SYMBOLIC)
endforeach()

# The helper of scripts/bench-reduce.
add_executable(foldfuzz-bury fuzzers/benchmarks/Bury.cpp)
foldfuzz_compile(foldfuzz-bury)
target_link_libraries(foldfuzz-bury PRIVATE FoldfuzzPrograms ${FOLDFUZZ_MLIR})

include(cmake/Install.cmake)

if(FOLDFUZZ_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
