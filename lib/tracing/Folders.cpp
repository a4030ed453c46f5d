#include "lib/tracing/Folders.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Complex/IR/Complex.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Shape/IR/Shape.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz {

template <typename Op>
constexpr bool hasFolder =
    requires { &Op::fold; } && !Op::template hasTrait<OpTrait::ConstantLike>();

template <typename... Ops>
static void addFolded(SmallVectorImpl<StringRef> &names) {
  ((hasFolder<Ops> ? names.push_back(Ops::getOperationName()) : void()), ...);
}

static SmallVector<StringRef> opsWithFolders() {
  SmallVector<StringRef> names;
  // clang-format off
  addFolded<affine::AffineDmaStartOp, affine::AffineDmaWaitOp>(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Affine/IR/AffineOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Arith/IR/ArithOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Bufferization/IR/BufferizationOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Complex/IR/ComplexOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Index/IR/IndexOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgRelayoutOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Linalg/IR/LinalgStructuredOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Math/IR/MathOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/MemRef/IR/MemRefOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/SCF/IR/SCFOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Shape/IR/ShapeOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Tensor/IR/TensorOps.cpp.inc"
  >(names);
  addFolded<
#define GET_OP_LIST
#include "mlir/Dialect/Vector/IR/VectorOps.cpp.inc"
  >(names);
  // clang-format on
  return names;
}

std::vector<const Rule *> allRules(RuleSet &rules, MLIRContext &context) {
  std::vector<const Rule *> all = rules.patternRules();
  for (StringRef name : opsWithFolders())
    all.push_back(&rules.foldOf(OperationName(name, &context)));
  return all;
}

} // namespace foldfuzz
