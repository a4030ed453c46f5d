#include "lib/edit/ImpliedBodies.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

bool hasImpliedBody(Operation *op) {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  return structured && structured.getRegionBuilder();
}

void rebuildImpliedBodies(Operation *root) {
  root->walk<WalkOrder::PreOrder>([](linalg::LinalgOp op) {
    if (!hasImpliedBody(op))
      return;
    Block &body = op->getRegion(0).front();
    // The builders take it for granted that they have an argument per operand.
    if (body.getNumArguments() != op->getNumOperands())
      return;
    body.dropAllReferences();
    body.clear();
    for (auto [argument, type] :
         llvm::zip(body.getArguments(), op->getOperandTypes()))
      argument.setType(isa<TensorType, BaseMemRefType>(type)
                           ? getElementTypeOrSelf(type)
                           : type);
    auto builder = ImplicitLocOpBuilder::atBlockEnd(op.getLoc(), &body);
    op.getRegionBuilder()(builder, body, op->getAttrDictionary().getValue(),
                          [&] { return emitError(op.getLoc()); });
  });
}

} // namespace foldfuzz
