#include "generators/core/Elementwise.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Shaped.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

Value someNumbers(Site &site, Scalars scalars, bool ranked) {
  if (Value old = reuse(site, [&](Value value) {
        return !isa<BaseMemRefType>(value.getType()) &&
               !(ranked && isa<UnrankedTensorType>(value.getType())) &&
               isAmong(getElementTypeOrSelf(value), scalars);
      }))
    return old;
  Type element = drawScalarType(site, scalars);
  if (site.scalarOnly || !site.chance(site.policy.shaped))
    return newValue(site, element);
  if (site.chance(35))
    return newValue(site, drawVectorType(site, element));
  Sizes sizes = drawSizes(site);
  ShapedType type = drawTensorType(site, sizes, element);
  return newValue(
      site,
      !ranked && site.chance(site.policy.unranked) ? withoutRank(type) : type,
      sizes);
}

/// What the unary op behind `value` gives for another operand, or null.
static Value twin(Site &site, Value value) {
  Operation *op = value.getDefiningOp();
  if (!op || op->getNumOperands() != 1 || op->getNumResults() != 1 ||
      !op->hasTrait<OpTrait::Elementwise>())
    return {};
  Value model = op->getOperand(0);
  Value other = site.chance(60) ? newArgument(site, model.getType(),
                                              site.witness.sizes(model))
                                : valueLike(site, model);
  return emitElementwise(site, op->getName().getStringRef(), other,
                         value.getType(), op->getAttrs())
      ->getResult(0);
}

Value partner(Site &site, Value first) {
  Type type = first.getType();
  if (site.chance(40))
    if (Value other = twin(site, first))
      return other;
  if (site.chance(22))
    if (Value earlier = ancestor(
            site, first, [&](Value value) { return value.getType() == type; }))
      return earlier;
  if (site.chance(7))
    return first;
  if (site.chance(site.policy.poison))
    return poison(site, type);
  if (hasConstants(type) && site.chance(58))
    return newConstant(site, type);
  Sizes sizes = site.witness.sizes(first);
  Value other = reuse(site, [&](Value value) {
    return value != first && value.getType() == type &&
           site.witness.sizes(value) == sizes;
  });
  return other ? other : newValue(site, type, sizes);
}

std::pair<Value, Value> withPartner(Site &site, Value first) {
  Value second = partner(site, first);
  return site.chance(28) ? std::pair(second, first) : std::pair(first, second);
}

Operation *emitElementwise(Site &site, StringRef name, ValueRange operands,
                           TypeRange results,
                           ArrayRef<NamedAttribute> attributes) {
  ++site.opCount;
  Operation *op = site.builder.create(
      OperationState(site.loc, name, operands, results, attributes));
  if (site.chance(site.policy.flags))
    drawFlags(site.random, op);
  for (Value result : op->getResults())
    site.witness.setSizes(result, site.witness.sizes(operands.back()));
  site.offer(op->getResults());
  return op;
}

static std::optional<int64_t> evaluate(IntegerOp::Meaning meaning, uint64_t lhs,
                                       uint64_t rhs, unsigned width) {
  if (width > 64 || meaning > IntegerOp::Multiply)
    return std::nullopt;
  return llvm::SignExtend64(meaning == IntegerOp::Add        ? lhs + rhs
                            : meaning == IntegerOp::Subtract ? lhs - rhs
                                                             : lhs * rhs,
                            width);
}

/// A constant by which `first` can be divided or shifted.
static Value legalConstant(Site &site, const IntegerOp &op, Value first,
                           unsigned width) {
  Type type = first.getType();
  if (op.meaning == IntegerOp::Divide) {
    int64_t edge =
        edgeInteger(site.random, width).sextOrTrunc(64).getSExtValue();
    return constantInt(site, type, edge ? edge : 1);
  }
  // Shifts by what a narrower type would drop meet the rules about casts.
  unsigned kept =
      site.random.pick(site.policy.integers).getIntOrFloatBitWidth();
  unsigned amount = site.random.pick({0u, 1u, width - 1, width - kept, kept});
  return constantInt(site, type, amount % width);
}

Value emitIntegerOp(Site &site, const IntegerOp &op, Value first) {
  Type type = first.getType(), element = getElementTypeOrSelf(type);
  unsigned width = element.isIndex() ? 64 : element.getIntOrFloatBitWidth();
  bool partial =
      op.meaning == IntegerOp::Divide || op.meaning == IntegerOp::Shift;
  Value lhs = first, rhs;
  if (!partial || site.chance(15 + 4 * site.policy.hostile))
    std::tie(lhs, rhs) = withPartner(site, first);
  else if (hasConstants(type) && site.chance(55))
    rhs = legalConstant(site, op, first, width);
  else
    rhs = ancestor(site, first, [&](Value value) {
      return value.getType() == type && site.witness.number(value) != 0;
    });
  if (!rhs)
    rhs = newArgument(site, type, site.witness.sizes(first));

  Value result = emitElementwise(site, op.name, {lhs, rhs}, type)->getResult(0);
  std::optional<int64_t> left = site.witness.number(lhs),
                         right = site.witness.number(rhs);
  if (left && right)
    site.witness.setNumber(result, evaluate(op.meaning, *left, *right, width));
  return result;
}

} // namespace foldfuzz
