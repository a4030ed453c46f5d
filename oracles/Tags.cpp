#include "oracles/Tags.h"

#include "lib/support/IR.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TensorEncoding.h"

namespace foldfuzz {

Attribute tagOf(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return tensor.getEncoding();
  if (auto memref = dyn_cast<BaseMemRefType>(type))
    return memref.getMemorySpace();
  return {};
}

bool isCast(Operation *op) {
  return isa_and_present<tensor::CastOp, memref::CastOp,
                         memref::MemorySpaceCastOp>(op) &&
         op->getNumOperands() == 1 && op->getOperand(0);
}

bool Retyping::changesTag() const {
  bool comparable =
      (isa<RankedTensorType>(was) && isa<RankedTensorType>(now)) ||
      (isa<BaseMemRefType>(was) && isa<BaseMemRefType>(now));
  return comparable && tagOf(was) != tagOf(now);
}

bool Retyping::isForced() const {
  auto encoding = dyn_cast_if_present<VerifiableTensorEncoding>(tagOf(was));
  auto type = dyn_cast<RankedTensorType>(now);
  if (!encoding || !type)
    return false;
  ScopedDiagnosticHandler quiet(type.getContext(), [](Diagnostic &) {});
  return failed(
      encoding.verifyEncoding(type.getShape(), type.getElementType(), [&] {
        return emitError(UnknownLoc::get(type.getContext()));
      }));
}

Alarm Retyping::alarm(Certainty certainty) const {
  std::string what = isa<TensorType>(was) ? "encoding" : "memory space";
  std::string verb = !tagOf(now)   ? "loses its "
                     : !tagOf(was) ? "gains a foreign "
                                   : "swaps its ";
  return {Kind::Encoding,
          "a value " + verb + what + ": " + textOf(was) + " becomes " +
              textOf(now),
          what, certainty};
}

bool TagLinks::explain(Retyping retyping) const {
  SetVector<Attribute> reached;
  reached.insert(tagOf(retyping.was));
  for (size_t i = 0; i < reached.size(); ++i) {
    for (auto [from, to] : links) {
      if (from == reached[i])
        reached.insert(to);
      else if (to == reached[i])
        reached.insert(from);
    }
  }
  return reached.contains(tagOf(retyping.now));
}

} // namespace foldfuzz
