find_package(GTest CONFIG QUIET)
if(NOT GTest_FOUND OR NOT TARGET GTest::gmock)
  foldfuzz_missing(GoogleTest "libgtest-dev and libgmock-dev"
    "pass -DGTest_DIR, or -DFOLDFUZZ_TESTS=OFF")
endif()
find_program(FOLDFUZZ_LIT NAMES lit llvm-lit HINTS ${FOLDFUZZ_TOOL_HINTS})
if(NOT FOLDFUZZ_LIT)
  foldfuzz_missing(lit llvm-22-tools
    "pass -DFOLDFUZZ_LIT, or -DFOLDFUZZ_TESTS=OFF")
endif()

foldfuzz_library(FoldfuzzPlanted LINK FoldfuzzPrograms FOLDERS planted)
# Findings name the file of a rule by its object.
set_property(TARGET FoldfuzzPlanted PROPERTY UNITY_BUILD OFF)
target_compile_options(FoldfuzzPlanted PRIVATE
  -fsanitize-coverage=inline-8bit-counters)
add_executable(foldfuzz-planted tools/planted.cpp)
foldfuzz_compile(foldfuzz-planted)
target_link_libraries(foldfuzz-planted PRIVATE FoldfuzzPlanted ${FOLDFUZZ_MLIR})
add_executable(planted-opt tools/planted-opt.cpp)
foldfuzz_compile(planted-opt)
target_link_libraries(planted-opt PRIVATE FoldfuzzPlanted ${FOLDFUZZ_MLIR})

add_executable(linked-opt tools/linked-opt.cpp)
foldfuzz_compile(linked-opt)
target_link_libraries(linked-opt PRIVATE FoldfuzzAgent ${FOLDFUZZ_MLIR})

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(foldfuzz-unit ${unit_sources})
foldfuzz_compile(foldfuzz-unit)
foldfuzz_group_by_folder(foldfuzz-unit ${unit_sources})
set_property(SOURCE unit/jit/RuntimeVerificationTest.cpp
  PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(unit/refinement/UnrelatedTest.cpp PROPERTIES
  COMPILE_DEFINITIONS FOLDFUZZ_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(foldfuzz-unit PRIVATE
  FoldfuzzPlanted GTest::gmock GTest::gtest_main ${FOLDFUZZ_MLIR})
include(GoogleTest)
gtest_discover_tests(foldfuzz-unit DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 600 ENVIRONMENT LLVM_TOOLS=${LLVM_TOOLS_BINARY_DIR})

# The example dialect is built as its users would build it: with its faults, and
# with them mended.
include(ExternalProject)
function(toy_plugin name)
  ExternalProject_Add(${name}
    SOURCE_DIR ${PROJECT_SOURCE_DIR}/examples/toy-dialect
    BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/${name}
    CMAKE_ARGS -DMLIR_DIR=${MLIR_DIR} -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER}
      -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}
      -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER} ${ARGN}
    BUILD_COMMAND ${CMAKE_COMMAND} --build . --target ToyPlugin --parallel 1
    BUILD_ALWAYS ON INSTALL_COMMAND "" LOG_CONFIGURE ON LOG_OUTPUT_ON_FAILURE ON)
endfunction()
toy_plugin(toy-faulty)
toy_plugin(toy-mended -DTOY_MENDED=ON)
# A compiler cache then serves the files that are the same in both.
add_dependencies(toy-mended toy-faulty)

add_subdirectory(patches)

configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${FOLDFUZZ_LIT} -v ${CMAKE_CURRENT_BINARY_DIR}/lit)
set_tests_properties(lit PROPERTIES RUN_SERIAL ON TIMEOUT 2700)
