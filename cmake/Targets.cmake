# The kinds of target that the project has, and the flags that they share.

add_library(FoldfuzzFlags INTERFACE)
target_include_directories(FoldfuzzFlags INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(FoldfuzzFlags SYSTEM INTERFACE
  ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS})
# Designated initializers leave fields to their defaults on purpose.
target_compile_options(FoldfuzzFlags INTERFACE
  -fno-exceptions -Wall -Wextra -Wno-missing-field-initializers
  $<$<BOOL:${FOLDFUZZ_WERROR}>:-Werror>
  ${FOLDFUZZ_MLIR_FLAGS}
  "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
foldfuzz_declare_absent_ops(FoldfuzzFlags)
foldfuzz_supply_helpers(FoldfuzzFlags)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/Precompiled.cpp CONTENT "")
add_library(FoldfuzzPrecompiled OBJECT ${PROJECT_BINARY_DIR}/Precompiled.cpp)
target_link_libraries(FoldfuzzPrecompiled PRIVATE FoldfuzzFlags)
target_precompile_headers(FoldfuzzPrecompiled PRIVATE
  ${FOLDFUZZ_GENERATED}/DialectHeaders.inc cmake/Precompiled.h)

function(foldfuzz_compile target)
  target_link_libraries(${target} PUBLIC FoldfuzzFlags)
  target_precompile_headers(${target} REUSE_FROM FoldfuzzPrecompiled)
endfunction()

# Has the sources of each folder compiled as one unit, which halves the time.
# So the names that are local to them must differ within a folder.
function(foldfuzz_group_by_folder target)
  if(NOT FOLDFUZZ_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR}
      OUTPUT_VARIABLE relative)
    cmake_path(GET relative PARENT_PATH folder)
    string(REPLACE / - group ${folder})
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# A library of every source file under FOLDERS.
function(foldfuzz_library name)
  cmake_parse_arguments(ARG "" "" "FOLDERS;LINK" ${ARGN})
  list(TRANSFORM ARG_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_FOLDERS})
  add_library(${name} STATIC ${sources})
  foldfuzz_compile(${name})
  foldfuzz_group_by_folder(${name} ${sources})
  target_link_libraries(${name} PUBLIC ${ARG_LINK})
endfunction()

# Lets plugins bind to a program: to libFuzzer's hooks for sanitizer coverage,
# and to MLIR itself where there is no shared one.
set(FOLDFUZZ_PLUGIN_EXPORTS
  LINKER:--export-dynamic-symbol=__sanitizer_cov_*
  LINKER:--export-dynamic-symbol=__sancov_*)
function(foldfuzz_host_plugins name)
  target_link_options(${name} PRIVATE ${FOLDFUZZ_PLUGIN_EXPORTS})
  if(NOT FOLDFUZZ_MLIR_SHARED OR NOT TARGET LLVM)
    set_target_properties(${name} PROPERTIES ENABLE_EXPORTS ON)
  endif()
endfunction()

# A program that fuzzes MLIR.
function(foldfuzz_program name)
  add_executable(${name} ${ARGN})
  foldfuzz_compile(${name})
  if(NOT FOLDFUZZ_FUZZ_STATIC_MLIR)
    target_link_libraries(${name} PRIVATE FoldfuzzPrograms ${FOLDFUZZ_MLIR})
    return()
  endif()
  target_link_libraries(${name} PRIVATE FoldfuzzPrograms ${FOLDFUZZ_MLIR_STATIC})
  target_link_options(${name} PRIVATE -no-pie LINKER:--gc-sections)
  if(NOT FOLDFUZZ_USE_BOLT)
    return()
  endif()
  target_link_options(${name} PRIVATE LINKER:--emit-relocs)
  set(script ${PROJECT_SOURCE_DIR}/cmake/instrument-edges)
  set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS ${script})
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND ${script} ${FOLDFUZZ_BOLT} ${FOLDFUZZ_NM} ${LLVM_LIBRARY_DIR}
      $<TARGET_FILE:${name}> ${FOLDFUZZ_DIALECT_ARCHIVES})
endfunction()
