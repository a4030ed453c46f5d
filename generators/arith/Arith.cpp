// Recipes for `arith`. A recipe draws among ops that rules combine, so that
// repeating it builds the chains which they match.
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

using enum IntegerOp::Meaning;

static void integerOp(Site &site, std::initializer_list<IntegerOp> family) {
  IntegerOp op = site.random.pick(family);
  emitIntegerOp(site, op, someNumbers(site, Integers | Indices));
}

static void buildSum(Site &site) {
  integerOp(site, {{"arith.addi", Add}, {"arith.subi", Subtract}});
}

static void buildRing(Site &site) {
  integerOp(site, {{"arith.addi", Add},
                   {"arith.subi", Subtract},
                   {"arith.muli", Multiply},
                   {"arith.muli", Multiply}});
}

static void buildDivision(Site &site) {
  if (site.chance(30))
    return integerOp(site, {{"arith.muli", Multiply}});
  integerOp(site, {{"arith.divsi", Divide},
                   {"arith.divui", Divide},
                   {"arith.ceildivsi", Divide},
                   {"arith.ceildivui", Divide},
                   {"arith.floordivsi", Divide},
                   {"arith.remsi", Divide},
                   {"arith.remui", Divide}});
}

static void buildBitwise(Site &site) {
  integerOp(site, {{"arith.andi"}, {"arith.ori"}, {"arith.xori"}});
}

static void buildShift(Site &site) {
  integerOp(
      site,
      {{"arith.shli", Shift}, {"arith.shrsi", Shift}, {"arith.shrui", Shift}});
}

static void buildMinMax(Site &site) {
  integerOp(
      site,
      {{"arith.minsi"}, {"arith.minui"}, {"arith.maxsi"}, {"arith.maxui"}});
}

static Type booleansLike(Site &site, Value value) {
  return withElement(value.getType(), site.builder.getI1Type());
}

static void buildExtended(Site &site) {
  auto [lhs, rhs] = withPartner(site, someNumbers(site, Integers | Indices));
  Type type = lhs.getType();
  if (site.chance(35))
    emitElementwise(site, "arith.addui_extended", {lhs, rhs},
                    {type, booleansLike(site, lhs)});
  else
    emitElementwise(
        site,
        site.random.pick({"arith.mulsi_extended", "arith.mului_extended"}),
        {lhs, rhs}, {type, type});
}

static void floatOp(Site &site, std::initializer_list<const char *> family) {
  auto [lhs, rhs] = withPartner(site, someNumbers(site, Floats));
  emitElementwise(site, site.random.pick(family), {lhs, rhs}, lhs.getType());
}

static void buildFloat(Site &site) {
  if (site.chance(75))
    return floatOp(site, {"arith.addf", "arith.subf", "arith.mulf",
                          "arith.mulf", "arith.divf", "arith.remf"});
  Value operand = someNumbers(site, Floats);
  emitElementwise(site, "arith.negf", operand, operand.getType());
}

static void buildFloatMinMax(Site &site) {
  floatOp(site, {"arith.maximumf", "arith.minimumf", "arith.maxnumf",
                 "arith.minnumf"});
}

static void compare(Site &site, Value first) {
  bool real = isa<FloatType>(getElementTypeOrSelf(first));
  auto [lhs, rhs] = withPartner(site, first);
  // Equality has rules of its own, and its two predicates come first.
  unsigned last = real              ? arith::getMaxEnumValForCmpFPredicate()
                  : site.chance(30) ? 1
                                    : arith::getMaxEnumValForCmpIPredicate();
  Attribute predicate =
      site.builder.getI64IntegerAttr(site.random.between(0, last));
  emitElementwise(site, real ? "arith.cmpf" : "arith.cmpi", {lhs, rhs},
                  booleansLike(site, lhs),
                  NamedAttribute("predicate", predicate));
}

