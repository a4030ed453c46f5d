// Recipes for `math`, whose folders wait for constant operands.
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"

namespace foldfuzz {

static Value mostlyConstant(Site &site, Scalars scalars) {
  if (site.chance(40))
    return someNumbers(site, scalars);
  Type type = drawScalarType(site, scalars);
  if (!site.scalarOnly && site.chance(site.policy.shaped))
    type = drawVectorType(site, type);
  return newConstant(site, type);
}

using Family = std::initializer_list<const char *>;

static void apply(Site &site, Scalars scalars, unsigned arity, Family family) {
  SmallVector<Value> operands{mostlyConstant(site, scalars)};
  while (operands.size() < arity)
    operands.push_back(partner(site, operands[0]));
  site.random.shuffle(operands);
  emitElementwise(site, site.random.pick(family), operands,
                  operands[0].getType());
}

static void buildTranscendental(Site &site) {
  apply(site, Floats, 1,
        {"math.acos",  "math.acosh", "math.asin", "math.asinh", "math.atan",
         "math.atanh", "math.cbrt",  "math.cos",  "math.cosh",  "math.erf",
         "math.erfc",  "math.exp",   "math.exp2", "math.expm1", "math.log",
         "math.log10", "math.log1p", "math.log2", "math.rsqrt", "math.sin",
         "math.sinh",  "math.sqrt",  "math.tan",  "math.tanh"});
}

static void buildRounding(Site &site) {
  apply(site, Floats, 1,
        {"math.absf", "math.ceil", "math.floor", "math.round", "math.roundeven",
         "math.trunc"});
}

static void buildSeveralOperands(Site &site) {
  if (site.chance(10))
    apply(site, Floats, 3, {"math.fma"});
  else
    apply(site, Floats, 2, {"math.atan2", "math.copysign", "math.powf"});
}

static void buildClassify(Site &site) {
  Value operand = mostlyConstant(site, Floats);
  emitElementwise(site,
                  site.random.pick({"math.isfinite", "math.isinf", "math.isnan",
                                    "math.isnormal"}),
                  operand,
                  withElement(operand.getType(), site.builder.getI1Type()));
}

static void buildInteger(Site &site) {
  if (site.chance(35))
    apply(site, Integers | Indices, 2, {"math.ipowi"});
  else
    apply(site, Integers | Indices, 1,
          {"math.absi", "math.ctlz", "math.cttz", "math.ctpop"});
}

void registerMathRecipes(RecipeTable &table) {
  constexpr auto scalar = Recipe::Scalar;
  table.add({
      {"math.transcendental", 16, buildTranscendental, scalar},
      {"math.rounding", 10, buildRounding, scalar},
      {"math.several-operands", 6, buildSeveralOperands, scalar},
      {"math.classify", 5, buildClassify, scalar},
      {"math.integer", 10, buildInteger, scalar},
  });
}

} // namespace foldfuzz
