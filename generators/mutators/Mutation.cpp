// What the mutations share.
#include "generators/mutators/Mutation.h"

#include "generators/core/Attributes.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Mistyped.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/Interfaces/MaskingOpInterface.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"

namespace foldfuzz {

bool MutationContext::allows(StringRef dialect) const {
  return options.dialects.empty() ||
         llvm::is_contained(options.dialects, dialect);
}

bool MutationContext::allows(Operation *op) const {
  auto check = [&](Operation *inner) {
    bool isAllowed = allows(inner->getName().getDialectNamespace()) ||
                     inner->hasTrait<OpTrait::ConstantLike>() ||
                     isa<tensor::CastOp, memref::CastOp>(inner);
    return isAllowed ? WalkResult::advance() : WalkResult::interrupt();
  };
  return options.dialects.empty() || !op->walk(check).wasInterrupted();
}

SmallVector<Value> valuesOf(Operation *op, bool (*matches)(Type)) {
  SmallVector<Value> values(op->getOperands());
  llvm::append_range(values, op->getResults());
  llvm::erase_if(values,
                 [&](Value value) { return !matches(value.getType()); });
  return values;
}

bool isWorthRunning(Operation *op) {
  return isWellFormed(op) && allOps(op, std::not_fn(isMistyped));
}

bool isStillValid(Operation *op) {
  Operation *parent = op->getParentOp();
  bool constrainsItsBody = isa<vector::MaskingOpInterface, scf::InParallelOp,
                               DestinationStyleOpInterface>(parent);
  return isWorthRunning(op) && (!constrainsItsBody || isWorthRunning(parent));
}

bool hasRoomBefore(Operation *op) {
  return op->getParentOfType<FunctionOpInterface>() &&
         !isa<vector::MaskingOpInterface, scf::InParallelOp>(op->getParentOp());
}

bool isMovable(Operation *op) {
  return hasRoomBefore(op) && !endsBlock(op) && !isa<SymbolOpInterface>(op);
}

OpBuilder builderAbove(Operation *user) {
  Region *region = user->getParentRegion();
  while (!region->getParentOp()->mightHaveTrait<OpTrait::IsIsolatedFromAbove>())
    region = region->getParentRegion();
  return OpBuilder::atBlockBegin(&region->front());
}

Value pickEarlier(MutationContext &ctx, Operation *point, Type type,
                  Value except) {
  SmallVector<Value> values = valuesBefore(point);
  llvm::erase_if(values, [&](Value value) {
    return value.getType() != type || value == except;
  });
  if (values.empty())
    return nullptr;
  return values[ctx.random.below(1 + ctx.random.below(values.size()))];
}

void release(Value value) {
  if (!value.use_empty())
    return;
  Operation *definer = value.getDefiningOp();
  if (!definer)
    dropIfUnusedArgument(value);
  else if (definer->hasTrait<OpTrait::ConstantLike>())
    definer->erase();
  else
    (void)returnValue(value);
}

LogicalResult rewire(OpOperand &operand, Value value) {
  Value old = operand.get();
  if (!value || value == old)
    return failure();
  operand.set(value);
  if (!isStillValid(operand.getOwner())) {
    operand.set(old);
    return failure();
  }
  release(old);
  return success();
}

LogicalResult changeAttribute(Operation *op, NamedAttribute old,
                              Attribute value) {
  if (!value || value == old.getValue())
    return failure();
  op->setAttr(old.getName(), value);
  // A property drops a number that is none of its cases, and is then null.
  if (op->getAttr(old.getName()) == value && isStillValid(op))
    return success();
  op->setAttr(old.getName(), old.getValue());
  return failure();
}

void putToUse(MutationContext &ctx, Value value, Operation *point) {
  bool isAtTop = isa<FunctionOpInterface>(point->getParentOp());
  if (isAtTop && ctx.random.chance(35) && succeeded(returnValue(value)))
    return;
  SmallVector<OpOperand *> places;
  for (Operation *later = point; later; later = later->getNextNode())
    later->walk<WalkOrder::PreOrder>([&](Operation *user) {
      for (OpOperand &operand : user->getOpOperands())
        if (operand.get().getType() == value.getType())
          places.push_back(&operand);
      return user->mightHaveTrait<OpTrait::IsIsolatedFromAbove>()
                 ? WalkResult::skip()
                 : WalkResult::advance();
    });
  if (places.empty() || failed(rewire(*ctx.random.pick(places), value)))
    (void)returnValue(value);
}

Value makeConstant(MutationContext &ctx, Type type, Operation *user) {
  OpBuilder builder = builderAbove(user);
  TypedAttr constant = nullptr;
  if (ctx.random.chance(3))
    constant = resourceConstant(ctx.random, type);
  if (!constant && ctx.random.chance(88))
    constant = edgeConstant(ctx.random, type);
  if (constant)
    return arith::ConstantOp::create(builder, user->getLoc(), constant);
  return ub::PoisonOp::create(builder, user->getLoc(), type);
}

Value makeDeferred(MutationContext &ctx, IntegerAttr constant,
                   Operation *user) {
  OpBuilder builder = builderAbove(user);
  Location loc = user->getLoc();
  auto make = [&](Type type, const APInt &number) -> Value {
    return arith::ConstantOp::create(builder, loc,
                                     IntegerAttr::get(type, number));
  };
  Type type = constant.getType();
  APInt number = constant.getValue();
  if (!ctx.allows("arith")) {
    if (!type.isIndex())
      return make(type, number);
    return arith::IndexCastOp::create(builder, loc, type,
                                      make(builder.getI64Type(), number));
  }
  APInt part = edgeInteger(ctx.random, number.getBitWidth());
  Value rest = make(type, number - part);
  return arith::AddIOp::create(builder, loc, rest, make(type, part));
}

Value makeCast(Value value, Type type) {
  OpBuilder builder(type.getContext());
  builder.setInsertionPointAfterValue(value);
  if (tensor::CastOp::areCastCompatible(value.getType(), type))
    return tensor::CastOp::create(builder, value.getLoc(), type, value);
  if (memref::CastOp::areCastCompatible(value.getType(), type))
    return memref::CastOp::create(builder, value.getLoc(), type, value);
  return nullptr;
}

} // namespace foldfuzz
