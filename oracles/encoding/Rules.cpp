#include "oracles/encoding/Rules.h"

#include "lib/edit/WellFormed.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz {

bool isCast(Operation *op) {
  return isa_and_present<tensor::CastOp, memref::CastOp,
                         memref::MemorySpaceCastOp>(op) &&
         op->getNumOperands() == 1 && op->getOperand(0);
}

bool dropsEncodings(Operation *op) {
  if (auto slice = dyn_cast<tensor::ExtractSliceOp>(op))
    return slice.getType().getRank() < slice.getSourceType().getRank();
  return isa<tensor::CollapseShapeOp, tensor::ConcatOp>(op);
}

bool ignoresEncodings(Operation *op) {
  return op->getName().getDialectNamespace() == "shape";
}

Type sourceTypeOf(Operation *op) {
  // The source of an insertion is no source of its result's type.
  if (!op || op->getNumOperands() == 0 || op->getNumResults() == 0 ||
      isa<tensor::InsertSliceOp>(op))
    return {};
  Type source = op->getOperand(0).getType();
  return isa<TensorType, BaseMemRefType>(source) ? source : Type();
}

bool Retyping::changesEncoding() const {
  bool comparable =
      (isa<RankedTensorType>(was) && isa<RankedTensorType>(now)) ||
      (isa<BaseMemRefType>(was) && isa<BaseMemRefType>(now));
  return comparable && encodingOrSpaceOf(was) != encodingOrSpaceOf(now);
}

bool Retyping::isForced() const {
  auto type = dyn_cast<RankedTensorType>(now);
  if (!type)
    return false;
  Attribute old = encodingOrSpaceOf(was);
  return tensorType(type.getShape(), type.getElementType(), old)
             .getEncoding() != old;
}

Candidate Retyping::candidate(Certainty certainty) const {
  std::string what = isa<TensorType>(was) ? "encoding" : "memory space";
  std::string verb = !encodingOrSpaceOf(now)   ? "loses its "
                     : !encodingOrSpaceOf(was) ? "gains a foreign "
                                               : "swaps its ";
  Candidate found(Kind::Encoding,
                  "a value " + verb + what + ": " + textOf(was) + " becomes " +
                      textOf(now),
                  {what}, certainty);
  found.wrongType = textOf(now);
  return found;
}

} // namespace foldfuzz
