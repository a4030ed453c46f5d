// Recipes for `math`, whose folders wait for constant operands.
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"

namespace foldfuzz {

static Value mostlyConstant(BuildContext &ctx, Scalars scalars) {
  if (ctx.chance(40))
    return someNumbers(ctx, scalars);
  Type type = drawScalarType(ctx, scalars);
  if (!ctx.scalarOnly && ctx.chance(ctx.policy.shaped))
    type = drawVectorType(ctx, type);
  return newConstant(ctx, type);
}

using Family = std::initializer_list<const char *>;

static void apply(BuildContext &ctx, Scalars scalars, unsigned arity,
                  Family family) {
  SmallVector<Value> operands{mostlyConstant(ctx, scalars)};
  while (operands.size() < arity)
    operands.push_back(partner(ctx, operands[0]));
  ctx.random.shuffle(operands);
  emitElementwise(ctx, ctx.random.pick(family), operands,
                  operands[0].getType());
}

static void buildTranscendental(BuildContext &ctx) {
  apply(ctx, Floats, 1,
        {"math.acos",  "math.acosh", "math.asin", "math.asinh", "math.atan",
         "math.atanh", "math.cbrt",  "math.cos",  "math.cosh",  "math.erf",
         "math.erfc",  "math.exp",   "math.exp2", "math.expm1", "math.log",
         "math.log10", "math.log1p", "math.log2", "math.rsqrt", "math.sin",
         "math.sinh",  "math.sqrt",  "math.tan",  "math.tanh"});
}

static void buildRounding(BuildContext &ctx) {
  apply(ctx, Floats, 1,
        {"math.absf", "math.ceil", "math.floor", "math.round", "math.roundeven",
         "math.trunc"});
}

static void buildSeveralOperands(BuildContext &ctx) {
  if (ctx.chance(10))
    apply(ctx, Floats, 3, {"math.fma"});
  else
    apply(ctx, Floats, 2, {"math.atan2", "math.copysign", "math.powf"});
}

static void buildClassify(BuildContext &ctx) {
  Value operand = mostlyConstant(ctx, Floats);
  emitElementwise(ctx,
                  ctx.random.pick({"math.isfinite", "math.isinf", "math.isnan",
                                   "math.isnormal"}),
                  operand,
                  withElement(operand.getType(), ctx.builder.getI1Type()));
}

static void buildInteger(BuildContext &ctx) {
  if (ctx.chance(35))
    apply(ctx, Integers | Indices, 2, {"math.ipowi"});
  else
    apply(ctx, Integers | Indices, 1,
          {"math.absi", "math.ctlz", "math.cttz", "math.ctpop"});
}

/// An op that has an exact result, on operands that do not fold.
static void buildExact(BuildContext &ctx) {
  bool isInteger = ctx.chance(25);
  auto [name, arity] =
      isInteger
          ? ctx.random.pick<std::pair<StringRef, unsigned>>({{"math.absi", 1},
                                                             {"math.ctlz", 1},
                                                             {"math.ctlz", 1},
                                                             {"math.cttz", 1},
                                                             {"math.ctpop", 1}})
          : ctx.random.pick<std::pair<StringRef, unsigned>>(
                {{"math.ceil", 1},
                 {"math.floor", 1},
                 {"math.round", 1},
                 {"math.roundeven", 1},
                 {"math.trunc", 1},
                 {"math.copysign", 2},
                 {"math.fma", 3},
                 {"math.clampf", 3}});
  SmallVector<Value> operands{someNumbers(ctx, isInteger ? Integers : Floats)};
  while (operands.size() < arity)
    operands.push_back(valueLike(ctx, operands[0]));
  emitElementwise(ctx, name, operands, operands[0].getType());
}

void registerMathRecipes(RecipeTable &table) {
  constexpr auto scalar = Recipe::Scalar;
  table.add({
      {"math.transcendental", 16, buildTranscendental, scalar},
      {"math.rounding", 10, buildRounding, scalar},
      {"math.several-operands", 6, buildSeveralOperands, scalar},
      {"math.classify", 5, buildClassify, scalar},
      {"math.integer", 10, buildInteger, scalar},
      {"math.exact", 0, buildExact, scalar},
  });
}

} // namespace foldfuzz
