#include "generators/core/Operands.h"

#include "generators/core/Attributes.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

namespace foldfuzz {

Value constant(Site &site, TypedAttr value) {
  return site.create<arith::ConstantOp>(value);
}

Value constantInt(Site &site, Type type, int64_t number,
                  ArrayRef<int64_t> sizes) {
  TypedAttr value = integerConstant(type, number);
  return value ? constant(site, value) : newArgument(site, type, sizes);
}

Value poison(Site &site, Type type) { return site.create<ub::PoisonOp>(type); }

Value newArgument(Site &site, Type type, ArrayRef<int64_t> sizes) {
  if (!site.entry && hasConstants(type))
    return constant(site, edgeConstant(site.random, type));
  Value value =
      site.entry ? site.entry->addArgument(type, site.loc) : poison(site, type);
  if (site.entry)
    site.pool.addArgument(value);
  site.witness.setSizes(value, sizes);
  if (type.isIntOrIndex())
    site.witness.setNumber(value,
                           type.isInteger(1) ? -1 : site.random.between(1, 3));
  return value;
}

Value newConstant(Site &site, Type type, ArrayRef<int64_t> sizes) {
  if (!hasConstants(type))
    return newArgument(site, type, sizes);
  TypedAttr value;
  if (isa<ShapedType>(type) && site.chance(site.policy.resource))
    value = (site.chance(75) ? resourceConstant : sparseConstant)(site.random,
                                                                  type);
  return constant(site, value ? value : edgeConstant(site.random, type));
}

Value newValue(Site &site, Type type, ArrayRef<int64_t> sizes) {
  if (site.chance(site.policy.poison)) {
    Value value = poison(site, type);
    site.witness.setSizes(value, sizes);
    return value;
  }
  return site.chance(site.policy.constant) ? newConstant(site, type, sizes)
                                           : newArgument(site, type, sizes);
}

Value reuse(Site &site, ValueFilter fits) {
  return site.chance(site.policy.fresh) ? Value()
                                        : site.pool.pick(site.random, fits);
}

Value valueOfType(Site &site, Type type) {
  Value old = reuse(site, [&](Value value) { return value.getType() == type; });
  return old ? old : newValue(site, type);
}

Value valueOfType(Site &site, Type type, ArrayRef<int64_t> sizes) {
  Value old = reuse(site, [&](Value value) {
    return value.getType() == type &&
           ArrayRef<int64_t>(site.witness.sizes(value)) == sizes;
  });
  return old ? old : newValue(site, type, sizes);
}

Value valueLike(Site &site, Value model) {
  return valueOfType(site, model.getType(), site.witness.sizes(model));
}

Value anyValue(Site &site) {
  if (Value old = reuse(site, [](Value) { return true; }))
    return old;
  if (!site.chance(site.policy.shaped))
    return newValue(site, drawScalarType(site));
  Sizes sizes = drawSizes(site);
  return newValue(site, drawTensorType(site, sizes), sizes);
}

void offerAs(Site &site, Value number, Type type) {
  if (number.getType() == type || !isAmong(type, anyScalar))
    return;
  Type index = site.builder.getIndexType();
  if (!number.getType().isIndex())
    number = site.create<arith::IndexCastOp>(index, number);
  if (isa<FloatType>(type))
    number = site.create<arith::SIToFPOp>(
        type,
        site.create<arith::IndexCastOp>(site.builder.getI32Type(), number));
  else if (type != index)
    number = site.create<arith::IndexCastOp>(type, number);
  site.offer(number);
}

static Value newComparison(Site &site) {
  Value lhs = reuse(site, [](Value value) {
    return isAmong(value.getType(), Integers | Indices);
  });
  if (!lhs)
    lhs = newValue(site, drawScalarType(site, Integers | Indices));
  Value rhs =
      site.chance(40) ? newConstant(site, lhs.getType()) : valueLike(site, lhs);
  auto predicate = static_cast<arith::CmpIPredicate>(
      site.random.below(arith::getMaxEnumValForCmpIPredicate() + 1));
  return site.emit<arith::CmpIOp>(predicate, lhs, rhs);
}

Value condition(Site &site) {
  Type boolean = site.builder.getI1Type();
  Value value =
      reuse(site, [&](Value old) { return old.getType() == boolean; });
  if (!value)
    value = site.chance(35) ? newComparison(site) : newValue(site, boolean);
  if (site.chance(12))
    return site.create<arith::XOrIOp>(value, constantInt(site, boolean, 1));
  return value;
}

bool isOneOfSeveralResults(Value value) {
  return value.getDefiningOp() && value.getDefiningOp()->getNumResults() > 1;
}

Value ancestor(Site &site, Value value, ValueFilter fits) {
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
  return found.empty() ? Value() : site.random.pick(found);
}

} // namespace foldfuzz
