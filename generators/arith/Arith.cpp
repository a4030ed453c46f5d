// Recipes for `arith`. A recipe draws among ops that rules combine, so that
// repeating it builds the chains which they match.
#include "generators/arith/Conversions.h"
#include "generators/arith/Ranges.h"
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

using enum IntegerOp::Kind;

/// Integers, at times freshly widened: rules move ops to the narrow side.
static Value someIntegers(BuildContext &ctx, unsigned widen) {
  Value value = someNumbers(ctx, Integers | Indices);
  Type element = getElementTypeOrSelf(value);
  if (element.isIndex() || isa<UnrankedTensorType>(value.getType()) ||
      element.getIntOrFloatBitWidth() >= 64 || !ctx.chance(widen))
    return value;
  unsigned width = element.getIntOrFloatBitWidth();
  return convert(
      ctx, value,
      ctx.builder.getIntegerType(ctx.random.pick({width + 1, 2 * width, 64u})));
}

/// Applies ops of the family to `value`, one after the other.
static void chain(BuildContext &ctx, Value value,
                  std::initializer_list<IntegerOp> family) {
  do
    value = emitIntegerOp(ctx, ctx.random.pick(family), value);
  while (ctx.chance(40));
}

static void buildSum(BuildContext &ctx) {
  Value value = someIntegers(ctx, 3);
  if (ctx.chance(10))
    value = emitElementwise(ctx, "arith.muli",
                            {value, constantInt(ctx, value.getType(), -1,
                                                ctx.concrete.sizes(value))},
                            value.getType())
                ->getResult(0);
  chain(ctx, value, {{"arith.addi", Add}, {"arith.subi", Subtract}});
}

/// Constants that rules merge, with flags that may not survive the merging.
static void buildConstantChain(BuildContext &ctx) {
  Value value = ctx.chance(70)
                    ? newArgument(ctx, drawScalarType(ctx, Integers | Indices))
                    : someIntegers(ctx, 3);
  bool multiplies = ctx.chance(20), flagged = ctx.chance(60);
  for (int steps = ctx.random.pick({2, 2, 3}); steps; --steps) {
    SmallVector<Value, 2> operands{
        value, newConstant(ctx, value.getType(), ctx.concrete.sizes(value))};
    if (ctx.chance(35))
      std::swap(operands[0], operands[1]);
    Operation *op = emitElementwise(
        ctx,
        multiplies ? "arith.muli"
                   : ctx.random.pick({"arith.addi", "arith.subi"}),
        operands, value.getType());
    if (flagged)
      drawFlags(ctx.random, op);
    value = op->getResult(0);
  }
}

static void buildRing(BuildContext &ctx) {
  chain(ctx, someIntegers(ctx, 3),
        {{"arith.addi", Add},
         {"arith.subi", Subtract},
         {"arith.muli", Multiply},
         {"arith.muli", Multiply}});
}

static void buildDivision(BuildContext &ctx) {
  Value value = someIntegers(ctx, 3);
  if (ctx.chance(25))
    value = emitIntegerOp(ctx, {"arith.muli", Multiply}, value);
  chain(ctx, value,
        {{"arith.divsi", Divide},
         {"arith.divui", Divide},
         {"arith.ceildivsi", Divide},
         {"arith.ceildivui", Divide},
         {"arith.floordivsi", Divide},
         {"arith.remsi", Divide},
         {"arith.remui", Divide}});
}

static void buildBitwise(BuildContext &ctx) {
  chain(ctx, someIntegers(ctx, 30),
        {{"arith.andi"}, {"arith.ori"}, {"arith.xori"}});
}

static void buildShift(BuildContext &ctx) {
  chain(
      ctx, someIntegers(ctx, 10),
      {{"arith.shli", Shift}, {"arith.shrsi", Shift}, {"arith.shrui", Shift}});
}

/// The high bits of an integer, or nearly: a shift and then a truncation.
static void buildBitField(BuildContext &ctx) {
  Value value = someNumbers(ctx, Integers, /*ranked=*/true);
  int64_t width = getElementTypeOrSelf(value).getIntOrFloatBitWidth();
  if (width == 1)
    value = convert(ctx, value, ctx.builder.getIntegerType(width = 8));
  int64_t kept = ctx.random.pick({int64_t(1), width / 2, width - 1});
  int64_t amount = width - kept - ctx.random.pick({0, 0, 0, 1, -1});
  Value shift = constantInt(ctx, value.getType(), amount % width,
                            ctx.concrete.sizes(value));
  value = emitElementwise(ctx, ctx.random.pick({"arith.shrsi", "arith.shrui"}),
                          {value, shift}, value.getType())
              ->getResult(0);
  convert(ctx, value, ctx.builder.getIntegerType(kept));
}

static void buildMinMax(BuildContext &ctx) {
  chain(ctx, someIntegers(ctx, 10),
        {{"arith.minsi"}, {"arith.minui"}, {"arith.maxsi"}, {"arith.maxui"}});
}

static Type booleansLike(BuildContext &ctx, Value value) {
  return withElement(value.getType(), ctx.builder.getI1Type());
}

static void buildExtended(BuildContext &ctx) {
  auto [lhs, rhs] = withPartner(ctx, someNumbers(ctx, Integers | Indices));
  Type type = lhs.getType();
  if (ctx.chance(35))
    emitElementwise(ctx, "arith.addui_extended", {lhs, rhs},
                    {type, booleansLike(ctx, lhs)});
  else
    emitElementwise(
        ctx, ctx.random.pick({"arith.mulsi_extended", "arith.mului_extended"}),
        {lhs, rhs}, {type, type});
}

static Value negate(BuildContext &ctx, Value value) {
  return emitElementwise(ctx, "arith.negf", value, value.getType())
      ->getResult(0);
}

