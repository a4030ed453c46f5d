# The dialects that foldfuzz knows, one entry each.
#
#   OPT_IN     loaded and generated only for those who ask for it, so that it
#              costs the others nothing; its header is not precompiled
#   RECIPES    the function under generators/ that registers its recipes
#   WEIGHT     how often a program draws on those recipes
#   SEMANTICS  the functions under lib/semantics/ that register its semantics
#   HEADER     the header under mlir/Dialect/ that declares its ops; an OPT_IN
#              dialect needs none
#   NAMESPACE  that of its op classes, if it is not the dialect's name
#   FOLDERS    TableGen's lists of its ops, which are searched for folders
#   ARCHIVE    the static library in which BOLT counts edges, and then those of
#              its sources that hold rewrites but are not named *Ops.cpp
#
# A dialect whose HEADER this MLIR lacks is left out.
#
# The order of the entries decides which program a seed gives. scripts/lint runs
# this file alone, with `cmake -P`.

# Notes each op that declares a folder, but for constants. Reading the
# declarations takes far less time than compiling them.
function(foldfuzz_find_folders ops)
  foldfuzz_find_header(header Dialect/${ops}.h.inc)
  if(NOT header)
    foldfuzz_lacks("mlir/Dialect/${ops}.h.inc"
      "the folders of its ops are not listed")
    return()
  endif()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(STRINGS ${header} lines REGEX
    "^class .* ::mlir::Op<|return ::llvm::StringLiteral\\(\"| fold\\(FoldAdaptor")
  foreach(line IN LISTS lines)
    if(line MATCHES "^class ")
      set(class "${line}")
    elseif(line MATCHES "StringLiteral\\((\".*\")\\)")
      set(op ${CMAKE_MATCH_1})
    elseif(NOT class MATCHES "::ConstantLike")
      string(APPEND dialect_Folders "${op},\n")
    endif()
  endforeach()
  set(dialect_Folders "${dialect_Folders}" PARENT_SCOPE)
endfunction()

macro(foldfuzz_dialect name)
  cmake_parse_arguments(ARG "OPT_IN"
    "RECIPES;WEIGHT;HEADER;NAMESPACE" "SEMANTICS;FOLDERS;ARCHIVE" ${ARGN})
  if(ARG_UNPARSED_ARGUMENTS OR NOT (ARG_HEADER OR ARG_OPT_IN)
     OR (ARG_RECIPES AND NOT ARG_WEIGHT))
    message(FATAL_ERROR "The entry of the dialect ${name} needs a HEADER or "
      "OPT_IN, a WEIGHT with its RECIPES, and no other keywords than those "
      "listed.")
  endif()
  if(NOT ARG_NAMESPACE)
    set(ARG_NAMESPACE ${name})
  endif()
  set(header ON)
  if(ARG_HEADER AND NOT CMAKE_SCRIPT_MODE_FILE)
    foldfuzz_find_header(header Dialect/${ARG_HEADER})
  endif()
  if(header)
    foldfuzz_add_dialect(${name})
  else()
    foldfuzz_lacks("mlir/Dialect/${ARG_HEADER}" "${name} is left out")
    list(APPEND FOLDFUZZ_ABSENT_DIALECTS ${name})
  endif()
endmacro()

macro(foldfuzz_add_dialect name)
  string(REGEX MATCH "^[^/]+" folder "${ARG_HEADER}${ARG_FOLDERS}")
  list(APPEND FOLDFUZZ_DIALECT_NAMESPACES ${ARG_NAMESPACE}=Dialect/${folder})
  if(ARG_OPT_IN)
    string(APPEND dialect_OptInNames "\"${name}\",\n")
  else()
    string(APPEND dialect_Names "\"${name}\",\n")
    string(APPEND dialect_Headers "#include \"mlir/Dialect/${ARG_HEADER}\"\n")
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
    if(NOT CMAKE_SCRIPT_MODE_FILE)
      foldfuzz_find_folders(${ops})
    endif()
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

# These are built from the examples in corpus/dialects, as are some that have
# only patterns, and so need no entry.
foldfuzz_dialect(amdgpu OPT_IN FOLDERS AMDGPU/IR/AMDGPU)
foldfuzz_dialect(gpu OPT_IN FOLDERS GPU/IR/GPUOps)
foldfuzz_dialect(ptr OPT_IN SEMANTICS addPtrOps FOLDERS Ptr/IR/PtrOps)
foldfuzz_dialect(quant OPT_IN FOLDERS Quant/IR/QuantOps)
foldfuzz_dialect(sparse_tensor OPT_IN
  SEMANTICS addSparseTensorOps
  FOLDERS SparseTensor/IR/SparseTensorOps)
foldfuzz_dialect(transform OPT_IN FOLDERS Transform/IR/TransformOps)
foldfuzz_dialect(xegpu OPT_IN FOLDERS XeGPU/IR/XeGPU)

# These have no ARCHIVE, since every campaign would scan their edge counters.

foldfuzz_dialect(llvm OPT_IN
  RECIPES registerLLVMRecipes WEIGHT 20
  SEMANTICS addLLVMAccess addLLVMConstants addLLVMControl addLLVMGlobals
    addLLVMNumbers addLLVMPointers addLLVMValues
  HEADER LLVMIR/LLVMDialect.h NAMESPACE LLVM
  FOLDERS LLVMIR/LLVMOps)

foldfuzz_dialect(spirv OPT_IN
  RECIPES registerSPIRVRecipes WEIGHT 12
  SEMANTICS addSPIRVComposites addSPIRVNumbers addSPIRVStatements addSPIRVTypes
  HEADER SPIRV/IR/SPIRVOps.h
  FOLDERS SPIRV/IR/SPIRVOps)

foldfuzz_dialect(tosa OPT_IN
  RECIPES registerTosaRecipes WEIGHT 20
  SEMANTICS addTosaElementwise addTosaLayout addTosaReductions addTosaResize
  HEADER Tosa/IR/TosaOps.h
  FOLDERS Tosa/IR/TosaOps)

# The C++ reads the entries from these files.
set(FOLDFUZZ_GENERATED ${CMAKE_CURRENT_BINARY_DIR}/generated)
foreach(part Names OptInNames Headers Recipes Semantics Folders)
  file(CONFIGURE OUTPUT ${FOLDFUZZ_GENERATED}/Dialect${part}.inc
    CONTENT "// Written by cmake/Dialects.cmake.\n${dialect_${part}}")
endforeach()
