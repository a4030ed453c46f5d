// Checks first what MLIR's verifiers take for granted, and then runs them.
#include "lib/edit/WellFormed.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/Interfaces/MaskingOpInterface.h"
#include "mlir/IR/Verifier.h"

namespace foldfuzz {

static bool isSafeToVerify(Operation *op) {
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
  // A mask is verified before the op inside it, which it reads.
  return !isa_and_present<vector::MaskingOpInterface>(op->getParentOp()) ||
         succeeded(verify(op));
}

bool isWellFormed(Operation *op) {
  auto check = [](Operation *inner) {
    return isSafeToVerify(inner) ? WalkResult::advance()
                                 : WalkResult::interrupt();
  };
  return !op->walk(check).wasInterrupted() && succeeded(verify(op));
}

} // namespace foldfuzz
