// memref and affine: DMA, whose timing is not modelled.
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace foldfuzz::semantics {

void addMemRefTransfers(Registry &r) {
  // An effect on the views that it is given, whatever their static types.
  r.add<memref::DmaStartOp, memref::DmaWaitOp, affine::AffineDmaStartOp,
        affine::AffineDmaWaitOp>([](State &state, Operation *op) {
    state.releaseAll(state.reached(), "the timing of a DMA");
    std::string name = textOf(op->getName()) + textOf(op->getAttrDictionary()) +
                       std::to_string(op->getNumOperands());
    state.runEffect(op, name, op->getOperands());
  });
}

} // namespace foldfuzz::semantics
