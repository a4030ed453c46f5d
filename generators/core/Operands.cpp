#include "generators/core/Operands.h"

#include "generators/core/Attributes.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

namespace foldfuzz {

Value constant(BuildContext &ctx, TypedAttr value) {
  return ctx.create<arith::ConstantOp>(value);
}

Value constantInt(BuildContext &ctx, Type type, int64_t number,
                  ArrayRef<int64_t> sizes) {
  TypedAttr value = integerConstant(type, number);
  return value ? constant(ctx, value) : newArgument(ctx, type, sizes);
}

Value poison(BuildContext &ctx, Type type) {
  return ctx.create<ub::PoisonOp>(type);
}

Value newArgument(BuildContext &ctx, Type type, ArrayRef<int64_t> sizes) {
  if (!ctx.entry && hasConstants(type))
    return constant(ctx, edgeConstant(ctx.random, type));
  Value value =
      ctx.entry ? ctx.entry->addArgument(type, ctx.loc) : poison(ctx, type);
  if (ctx.entry)
    ctx.pool.addArgument(value);
  ctx.concrete.setSizes(value, sizes);
  if (type.isIntOrIndex())
    ctx.concrete.setNumber(value,
                           type.isInteger(1) ? -1 : ctx.random.between(1, 3));
  return value;
}

Value newConstant(BuildContext &ctx, Type type, ArrayRef<int64_t> sizes) {
  if (!hasConstants(type))
    return newArgument(ctx, type, sizes);
  TypedAttr value;
  if (isa<ShapedType>(type) && ctx.chance(ctx.policy.resource))
    value =
        (ctx.chance(75) ? resourceConstant : sparseConstant)(ctx.random, type);
  return constant(ctx, value ? value : edgeConstant(ctx.random, type));
}

Value newValue(BuildContext &ctx, Type type, ArrayRef<int64_t> sizes) {
  if (ctx.chance(ctx.policy.poison)) {
    Value value = poison(ctx, type);
    ctx.concrete.setSizes(value, sizes);
    return value;
  }
  return ctx.chance(ctx.policy.constant) ? newConstant(ctx, type, sizes)
                                         : newArgument(ctx, type, sizes);
}

Value reuse(BuildContext &ctx, ValueFilter fits) {
  return ctx.chance(ctx.policy.fresh) ? Value()
                                      : ctx.pool.pick(ctx.random, fits);
}

Value valueOfType(BuildContext &ctx, Type type) {
  Value old = reuse(ctx, [&](Value value) { return value.getType() == type; });
  return old ? old : newValue(ctx, type);
}

Value valueOfType(BuildContext &ctx, Type type, ArrayRef<int64_t> sizes) {
  Value old = reuse(ctx, [&](Value value) {
    return value.getType() == type &&
           ArrayRef<int64_t>(ctx.concrete.sizes(value)) == sizes;
  });
  return old ? old : newValue(ctx, type, sizes);
}

Value valueLike(BuildContext &ctx, Value model) {
  return valueOfType(ctx, model.getType(), ctx.concrete.sizes(model));
}

Value anyValue(BuildContext &ctx) {
  if (Value old = reuse(ctx, [](Value) { return true; }))
    return old;
  if (!ctx.chance(ctx.policy.shaped))
    return newValue(ctx, drawScalarType(ctx));
  Sizes sizes = drawSizes(ctx);
  return newValue(ctx, drawTensorType(ctx, sizes), sizes);
}

void offerAs(BuildContext &ctx, Value number, Type type) {
  if (number.getType() == type || !isAmong(type, anyScalar))
    return;
  Type index = ctx.builder.getIndexType();
  if (!number.getType().isIndex())
    number = ctx.create<arith::IndexCastOp>(index, number);
  if (isa<FloatType>(type))
    number = ctx.create<arith::SIToFPOp>(
        type, ctx.create<arith::IndexCastOp>(ctx.builder.getI32Type(), number));
  else if (type != index)
    number = ctx.create<arith::IndexCastOp>(type, number);
  ctx.offer(number);
}

static Value newComparison(BuildContext &ctx) {
  Value lhs = reuse(ctx, [](Value value) {
    return isAmong(value.getType(), Integers | Indices);
  });
  if (!lhs)
    lhs = newValue(ctx, drawScalarType(ctx, Integers | Indices));
  Value rhs =
      ctx.chance(40) ? newConstant(ctx, lhs.getType()) : valueLike(ctx, lhs);
  auto predicate = static_cast<arith::CmpIPredicate>(
      ctx.random.below(arith::getMaxEnumValForCmpIPredicate() + 1));
  return ctx.emit<arith::CmpIOp>(predicate, lhs, rhs);
}

Value condition(BuildContext &ctx) {
  Type boolean = ctx.builder.getI1Type();
  Value value = reuse(ctx, [&](Value old) { return old.getType() == boolean; });
  if (!value)
    value = ctx.chance(35) ? newComparison(ctx) : newValue(ctx, boolean);
  if (ctx.chance(12))
    return ctx.create<arith::XOrIOp>(value, constantInt(ctx, boolean, 1));
  return value;
}

bool isOneOfSeveralResults(Value value) {
  return value.getDefiningOp() && value.getDefiningOp()->getNumResults() > 1;
}

Value ancestor(BuildContext &ctx, Value value, ValueFilter fits) {
  SmallVector<Value, 8> found;
  auto visit = [&](Value from, auto &again, int levels) -> void {
    Operation *op = from.getDefiningOp();
    if (!op)
      return;
    for (Value operand : op->getOperands()) {
      // Nearer ones are listed more often.
      if (fits(operand))
        found.append(levels * levels, operand);
      if (levels > 1)
        again(operand, again, levels - 1);
    }
  };
  visit(value, visit, 2);
  return found.empty() ? Value() : ctx.random.pick(found);
}

} // namespace foldfuzz
