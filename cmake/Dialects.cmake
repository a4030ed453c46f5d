# The dialects that foldfuzz knows, one entry each.
#
#   OPT_IN     loaded and generated only for those who ask for it, so that it
#              costs the others nothing; its header is not precompiled
#   RECIPES    the function under generators/ that registers its recipes
#   WEIGHT     how often a program draws on those recipes
#   SEMANTICS  the functions under lib/semantics/ that register its semantics
#   HEADER     the header under mlir/Dialect/ that declares its ops
#   FOLDERS    TableGen's lists of its ops, which are searched for folders
#   ARCHIVE    the static library in which BOLT counts edges, and then those of
#              its sources that hold rewrites but are not named *Ops.cpp
#
# Only HEADER is required. The order of the entries decides which program a seed
# gives. scripts/lint runs this file alone, with `cmake -P`.

macro(foldfuzz_dialect name)
  cmake_parse_arguments(ARG "OPT_IN"
    "RECIPES;WEIGHT;HEADER" "SEMANTICS;FOLDERS;ARCHIVE" ${ARGN})
  if(ARG_UNPARSED_ARGUMENTS OR NOT ARG_HEADER OR (ARG_RECIPES AND NOT ARG_WEIGHT))
    message(FATAL_ERROR "The entry of the dialect ${name} needs a HEADER, a "
      "WEIGHT with its RECIPES, and no other keywords than those listed.")
  endif()
  set(include "#include \"mlir/Dialect/${ARG_HEADER}\"\n")
  if(ARG_OPT_IN)
    string(APPEND dialect_OptInHeaders "${include}")
  else()
    string(APPEND dialect_Names "\"${name}\",\n")
    string(APPEND dialect_Headers "${include}")
  endif()
  if(ARG_RECIPES)
    string(TOLOWER ${ARG_OPT_IN} is_opt_in)
    string(APPEND dialect_Recipes
      "RECIPES(\"${name}\", ${ARG_WEIGHT}, ${is_opt_in}, ${ARG_RECIPES})\n")
  endif()
  foreach(function IN LISTS ARG_SEMANTICS)
    string(APPEND dialect_Semantics "SEMANTICS(${function})\n")
  endforeach()
  foreach(ops IN LISTS ARG_FOLDERS)
    string(APPEND dialect_Ops
      ",\n#define GET_OP_LIST\n#include \"mlir/Dialect/${ops}.cpp.inc\"\n")
  endforeach()
  list(APPEND FOLDFUZZ_DIALECT_ARCHIVES ${ARG_ARCHIVE})
endmacro()

foldfuzz_dialect(affine
  RECIPES registerAffineRecipes WEIGHT 12
  SEMANTICS addAffineAccess addAffineIndices addAffineLoops
  HEADER Affine/IR/AffineOps.h
  FOLDERS Affine/IR/AffineOps
  ARCHIVE MLIRAffineDialect)

foldfuzz_dialect(arith
  RECIPES registerArithRecipes WEIGHT 20
  SEMANTICS addArithCasts addArithFloats addArithIntegers addArithValues
  HEADER Arith/IR/Arith.h
  FOLDERS Arith/IR/ArithOps
  ARCHIVE MLIRArithDialect)

foldfuzz_dialect(bufferization
  RECIPES registerBufferizationRecipes WEIGHT 5
  SEMANTICS addBufferizationBuffers addBufferizationTensors
  HEADER Bufferization/IR/Bufferization.h
  FOLDERS Bufferization/IR/BufferizationOps
  ARCHIVE MLIRBufferizationDialect)

foldfuzz_dialect(cf
  RECIPES registerControlFlowRecipes WEIGHT 6
  SEMANTICS addCFBranches
  HEADER ControlFlow/IR/ControlFlowOps.h
  FOLDERS ControlFlow/IR/ControlFlowOps
  ARCHIVE MLIRControlFlowDialect)

foldfuzz_dialect(complex
  RECIPES registerComplexRecipes WEIGHT 4
  SEMANTICS addComplexArithmetic addComplexFunctions
  HEADER Complex/IR/Complex.h
  FOLDERS Complex/IR/ComplexOps
  ARCHIVE MLIRComplexDialect)

foldfuzz_dialect(func
  RECIPES registerFuncRecipes WEIGHT 1
  SEMANTICS addFuncCalls
  HEADER Func/IR/FuncOps.h)