static void buildSelect(Site &site) {
  Value chooser =
      site.chance(site.policy.shaped)
          ? reuse(site,
                  [](Value value) {
                    return isa<VectorType, TensorType>(value.getType()) &&
                           getElementTypeOrSelf(value).isInteger(1);
                  })
          : Value();
  Value first = chooser ? Value() : anyValue(site);
  if (!chooser)
    chooser = condition(site);
  auto fits = [&](Value value) {
    return !isa<ShapedType>(chooser.getType()) ||
           (isa<VectorType, TensorType>(value.getType()) &&
            booleansLike(site, value) == chooser.getType());
  };
  // Choosing between what was compared makes a minimum, or a plain copy.
  auto comparison = chooser.getDefiningOp<arith::CmpIOp>();
  Value lhs, rhs;
  if (comparison && site.chance(35)) {
    lhs = comparison.getLhs(), rhs = comparison.getRhs();
    if (site.chance(50))
      std::swap(lhs, rhs);
  } else if (!first || site.chance(20)) {
    Type type = withElement(chooser.getType(),
                            site.chance(35) ? site.builder.getI1Type()
                                            : drawScalarType(site, Integers));
    Sizes sizes = site.witness.sizes(chooser);
    bool set = site.chance(50);
    lhs = constantInt(site, type, set, sizes);
    rhs = constantInt(site, type, !set, sizes);
  } else {
    std::tie(lhs, rhs) = withPartner(site, fits(first) ? first : chooser);
  }
  emitElementwise(site, "arith.select", {chooser, lhs, rhs}, lhs.getType());
}

/// The name of an op that converts between two scalar types, or null.
static const char *conversion(Random &random, Type from, Type to) {
  bool fromFloat = isa<FloatType>(from), toFloat = isa<FloatType>(to);
  if (from.isIndex() || to.isIndex())
    return from == to || fromFloat || toFloat
               ? nullptr
               : random.pick({"arith.index_cast", "arith.index_castui"});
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

/// An element type to convert `value` to: often one that it had before.
static Type drawTarget(Site &site, Value value, Scalars scalars) {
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
  if (Type type = drawScalarType(site, scalars); fits(type))
    return type;
  if (!from.isIndex() && isa<FloatType>(from) && (scalars & Integers) &&
      site.chance(50))
    return site.builder.getIntegerType(from.getIntOrFloatBitWidth());
  return scalars == Floats ? randomFloatType(site.random, *site.context())
                           : randomIntegerType(site.random, *site.context());
}

static Value convert(Site &site, Value value, Type element) {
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

template <Scalars Among>
static void buildConversion(Site &site) {
  Value value = someNumbers(site, Among, /*ranked=*/true);
  do
    value = convert(site, value, drawTarget(site, value, Among));
  while (site.chance(35));
}

/// Integers are often compared after they were widened or made floats.
static void buildComparison(Site &site) {
  Value first = someNumbers(site, anyScalar);
  Type element = getElementTypeOrSelf(first);
  if (isAmong(element, Integers) && !isa<UnrankedTensorType>(first.getType()) &&
      site.chance(30))
    first = convert(site, first,
                    site.chance(50) ? drawScalarType(site, Floats)
                                    : drawTarget(site, first, Integers));
  compare(site, first);
}

void registerArithRecipes(RecipeTable &table) {
  constexpr auto scalar = Recipe::Scalar;
  table.add({
      {"arith.sum", 14, buildSum, scalar},
      {"arith.ring", 10, buildRing, scalar},
      {"arith.division", 10, buildDivision, scalar},
      {"arith.bitwise", 12, buildBitwise, scalar},
      {"arith.shift", 7, buildShift, scalar},
      {"arith.minmax", 4, buildMinMax, scalar},
      {"arith.extended", 6, buildExtended, scalar},
      {"arith.float", 10, buildFloat, scalar},
      {"arith.float-minmax", 4, buildFloatMinMax, scalar},
      {"arith.compare", 12, buildComparison, scalar},
      {"arith.select", 10, buildSelect, scalar},
      {"arith.resize", 12, buildConversion<Integers>, scalar},
      {"arith.index-cast", 7, buildConversion<Integers | Indices>, scalar},
      {"arith.float-resize", 4, buildConversion<Floats>, scalar},
      {"arith.convert", 7, buildConversion<Integers | Floats>, scalar},
  });
}

} // namespace foldfuzz
