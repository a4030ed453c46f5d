// Changes what goes on around an op: other uses, accesses, and their order.
#include "generators/mutators/Mutation.h"
#include "lib/compat/AbsentOp.h"
#include "lib/compat/Create.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Ops.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

namespace foldfuzz {

bool AddUse::appliesTo(Operation *op) {
  return op->getNumResults() && !op->hasTrait<OpTrait::ConstantLike>();
}

LogicalResult AddUse::apply(MutationContext &ctx, Operation *op) {
  Value result = ctx.random.pick(op->getResults());
  if (!op->getNextNode() || ctx.random.chance(70))
    return returnValue(result);
  putToUse(ctx, result, op->getNextNode());
  return success();
}

static SmallVector<Value> buffersBefore(Operation *op) {
  return llvm::filter_to_vector(valuesBefore(op), [](Value value) {
    return isa<MemRefType>(value.getType());
  });
}

bool AddAccess::appliesTo(Operation *op) {
  return hasRoomBefore(op) && !buffersBefore(op).empty();
}

/// Another name for `buffer`, or an argument that may be one.
static Value drawAlias(MutationContext &ctx, OpBuilder &builder, Value buffer,
                       Operation *point) {
  auto type = cast<MemRefType>(buffer.getType());
  if (ctx.random.chance(30))
    return unknownValue(type, point);
  if (!type.isStrided() || ctx.random.chance(30))
    return arith::SelectOp::create(builder, point->getLoc(),
                                   unknownValue(builder.getI1Type(), point),
                                   buffer, unknownValue(type, point));
  SmallVector<OpFoldResult> zeros(type.getRank(), builder.getIndexAttr(0));
  SmallVector<OpFoldResult> ones(type.getRank(), builder.getIndexAttr(1));
  return memref::SubViewOp::create(builder, point->getLoc(), buffer, zeros,
                                   ones, ones);
}

static void callUnknown(OpBuilder &builder, Value buffer, Operation *point) {
  SymbolTable symbols(point->getParentOfType<ModuleOp>());
  auto callee =
      func::FuncOp::create(point->getLoc(), "unknown",
                           builder.getFunctionType(buffer.getType(), {}));
  callee.setPrivate();
  symbols.insert(callee);
  func::CallOp::create(builder, point->getLoc(), callee, buffer);
}

LogicalResult AddAccess::apply(MutationContext &ctx, Operation *op) {
  Random &random = ctx.random;
  if (!ctx.allows("memref"))
    return failure();
  Value buffer = random.pick(buffersBefore(op));
  if (op->getNextNode() && random.chance(25))
    op = op->getNextNode();
  OpBuilder builder(op);
  Location loc = op->getLoc();
  if (random.chance(30))
    buffer = drawAlias(ctx, builder, buffer, op);
  auto type = cast<MemRefType>(buffer.getType());
  bool isConditional = ctx.allows("scf") && random.chance(20);
  if (isConditional) {
    auto guard =
        scf::IfOp::create(builder, loc, unknownValue(builder.getI1Type(), op),
                          /*withElseRegion=*/false);
    op = guard.thenYield();
    builder.setInsertionPoint(op);
  }
  if (buffer.getDefiningOp() && random.chance(8)) {
    memref::DeallocOp::create(builder, loc, buffer);
    return success();
  }
  if (random.chance(15)) {
    callUnknown(builder, buffer, op);
    return success();
  }
  if (random.chance(12)) {
    memref::CopyOp::create(builder, loc, unknownValue(type, op), buffer);
    return success();
  }
  SmallVector<Value> indices;
  while (std::ssize(indices) < type.getRank()) {
    Value index = random.chance(50)
                      ? pickEarlier(ctx, op, builder.getIndexType())
                      : nullptr;
    if (!index && random.chance(50))
      index = compat::create<arith::ConstantIndexOp>(builder, loc, 0);
    indices.push_back(index ? index : unknownValue(builder.getIndexType(), op));
  }
  if (!isConditional && random.chance(35))
    putToUse(ctx, memref::LoadOp::create(builder, loc, buffer, indices), op);
  else
    memref::StoreOp::create(
        builder, loc, unknownValue(type.getElementType(), op), buffer, indices);
  return success();
}

bool NeverReturn::appliesTo(Operation *op) {
  Operation *parent = op->getParentOp();
  // Other ops take their terminator for granted before they verify it.
  return compat::has<ub::UnreachableOp> && endsBlock(op) &&
         isa<scf::ExecuteRegionOp, func::FuncOp>(parent) &&
         (op->getNumSuccessors() || !isa<func::FuncOp>(parent));
}

LogicalResult NeverReturn::apply(MutationContext &, Operation *op) {
  OpBuilder(op).create(OperationState(op->getLoc(), "ub.unreachable"));
  op->erase();
  return success();
}

bool MoveOp::appliesTo(Operation *op) {
  return isMovable(op) && !isPure(op) && op->getPrevNode();
}

LogicalResult MoveOp::apply(MutationContext &ctx, Operation *op) {
  Operation *other = ctx.random.chance(50) ? op->getNextNode() : nullptr;
  if (other && isMovable(other))
    op->moveAfter(other);
  else
    op->moveBefore(op->getPrevNode());
  return success();
}

} // namespace foldfuzz
