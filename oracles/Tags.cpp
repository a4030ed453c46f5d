#include "oracles/Tags.h"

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

bool Retyping::changesTag() const {
  bool comparable =
      (isa<RankedTensorType>(was) && isa<RankedTensorType>(now)) ||
      (isa<BaseMemRefType>(was) && isa<BaseMemRefType>(now));
  return comparable && encodingOrSpaceOf(was) != encodingOrSpaceOf(now);
}

bool Retyping::isForced() const {
  auto type = dyn_cast<RankedTensorType>(now);
  if (!type)
    return false;
  ScopedDiagnosticHandler quiet(type.getContext(), [](Diagnostic &) {});
  return !hasValidEncoding(type.cloneWithEncoding(encodingOrSpaceOf(was)));
}

Alarm Retyping::alarm(Certainty certainty) const {
  std::string what = isa<TensorType>(was) ? "encoding" : "memory space";
  std::string verb = !encodingOrSpaceOf(now)   ? "loses its "
                     : !encodingOrSpaceOf(was) ? "gains a foreign "
                                               : "swaps its ";
  return {Kind::Encoding,
          "a value " + verb + what + ": " + textOf(was) + " becomes " +
              textOf(now),
          what, certainty};
}

bool TagLinks::explain(Retyping retyping) const {
  SetVector<Attribute> reached;
  reached.insert(encodingOrSpaceOf(retyping.was));
  for (size_t i = 0; i < reached.size(); ++i) {
    for (auto [from, to] : links) {
      if (from == reached[i])
        reached.insert(to);
      else if (to == reached[i])
        reached.insert(from);
    }
  }
  return reached.contains(encodingOrSpaceOf(retyping.now));
}

} // namespace foldfuzz
