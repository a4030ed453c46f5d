find_package(GTest CONFIG QUIET)
if(NOT GTest_FOUND OR NOT TARGET GTest::gmock)
  foldfuzz_missing(GoogleTest "libgtest-dev and libgmock-dev"
    "pass -DGTest_DIR, or -DFOLDFUZZ_TESTS=OFF")
endif()
find_program(FOLDFUZZ_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR})
if(NOT FOLDFUZZ_LIT)
  foldfuzz_missing(lit llvm-22-tools
    "pass -DFOLDFUZZ_LIT, or -DFOLDFUZZ_TESTS=OFF")
endif()

foldfuzz_library(FoldfuzzPlanted LINK FoldfuzzPrograms FOLDERS planted)
target_compile_options(FoldfuzzPlanted PRIVATE
  -fsanitize-coverage=inline-8bit-counters)
add_executable(foldfuzz-planted tools/planted.cpp)
foldfuzz_compile(foldfuzz-planted)
target_link_libraries(foldfuzz-planted PRIVATE FoldfuzzPlanted ${FOLDFUZZ_MLIR})

file(GLOB_RECURSE unit_sources CONFIGURE_DEPENDS unit/*.cpp)
add_executable(foldfuzz-unit ${unit_sources})
foldfuzz_compile(foldfuzz-unit)
target_link_libraries(foldfuzz-unit PRIVATE
  FoldfuzzPlanted GTest::gmock GTest::gtest_main ${FOLDFUZZ_MLIR})
include(GoogleTest)
gtest_discover_tests(foldfuzz-unit DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 600 ENVIRONMENT LLVM_TOOLS=${LLVM_TOOLS_BINARY_DIR})

configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${FOLDFUZZ_LIT} -v ${CMAKE_CURRENT_BINARY_DIR}/lit)
set_tests_properties(lit PROPERTIES RUN_SERIAL ON TIMEOUT 1800)
