# A module is compiled with -fPIC, so it cannot share the precompiled header of
# the programs. As one unit, it still reads MLIR's headers only once. MLIR's
# symbols are left for the program that loads it.
add_library(foldfuzz-patches MODULE
  Arith.cpp ControlFlow.cpp Math.cpp MemRef.cpp Plugin.cpp Tensor.cpp Vector.cpp)
target_link_libraries(foldfuzz-patches PRIVATE FoldfuzzFlags)
set_target_properties(foldfuzz-patches PROPERTIES
  OUTPUT_NAME Patches PREFIX "" UNITY_BUILD ON)
