# Which source file each rule of MLIR is in. Only the members of its archives
# tell, and those need not be there when foldfuzz runs.
set(script ${PROJECT_SOURCE_DIR}/cmake/list-rule-symbols)
set(symbols ${FOLDFUZZ_GENERATED}/RuleSymbols.inc)
file(GLOB archives ${LLVM_LIBRARY_DIR}/libMLIR*.a)
add_custom_command(OUTPUT ${symbols} VERBATIM
  COMMAND ${script} ${CMAKE_NM} ${LLVM_LIBRARY_DIR} ${symbols}
  DEPENDS ${script} ${archives})
set_source_files_properties(lib/source/Symbols.cpp PROPERTIES
  OBJECT_DEPENDS ${symbols} INCLUDE_DIRECTORIES ${FOLDFUZZ_GENERATED})
