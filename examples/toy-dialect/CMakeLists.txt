# A small dialect, built outside MLIR's tree as a plugin: ToyPlugin.so.
cmake_minimum_required(VERSION 3.20)
project(toy-dialect LANGUAGES C CXX)

option(TOY_MENDED "Mend the faults that are planted in src/Rules.cpp" OFF)
option(TOY_FUZZ "Build fuzz/, which needs an installed foldfuzz" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

find_package(MLIR REQUIRED CONFIG HINTS /usr/lib/llvm-22/lib/cmake/mlir)
list(APPEND CMAKE_MODULE_PATH ${LLVM_CMAKE_DIR} ${MLIR_CMAKE_DIR})
include(TableGen)
include(AddLLVM)
include(AddMLIR)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS}
  ${PROJECT_BINARY_DIR})

set(LLVM_TARGET_DEFINITIONS src/Toy.td)
mlir_tablegen(ToyDialect.h.inc -gen-dialect-decls)
mlir_tablegen(ToyDialect.cpp.inc -gen-dialect-defs)
mlir_tablegen(ToyAttributes.h.inc -gen-attrdef-decls)
mlir_tablegen(ToyAttributes.cpp.inc -gen-attrdef-defs)
mlir_tablegen(ToyOps.h.inc -gen-op-decls)
mlir_tablegen(ToyOps.cpp.inc -gen-op-defs)
add_public_tablegen_target(ToyTables)

add_library(Toy OBJECT src/Dialect.cpp src/Lowering.cpp src/Rules.cpp)
add_dependencies(Toy ToyTables)
target_include_directories(Toy PUBLIC src)
# The headers must agree with the MLIR that is installed on these two.
target_compile_options(Toy PUBLIC
  $<$<NOT:$<BOOL:${LLVM_ENABLE_ASSERTIONS}>>:-DNDEBUG>
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
set_property(SOURCE src/Rules.cpp PROPERTY COMPILE_DEFINITIONS
  TOY_MENDED=$<BOOL:${TOY_MENDED}>)

# Counters on the edges of the rules guide foldfuzz to their rarer branches.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
  set_property(SOURCE src/Rules.cpp PROPERTY COMPILE_OPTIONS
    -fsanitize-coverage=inline-8bit-counters)
endif()

# MLIR's symbols stay undefined, and the program that loads this provides them.
add_library(ToyPlugin MODULE src/Plugin.cpp)
target_link_libraries(ToyPlugin PRIVATE Toy)
set_target_properties(ToyPlugin PROPERTIES PREFIX "")

if(TOY_FUZZ)
  add_subdirectory(fuzz)
endif()

find_program(TOY_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR})
add_custom_target(check-toy DEPENDS ToyPlugin
  COMMAND ${TOY_LIT} -v ${PROJECT_SOURCE_DIR}/test
    -Dplugin=$<TARGET_FILE:ToyPlugin> -Dtools=${LLVM_TOOLS_BINARY_DIR}
    -Dscratch=${PROJECT_BINARY_DIR}/test)
