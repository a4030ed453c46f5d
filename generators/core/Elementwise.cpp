#include "generators/core/Elementwise.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Shaped.h"
#include "lib/compat/Ops.h"
#include "lib/edit/Retype.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

Value someNumbers(BuildContext &ctx, Scalars scalars, bool ranked) {
  if (Value old = reuse(ctx, [&](Value value) {
        return (!isa<ShapedType>(value.getType()) ||
                isa<TensorType, VectorType>(value.getType())) &&
               !(ranked && isa<UnrankedTensorType>(value.getType())) &&
               isAmong(getElementTypeOrSelf(value), scalars);
      }))
    return old;
  Type element = drawScalarType(ctx, scalars);
  if (ctx.scalarOnly || !ctx.chance(ctx.policy.shaped))
    return newValue(ctx, element);
  if (ctx.chance(35))
    return newValue(ctx, drawVectorType(ctx, element));
  Sizes sizes = drawSizes(ctx);
  ShapedType type = drawTensorType(ctx, sizes, element);
  return newValue(ctx,
                  !ranked && ctx.chance(ctx.policy.unranked) ? withoutRank(type)
                                                             : type,
                  sizes);
}

/// What the unary op behind `value` gives for another operand, or null.
static Value twin(BuildContext &ctx, Value value) {
  Operation *op = value.getDefiningOp();
  if (!op || op->getNumOperands() != 1 || op->getNumResults() != 1 ||
      !op->hasTrait<OpTrait::Elementwise>())
    return {};
  Value model = op->getOperand(0);
  Value other = ctx.chance(60) ? newArgument(ctx, model.getType(),
                                             ctx.concrete.sizes(model))
                               : valueLike(ctx, model);
  return emitElementwise(ctx, op->getName().getStringRef(), other,
                         value.getType(), op->getAttrs())
      ->getResult(0);
}

Value partner(BuildContext &ctx, Value first) {
  Type type = first.getType();
  if (ctx.chance(40))
    if (Value other = twin(ctx, first))
      return other;
  if (ctx.chance(22))
    if (Value earlier = ancestor(
            ctx, first, [&](Value value) { return value.getType() == type; }))
      return earlier;
  if (ctx.chance(7))
    return first;
  if (ctx.chance(ctx.policy.poison))
    return poison(ctx, type);
  if (hasConstants(type) && ctx.chance(58))
    return newConstant(ctx, type);
  Sizes sizes = ctx.concrete.sizes(first);
  Value other = reuse(ctx, [&](Value value) {
    return value != first && value.getType() == type &&
           ctx.concrete.sizes(value) == sizes;
  });
  return other ? other : newValue(ctx, type, sizes);
}

std::pair<Value, Value> withPartner(BuildContext &ctx, Value first) {
  Value second = partner(ctx, first);
  return ctx.chance(28) ? std::pair(second, first) : std::pair(first, second);
}

Operation *emitElementwise(BuildContext &ctx, StringRef name,
                           ValueRange operands, TypeRange results,
                           ArrayRef<NamedAttribute> attributes) {
  ++ctx.opCount;
  Operation *op =
      compat::create(ctx.builder, OperationState(ctx.loc, name, operands,
                                                 results, attributes));
  if (ctx.chance(ctx.policy.flags))
    drawFlags(ctx.random, op);
  for (Value result : op->getResults())
    ctx.concrete.setSizes(result, ctx.concrete.sizes(operands.back()));
  ctx.offer(op->getResults());
  return op;
}

static std::optional<int64_t> evaluate(IntegerOp::Kind kind, uint64_t lhs,
                                       uint64_t rhs, unsigned width) {
  if (width > 64 || kind > IntegerOp::Multiply)
    return std::nullopt;
  return llvm::SignExtend64(kind == IntegerOp::Add        ? lhs + rhs
                            : kind == IntegerOp::Subtract ? lhs - rhs
                                                          : lhs * rhs,
                            width);
}

/// A constant by which `first` can be divided or shifted.
static Value legalConstant(BuildContext &ctx, const IntegerOp &op, Value first,
                           unsigned width) {
  Type type = first.getType();
  if (op.kind == IntegerOp::Divide) {
    int64_t edge =
        edgeInteger(ctx.random, width).sextOrTrunc(64).getSExtValue();
    return constantInt(ctx, type, edge ? edge : 1);
  }
  // Shifts by what a narrower type would drop meet the rules about casts.
  unsigned kept = ctx.random.pick(ctx.policy.integers).getIntOrFloatBitWidth();
  unsigned amount = ctx.random.pick({0u, 1u, width - 1, width - kept, kept});
  return constantInt(ctx, type, amount % width);
}

Value emitIntegerOp(BuildContext &ctx, const IntegerOp &op, Value first) {
  Type type = first.getType(), element = getElementTypeOrSelf(type);
  unsigned width = storedWidth(element);
  bool partial = op.kind == IntegerOp::Divide || op.kind == IntegerOp::Shift;
  Value lhs = first, rhs;
  if (!partial || ctx.chance(15 + 4 * ctx.policy.illegal))
    std::tie(lhs, rhs) = withPartner(ctx, first);
  else if (hasConstants(type) && ctx.chance(55))
    rhs = legalConstant(ctx, op, first, width);
  else
    rhs = ancestor(ctx, first, [&](Value value) {
      return value.getType() == type && ctx.concrete.number(value) != 0;
    });
  if (!rhs)
    rhs = newArgument(ctx, type, ctx.concrete.sizes(first));

  Value result = emitElementwise(ctx, op.name, {lhs, rhs}, type)->getResult(0);
  std::optional<int64_t> left = ctx.concrete.number(lhs),
                         right = ctx.concrete.number(rhs);
  if (left && right)
    ctx.concrete.setNumber(result, evaluate(op.kind, *left, *right, width));
  return result;
}

} // namespace foldfuzz
