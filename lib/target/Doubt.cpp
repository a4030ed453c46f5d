#include "lib/target/Doubt.h"

#include "lib/edit/Mistyped.h"
#include "lib/edit/WellFormed.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

namespace foldfuzz {

static bool hasNoBits(Type type) {
  return getElementTypeOrSelf(type).isInteger(0);
}

/// The poolings of `tosa` read the sizes of an input that has no rank.
static bool crashesInference(Operation *op) {
  return op->getName().getStringRef().ends_with("_pool2d") &&
         llvm::any_of(op->getOperandTypes(), llvm::IsaPred<UnrankedTensorType>);
}

/// The shape that `op` infers for its one result, or null.
static RankedTensorType inferredType(Operation *op) {
  auto inference = dyn_cast_if_present<InferShapedTypeOpInterface>(op);
  SmallVector<ShapedTypeComponents> shapes;
  if (!inference || op->getNumResults() != 1 ||
      !isa<TensorType>(op->getResultTypes()[0]) || crashesInference(op) ||
      failed(inference.inferReturnTypeComponents(
          op->getContext(), std::nullopt, op->getOperands(),
          op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
          op->getRegions(), shapes)) ||
      shapes.size() != 1 || !shapes[0].hasRank() ||
      llvm::any_of(shapes[0].getDims(), [](int64_t size) {
        return size < 0 && !ShapedType::isDynamic(size);
      }))
    return {};
  return RankedTensorType::get(shapes[0].getDims(),
                               getElementTypeOrSelf(op->getResult(0)));
}

/// Whether the shape of `op` disagrees with what is inferred for it, once its
/// operands have the shapes that are inferred for them.
static bool hidesMismatch(Operation *op) {
  if (!inferredType(op) || op->getNumRegions())
    return false;
  Block operands;
  OwningOpRef<Operation *> copy = op->clone();
  for (OpOperand &operand : copy.get()->getOpOperands()) {
    auto type = dyn_cast<TensorType>(operand.get().getType());
    RankedTensorType inferred = inferredType(operand.get().getDefiningOp());
    if (type && !type.hasStaticShape() && inferred && inferred.hasStaticShape())
      operand.set(operands.addArgument(inferred, op->getLoc()));
  }
  if (operands.args_empty())
    return false;
  RankedTensorType inferred = inferredType(*copy);
  return !inferred ||
         failed(verifyCompatibleShape(inferred, op->getResultTypes()[0]));
}

/// A rule also reads the ops that feed its own.
static bool readsMistyped(Operation *op) {
  return isMistyped(op) || llvm::any_of(op->getOperands(), [](Value operand) {
           return operand.getDefiningOp() &&
                  isMistyped(operand.getDefiningOp());
         });
}

StringRef doubtAbout(Operation *op) {
  if (llvm::any_of(op->getOperandTypes(), hasNoBits) ||
      llvm::any_of(op->getResultTypes(), hasNoBits))
    return "MLIR has not settled which ops take an integer of no bits";
  for (Operation *outer = op; outer; outer = outer->getParentOp())
    if (llvm::any_of(outer->getAttrDictionary(), [&](NamedAttribute attribute) {
          return isIllegalStep(outer, attribute);
        }))
      return "the step of a loop must be positive";
  if (readsMistyped(op))
    return "the input has an op that its types do not fit, which the "
           "verifier should reject";
  if (hidesMismatch(op))
    return "the sizes of the input disagree behind a dynamic type";
  return "";
}

void dispute(Finding &finding, StringRef doubt) {
  if (doubt.empty() || !finding.isDefinite())
    return;
  finding.certainty = Certainty::Disputed;
  finding.message += "; but " + doubt.str();
}

} // namespace foldfuzz
