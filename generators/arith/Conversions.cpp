#include "generators/arith/Conversions.h"

#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"

namespace foldfuzz {

/// The name of an op that converts between two scalar types.
static const char *conversion(Random &random, Type from, Type to) {
  bool fromFloat = isa<FloatType>(from), toFloat = isa<FloatType>(to);
  if (from.isIndex() || to.isIndex())
    return random.pick({"arith.index_cast", "arith.index_castui"});
  unsigned before = from.getIntOrFloatBitWidth(),
           after = to.getIntOrFloatBitWidth();
  if (before == after && (fromFloat == toFloat || random.chance(50)))
    return "arith.bitcast";
  if (fromFloat && toFloat)
    return before < after ? "arith.extf" : "arith.truncf";
  if (fromFloat)
    return random.pick({"arith.fptosi", "arith.fptoui"});
  if (toFloat)
    return random.pick({"arith.sitofp", "arith.uitofp"});
  return before < after ? random.pick({"arith.extsi", "arith.extui"})
                        : "arith.trunci";
}

Type drawTarget(BuildContext &ctx, Value value, Scalars scalars) {
  Type from = getElementTypeOrSelf(value);
  auto fits = [&](Type type) {
    return type != from && isAmong(type, scalars) &&
           !(type.isIndex() && isa<FloatType>(from)) &&
           !(from.isIndex() && isa<FloatType>(type));
  };
  if (ctx.chance(40))
    if (Value earlier = ancestor(ctx, value, [&](Value other) {
          return fits(getElementTypeOrSelf(other));
        }))
      return getElementTypeOrSelf(earlier);
  if ((scalars & Indices) && fits(ctx.builder.getIndexType()) && ctx.chance(50))
    return ctx.builder.getIndexType();
  // Floats are favoured within a chain, where a number may be rounded twice.
  if ((scalars & Floats) && !from.isIndex() &&
      ctx.chance(value.getDefiningOp<CastOpInterface>() ? 55 : 30))
    scalars = Floats;
  if (Type type = drawScalarType(ctx, scalars); fits(type))
    return type;
  if (!from.isIndex() && isa<FloatType>(from) && (scalars & Integers) &&
      ctx.chance(50))
    return ctx.builder.getIntegerType(from.getIntOrFloatBitWidth());
  return scalars == Floats ? randomFloatType(ctx.random, *ctx.context())
                           : randomIntegerType(ctx.random, *ctx.context());
}

Value convert(BuildContext &ctx, Value value, Type element) {
  const char *name =
      conversion(ctx.random, getElementTypeOrSelf(value), element);
  Value result =
      emitElementwise(ctx, name, value, withElement(value.getType(), element))
          ->getResult(0);
  // Small numbers survive every conversion between integers.
  if (auto number = ctx.concrete.number(value);
      number && *number >= 0 && *number < 128 && !element.isInteger(1))
    ctx.concrete.setNumber(result, number);
  return result;
}

} // namespace foldfuzz
