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

Type drawTarget(Site &site, Value value, Scalars scalars) {
  Type from = getElementTypeOrSelf(value);
  auto fits = [&](Type type) {
    return type != from && isAmong(type, scalars) &&
           !(type.isIndex() && isa<FloatType>(from)) &&
           !(from.isIndex() && isa<FloatType>(type));
  };
  if (site.chance(40))
    if (Value earlier = ancestor(site, value, [&](Value other) {
          return fits(getElementTypeOrSelf(other));
        }))
      return getElementTypeOrSelf(earlier);
  if ((scalars & Indices) && fits(site.builder.getIndexType()) &&
      site.chance(50))
    return site.builder.getIndexType();
  // Floats are favoured within a chain, where a number may be rounded twice.
  if ((scalars & Floats) && !from.isIndex() &&
      site.chance(value.getDefiningOp<CastOpInterface>() ? 55 : 30))
    scalars = Floats;
  if (Type type = drawScalarType(site, scalars); fits(type))
    return type;
  if (!from.isIndex() && isa<FloatType>(from) && (scalars & Integers) &&
      site.chance(50))
    return site.builder.getIntegerType(from.getIntOrFloatBitWidth());
  return scalars == Floats ? randomFloatType(site.random, *site.context())
                           : randomIntegerType(site.random, *site.context());
}

Value convert(Site &site, Value value, Type element) {
  const char *name =
      conversion(site.random, getElementTypeOrSelf(value), element);
  Value result =
      emitElementwise(site, name, value, withElement(value.getType(), element))
          ->getResult(0);
  // Small numbers survive every conversion between integers.
  if (auto number = site.witness.number(value);
      number && *number >= 0 && *number < 128 && !element.isInteger(1))
    site.witness.setNumber(result, number);
  return result;
}

} // namespace foldfuzz
