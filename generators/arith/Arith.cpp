// Recipes for `arith`. A recipe draws among ops that rules combine, so that
// repeating it builds the chains which they match.
#include "generators/arith/Conversions.h"
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

using enum IntegerOp::Meaning;

/// Integers, at times freshly widened: rules move ops to the narrow side.
static Value someIntegers(Site &site, unsigned widen) {
  Value value = someNumbers(site, Integers | Indices);
  Type element = getElementTypeOrSelf(value);
  if (element.isIndex() || isa<UnrankedTensorType>(value.getType()) ||
      element.getIntOrFloatBitWidth() >= 64 || !site.chance(widen))
    return value;
  unsigned width = element.getIntOrFloatBitWidth();
  return convert(site, value,
                 site.builder.getIntegerType(
                     site.random.pick({width + 1, 2 * width, 64u})));
}

/// Applies ops of the family to `value`, one after the other.
static void chain(Site &site, Value value,
                  std::initializer_list<IntegerOp> family) {
  do
    value = emitIntegerOp(site, site.random.pick(family), value);
  while (site.chance(40));
}

static void buildSum(Site &site) {
  Value value = someIntegers(site, 3);
  if (site.chance(10))
    value = emitElementwise(site, "arith.muli",
                            {value, constantInt(site, value.getType(), -1,
                                                site.witness.sizes(value))},
                            value.getType())
                ->getResult(0);
  chain(site, value, {{"arith.addi", Add}, {"arith.subi", Subtract}});
}

/// Constants that rules merge, with flags that may not survive the merging.
static void buildConstantChain(Site &site) {
  Value value =
      site.chance(70)
          ? newArgument(site, drawScalarType(site, Integers | Indices))
          : someIntegers(site, 3);
  bool multiplies = site.chance(20), flagged = site.chance(60);
  for (int steps = site.random.pick({2, 2, 3}); steps; --steps) {
    SmallVector<Value, 2> operands{
        value, newConstant(site, value.getType(), site.witness.sizes(value))};
    if (site.chance(35))
      std::swap(operands[0], operands[1]);
    Operation *op = emitElementwise(
        site,
        multiplies ? "arith.muli"
                   : site.random.pick({"arith.addi", "arith.subi"}),
        operands, value.getType());
    if (flagged)
      drawFlags(site.random, op);
    value = op->getResult(0);
  }
}

static void buildRing(Site &site) {
  chain(site, someIntegers(site, 3),
        {{"arith.addi", Add},
         {"arith.subi", Subtract},
         {"arith.muli", Multiply},
         {"arith.muli", Multiply}});
}

static void buildDivision(Site &site) {
  Value value = someIntegers(site, 3);
  if (site.chance(25))
    value = emitIntegerOp(site, {"arith.muli", Multiply}, value);
  chain(site, value,
        {{"arith.divsi", Divide},
         {"arith.divui", Divide},
         {"arith.ceildivsi", Divide},
         {"arith.ceildivui", Divide},
         {"arith.floordivsi", Divide},
         {"arith.remsi", Divide},
         {"arith.remui", Divide}});
}

static void buildBitwise(Site &site) {
  chain(site, someIntegers(site, 30),
        {{"arith.andi"}, {"arith.ori"}, {"arith.xori"}});
}

static void buildShift(Site &site) {
  chain(
      site, someIntegers(site, 10),
      {{"arith.shli", Shift}, {"arith.shrsi", Shift}, {"arith.shrui", Shift}});
}

/// The high bits of an integer, or nearly: a shift and then a truncation.
static void buildBitField(Site &site) {
  Value value = someNumbers(site, Integers, /*ranked=*/true);
  int64_t width = getElementTypeOrSelf(value).getIntOrFloatBitWidth();
  if (width == 1)
    value = convert(site, value, site.builder.getIntegerType(width = 8));
  int64_t kept = site.random.pick({int64_t(1), width / 2, width - 1});
  int64_t amount = width - kept - site.random.pick({0, 0, 0, 1, -1});
  Value shift = constantInt(site, value.getType(), amount % width,
                            site.witness.sizes(value));
  value =
      emitElementwise(site, site.random.pick({"arith.shrsi", "arith.shrui"}),
                      {value, shift}, value.getType())
          ->getResult(0);
  convert(site, value, site.builder.getIntegerType(kept));
}

static void buildMinMax(Site &site) {
  chain(site, someIntegers(site, 10),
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

static Value negate(Site &site, Value value) {
  return emitElementwise(site, "arith.negf", value, value.getType())
      ->getResult(0);
}

static void floatOp(Site &site, std::initializer_list<const char *> family) {
  Value first = someNumbers(site, Floats);
  while (site.chance(22))
    first = negate(site, first);
  auto [lhs, rhs] = withPartner(site, first);
  emitElementwise(site, site.random.pick(family), {lhs, rhs}, lhs.getType());
}

static void buildFloat(Site &site) {
  floatOp(site, {"arith.addf", "arith.subf", "arith.mulf", "arith.mulf",
                 "arith.divf", "arith.divf", "arith.remf"});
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

template <Scalars Among>
static void buildConversion(Site &site) {
  Value value = someNumbers(site, Among, /*ranked=*/true);
  do
    value = convert(site, value, drawTarget(site, value, Among));
  while (site.chance(50));
}

/// Integers are often compared after they were widened or made floats.
static void buildComparison(Site &site) {
  Value first =
      site.chance(25) ? someIntegers(site, 100) : someNumbers(site, anyScalar);
  Type element = getElementTypeOrSelf(first);
  if (isAmong(element, Integers) && !isa<UnrankedTensorType>(first.getType()) &&
      site.chance(20))
    first = convert(site, first, drawScalarType(site, Floats));
  compare(site, first);
}

void registerArithRecipes(RecipeTable &table) {
  constexpr auto scalar = Recipe::Scalar;
  table.add({
      {"arith.sum", 11, buildSum, scalar},
      {"arith.constant-chain", 9, buildConstantChain, scalar},
      {"arith.ring", 7, buildRing, scalar},
      {"arith.division", 10, buildDivision, scalar},
      {"arith.bitwise", 12, buildBitwise, scalar},
      {"arith.shift", 5, buildShift, scalar},
      {"arith.bit-field", 2, buildBitField, scalar},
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
