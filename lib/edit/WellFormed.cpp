// Checks first what MLIR's verifiers take for granted, and then runs them.
#include "lib/edit/WellFormed.h"

#include "lib/edit/Ops.h"
#include "lib/pipeline/ForeignDialects.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/Interfaces/MaskingOpInterface.h"
#include "mlir/IR/TensorEncoding.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/LoopLikeInterface.h"

namespace foldfuzz {

/// The verifiers of shard index shapes by an axis before they check it.
static bool hasAxesInRange(Operation *op) {
  auto input = op->getNumOperands()
                   ? dyn_cast<RankedTensorType>(op->getOperand(0).getType())
                   : nullptr;
  return !input || llvm::all_of(attributesOf(op), [&](NamedAttribute named) {
    auto axis = dyn_cast<IntegerAttr>(named.getValue());
    return !axis || !named.getName().strref().ends_with("_axis") ||
           axis.getValue().ult(input.getRank());
  });
}

/// Those of acc's directives take all data to be the result of an op.
static bool hasDefinedData(Operation *op) {
  return op->getNumResults() ||
         !op->hasTrait<OpTrait::AttrSizedOperandSegments>() ||
         llvm::all_of(op->getOperands(), [](Value operand) {
           return operand.getDefiningOp() || operand.getType().isIntOrIndex();
         });
}

/// In some releases, that of a contraction takes what its body yields, behind
/// any casts, to be the result of an op.
static bool yieldsResult(Operation *op) {
  Block &body = op->getRegion(0).front();
  if (body.back().getNumOperands() == 0)
    return false;
  Operation *source = body.back().getOperand(0).getDefiningOp();
  while (source && source->getNumOperands() == 1)
    source = source->getOperand(0).getDefiningOp();
  return source != nullptr;
}

static bool isSafeToVerify(Operation *op) {
  if (isa<linalg::ContractionOpInterface>(op) && op->getNumRegions() == 1 &&
      !op->getRegion(0).empty() && !op->getRegion(0).front().empty() &&
      !yieldsResult(op))
    return false;
  StringRef dialect = op->getName().getDialectNamespace();
  if ((dialect == "shard" && !hasAxesInRange(op)) ||
      (dialect == "acc" && !hasDefinedData(op)))
    return false;
  // It counts arguments, and is added to another count before it is checked.
  if (dialect == "gpu")
    if (auto count = op->getAttrOfType<IntegerAttr>("workgroup_attributions"))
      return count.getValue().isIntN(16);
  // This trait asks only for compatible types, and can crash on others.
  if (op->hasTrait<OpTrait::SameOperandsAndResultType>()) {
    SmallVector<Type, 4> types(op->getOperandTypes());
    llvm::append_range(types, op->getResultTypes());
    if (!llvm::all_equal(types))
      return false;
  }
  // The permutation is inverted before it is checked.
  if (auto transpose = dyn_cast<linalg::TransposeOp>(op))
    return transpose.getPermutationAttr() &&
           !transpose.getPermutation().empty() &&
           isPermutationVector(transpose.getPermutation());
  // Sizes are divided by the tiles before these are checked.
  if (auto pack = dyn_cast<linalg::PackOp>(op))
    return llvm::none_of(pack.getMixedTiles(), isZeroInteger);
  // A mask is verified before the op inside it, which it reads.
  return !isa_and_present<vector::MaskingOpInterface>(op->getParentOp()) ||
         succeeded(verify(op));
}

/// The parser of a switch takes less than its printer writes: no case beyond 63
/// bits, and no `%x#1` for the default block.
static bool isReadBack(Operation *op) {
  auto choice = dyn_cast<cf::SwitchOp>(op);
  if (!choice)
    return true;
  if (DenseIntElementsAttr cases = choice.getCaseValuesAttr())
    if (llvm::any_of(cases,
                     [](const APInt &value) { return !value.isIntN(63); }))
      return false;
  return llvm::none_of(choice.getDefaultOperands(), [](Value value) {
    return value.getDefiningOp() && value.getDefiningOp()->getNumResults() > 1;
  });
}

bool isIllegalStep(Operation *op, NamedAttribute attribute) {
  if (!isa<LoopLikeOpInterface>(op) ||
      !attribute.getName().strref().starts_with("step"))
    return false;
  return attribute.getValue()
      .walk([](IntegerAttr step) {
        return step.getValue().isStrictlyPositive() ? WalkResult::advance()
                                                    : WalkResult::interrupt();
      })
      .wasInterrupted();
}

static bool suitsEncoding(ArrayRef<int64_t> shape, Type element,
                          Attribute encoding) {
  auto verifiable = dyn_cast_if_present<VerifiableTensorEncoding>(encoding);
  if (!verifiable)
    return true;
  MLIRContext *context = element.getContext();
  ScopedDiagnosticHandler quiet(context, [](Diagnostic &) {});
  return succeeded(verifiable.verifyEncoding(
      shape, element, [&] { return emitError(UnknownLoc::get(context)); }));
}

static bool hasValidEncoding(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return !tensor || suitsEncoding(tensor.getShape(), tensor.getElementType(),
                                  tensor.getEncoding());
}

RankedTensorType tensorType(ArrayRef<int64_t> shape, Type element,
                            Attribute encoding) {
  return RankedTensorType::get(
      shape, element,
      suitsEncoding(shape, element, encoding) ? encoding : nullptr);
}

bool hasValidEncodings(Operation *op) {
  return llvm::all_of(op->getResultTypes(), hasValidEncoding) &&
         llvm::all_of(ValueRange(valuesUnder(op)).getTypes(), hasValidEncoding);
}

bool isWellFormed(Operation *op) {
  auto check = [](Operation *inner) {
    return isSafeToVerify(inner) && isReadBack(inner);
  };
  return allOps(op, check) && hasValidEncodings(op) && succeeded(verify(op)) &&
         programAccepts(op);
}

} // namespace foldfuzz