static void floatOp(BuildContext &ctx,
                    std::initializer_list<const char *> family) {
  Value first = someNumbers(ctx, Floats);
  while (ctx.chance(22))
    first = negate(ctx, first);
  auto [lhs, rhs] = withPartner(ctx, first);
  emitElementwise(ctx, ctx.random.pick(family), {lhs, rhs}, lhs.getType());
}

static void buildFloat(BuildContext &ctx) {
  floatOp(ctx, {"arith.addf", "arith.subf", "arith.mulf", "arith.mulf",
                "arith.divf", "arith.divf", "arith.remf"});
}

static void buildFloatMinMax(BuildContext &ctx) {
  floatOp(ctx, {"arith.maximumf", "arith.minimumf", "arith.maxnumf",
                "arith.minnumf"});
}

/// A product and a sum, which their flags mostly allow to be fused.
static void buildMultiplyAdd(BuildContext &ctx) {
  Value value = someNumbers(ctx, Floats);
  for (const char *name :
       {"arith.mulf", ctx.chance(85) ? "arith.addf" : "arith.subf"}) {
    auto [lhs, rhs] = withPartner(ctx, value);
    Operation *op = emitElementwise(ctx, name, {lhs, rhs}, lhs.getType());
    auto flagged = cast<arith::ArithFastMathInterface>(op);
    if (ctx.chance(85))
      op->setAttr(flagged.getFastMathAttrName(),
                  arith::FastMathFlagsAttr::get(
                      ctx.context(), flagged.getFastMathFlagsAttr().getValue() |
                                         arith::FastMathFlags::contract));
    value = op->getResult(0);
  }
}

/// A conversion to or from a float of few bits.
static void buildSmallFloat(BuildContext &ctx) {
  MLIRContext *context = ctx.context();
  Type small = ctx.random.pick<Type>(
      {BFloat16Type::get(context), Float8E8M0FNUType::get(context),
       Float8E5M2Type::get(context), Float8E4M3FNType::get(context),
       Float4E2M1FNType::get(context)});
  Type wide = ctx.chance(70) ? ctx.builder.getF32Type()
                             : Type(ctx.builder.getF64Type());
  if (ctx.chance(50))
    std::swap(small, wide);
  convert(ctx, valueOfType(ctx, small), wide);
}

static void compare(BuildContext &ctx, Value first) {
  bool real = isa<FloatType>(getElementTypeOrSelf(first));
  auto [lhs, rhs] = withPartner(ctx, first);
  // Equality has rules of its own, and its two predicates come first.
  unsigned last = real             ? arith::getMaxEnumValForCmpFPredicate()
                  : ctx.chance(30) ? 1
                                   : arith::getMaxEnumValForCmpIPredicate();
  Attribute predicate =
      ctx.builder.getI64IntegerAttr(ctx.random.between(0, last));
  emitElementwise(ctx, real ? "arith.cmpf" : "arith.cmpi", {lhs, rhs},
                  booleansLike(ctx, lhs),
                  NamedAttribute("predicate", predicate));
}

static void buildSelect(BuildContext &ctx) {
  Value chooser =
      ctx.chance(ctx.policy.shaped)
          ? reuse(ctx,
                  [](Value value) {
                    return isa<VectorType, TensorType>(value.getType()) &&
                           getElementTypeOrSelf(value).isInteger(1);
                  })
          : Value();
  Value first = chooser ? Value() : anyValue(ctx);
  if (!chooser)
    chooser = condition(ctx);
  auto fits = [&](Value value) {
    return !isa<ShapedType>(chooser.getType()) ||
           (isa<VectorType, TensorType>(value.getType()) &&
            booleansLike(ctx, value) == chooser.getType());
  };
  // Choosing between what was compared makes a minimum, or a plain copy.
  auto comparison = chooser.getDefiningOp<arith::CmpIOp>();
  Value lhs, rhs;
  if (comparison && ctx.chance(35)) {
    lhs = comparison.getLhs(), rhs = comparison.getRhs();
    if (ctx.chance(50))
      std::swap(lhs, rhs);
  } else if (!first || ctx.chance(20)) {
    Type type = withElement(chooser.getType(),
                            ctx.chance(35) ? ctx.builder.getI1Type()
                                           : drawScalarType(ctx, Integers));
    Sizes sizes = ctx.concrete.sizes(chooser);
    bool set = ctx.chance(50);
    lhs = constantInt(ctx, type, set, sizes);
    rhs = constantInt(ctx, type, !set, sizes);
  } else {
    std::tie(lhs, rhs) = withPartner(ctx, fits(first) ? first : chooser);
  }
  emitElementwise(ctx, "arith.select", {chooser, lhs, rhs}, lhs.getType());
}

template <Scalars Among>
static void buildConversion(BuildContext &ctx) {
  Value value = someNumbers(ctx, Among, /*ranked=*/true);
  do
    value = convert(ctx, value, drawTarget(ctx, value, Among));
  while (ctx.chance(50));
}

/// Integers are often compared after they were widened or made floats.
static void buildComparison(BuildContext &ctx) {
  Value first =
      ctx.chance(25) ? someIntegers(ctx, 100) : someNumbers(ctx, anyScalar);
  Type element = getElementTypeOrSelf(first);
  if (isAmong(element, Integers) && !isa<UnrankedTensorType>(first.getType()) &&
      ctx.chance(20))
    first = convert(ctx, first, drawScalarType(ctx, Floats));
  compare(ctx, first);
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
      {"arith.range", 0, buildRanges, scalar},
      {"arith.multiply-add", 0, buildMultiplyAdd, scalar},
      {"arith.small-float", 0, buildSmallFloat, scalar},
  });
}

} // namespace foldfuzz