foldfuzz_dialect(index
  RECIPES registerIndexRecipes WEIGHT 5
  SEMANTICS addIndexOps
  HEADER Index/IR/IndexOps.h
  FOLDERS Index/IR/IndexOps
  ARCHIVE MLIRIndexDialect)

foldfuzz_dialect(linalg
  RECIPES registerLinalgRecipes WEIGHT 12
  SEMANTICS addLinalgRelayout addLinalgSoftmax addLinalgStructured
  HEADER Linalg/IR/Linalg.h
  FOLDERS Linalg/IR/LinalgOps Linalg/IR/LinalgRelayoutOps
    Linalg/IR/LinalgStructuredOps
  ARCHIVE MLIRLinalgDialect)

foldfuzz_dialect(math
  RECIPES registerMathRecipes WEIGHT 4
  SEMANTICS addMathApproximate addMathExact
  HEADER Math/IR/Math.h
  FOLDERS Math/IR/MathOps
  ARCHIVE MLIRMathDialect)

foldfuzz_dialect(memref
  RECIPES registerMemRefRecipes WEIGHT 16
  SEMANTICS addMemRefAccess addMemRefAllocation addMemRefTransfers
    addMemRefViews
  HEADER MemRef/IR/MemRef.h
  FOLDERS MemRef/IR/MemRefOps
  ARCHIVE MLIRMemRefDialect)

foldfuzz_dialect(scf
  RECIPES registerScfRecipes WEIGHT 14
  SEMANTICS addSCFBranches addSCFLoops
  HEADER SCF/IR/SCF.h
  FOLDERS SCF/IR/SCFOps
  ARCHIVE MLIRSCFDialect SCF.cpp)

foldfuzz_dialect(shape
  RECIPES registerShapeRecipes WEIGHT 8
  SEMANTICS addShapeConstraints addShapeShapes addShapeSizes addShapeTypes
  HEADER Shape/IR/Shape.h
  FOLDERS Shape/IR/ShapeOps
  ARCHIVE MLIRShapeDialect Shape.cpp)

foldfuzz_dialect(tensor
  RECIPES registerTensorRecipes WEIGHT 20
  SEMANTICS addTensorAccess addTensorCreation addTensorShape
  HEADER Tensor/IR/Tensor.h
  FOLDERS Tensor/IR/TensorOps
  ARCHIVE MLIRTensorDialect)

foldfuzz_dialect(ub
  SEMANTICS addUBOps
  HEADER UB/IR/UBOps.h)

foldfuzz_dialect(vector
  RECIPES registerVectorRecipes WEIGHT 22
  SEMANTICS addVectorAccess addVectorLanes addVectorLayout addVectorMasks
    addVectorReductions addVectorTransfers
  HEADER Vector/IR/VectorOps.h
  FOLDERS Vector/IR/VectorOps
  ARCHIVE MLIRVectorDialect)

foldfuzz_dialect(llvm OPT_IN
  HEADER LLVMIR/LLVMDialect.h
  FOLDERS LLVMIR/LLVMOps)

foldfuzz_dialect(spirv OPT_IN
  RECIPES registerSPIRVRecipes WEIGHT 12
  SEMANTICS addSPIRVComposites addSPIRVNumbers addSPIRVStatements addSPIRVTypes
  HEADER SPIRV/IR/SPIRVOps.h
  FOLDERS SPIRV/IR/SPIRVOps
  ARCHIVE MLIRSPIRVDialect SPIRVCanonicalization.cpp
    SPIRVGLCanonicalization.cpp)

foldfuzz_dialect(tosa OPT_IN
  RECIPES registerTosaRecipes WEIGHT 20
  SEMANTICS addTosaElementwise addTosaLayout addTosaReductions
  HEADER Tosa/IR/TosaOps.h
  FOLDERS Tosa/IR/TosaOps
  ARCHIVE MLIRTosaDialect TosaCanonicalizations.cpp)

# The C++ reads the entries from these files.
set(FOLDFUZZ_GENERATED ${CMAKE_CURRENT_BINARY_DIR}/generated)
foreach(part Names Headers OptInHeaders Recipes Semantics Ops)
  file(CONFIGURE OUTPUT ${FOLDFUZZ_GENERATED}/Dialect${part}.inc
    CONTENT "// Written by cmake/Dialects.cmake.\n${dialect_${part}}")
endforeach()
