# The agent, which lets foldfuzz work inside any opt program. It is built against
# that program's own MLIR: alone, or by add_subdirectory from the program's build.
#
#   foldfuzz-agent   the plugin, foldfuzz-agent.so
#   FoldfuzzAgent    the same as a static library, with <foldfuzz/Agent.h>
cmake_minimum_required(VERSION 3.20)
project(foldfuzz-agent LANGUAGES C CXX)

if(NOT MLIR_INCLUDE_DIRS)
  find_package(MLIR REQUIRED CONFIG)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/Sources.cmake)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
list(TRANSFORM FOLDFUZZ_AGENT_SOURCES PREPEND ${root}/)

# As one unit, it reads MLIR's headers only once.
add_library(FoldfuzzAgent STATIC EXCLUDE_FROM_ALL ${FOLDFUZZ_AGENT_SOURCES})
set_target_properties(FoldfuzzAgent PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 POSITION_INDEPENDENT_CODE ON)
target_include_directories(FoldfuzzAgent INTERFACE ${root}/include)

# MLIR's symbols are left for the program that loads it.
add_library(foldfuzz-agent MODULE Plugin.cpp)
target_link_libraries(foldfuzz-agent PRIVATE FoldfuzzAgent)
set_target_properties(foldfuzz-agent PROPERTIES PREFIX "")

separate_arguments(definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
foreach(target FoldfuzzAgent foldfuzz-agent)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 20)
  target_include_directories(${target} PRIVATE ${root})
  target_include_directories(${target} SYSTEM PRIVATE
    ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
  # The headers must be read as they were when that MLIR was built.
  target_compile_options(${target} PRIVATE ${definitions} -fno-exceptions
    $<IF:$<BOOL:${LLVM_ENABLE_ASSERTIONS}>,-UNDEBUG,-DNDEBUG>
    $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
endforeach()
