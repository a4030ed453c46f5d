// Recipes for `complex`.
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"

#include "mlir/Dialect/Complex/IR/Complex.h"

namespace foldfuzz {

static FloatType partType(Type complex) {
  return cast<FloatType>(cast<ComplexType>(complex).getElementType());
}

/// Mostly an identity, or one with a part of the other sign.
static Value complexConstant(BuildContext &ctx, Type type) {
  FloatType part = partType(type);
  auto drawPart = [&](std::initializer_list<double> usual) -> Attribute {
    if (ctx.chance(20) ||
        !APFloat::semanticsHasSignedRepr(part.getFloatSemantics()))
      return edgeConstant(ctx.random, part);
    return FloatAttr::get(part, ctx.random.pick(usual));
  };
  return ctx.create<complex::ConstantOp>(
      type,
      ctx.builder.getArrayAttr({drawPart({0.0, 0.0, -0.0, 1.0, 1.0, 1.0, -1.0}),
                                drawPart({0.0, 0.0, 0.0, -0.0, 1.0})}));
}

static Value newComplex(BuildContext &ctx, Type type) {
  if (ctx.chance(ctx.policy.constant / 2))
    return complexConstant(ctx, type);
  if (ctx.chance(75))
    return newValue(ctx, type);
  auto [re, im] = withPartner(ctx, valueOfType(ctx, partType(type)));
  return ctx.emit<complex::CreateOp>(type, re, im);
}

static Value someComplex(BuildContext &ctx) {
  Value old = reuse(ctx, [](Value value) {
    auto type = dyn_cast<ComplexType>(value.getType());
    return type && isa<FloatType>(type.getElementType());
  });
  return old ? old
             : newComplex(ctx, ComplexType::get(drawScalarType(ctx, Floats)));
}

static Value apply(BuildContext &ctx, StringRef name, ValueRange operands,
                   Type type) {
  return emitElementwise(ctx, name, operands, type)->getResult(0);
}

using Family = std::initializer_list<const char *>;

/// One or more ops of a family that holds their inverses.
static void applyUnary(BuildContext &ctx, Family family) {
  Value value = someComplex(ctx);
  do
    value = apply(ctx, ctx.random.pick(family), value, value.getType());
  while (ctx.chance(45));
}

static void buildReflection(BuildContext &ctx) {
  applyUnary(ctx, {"complex.neg", "complex.conj"});
}

static void buildExponential(BuildContext &ctx) {
  applyUnary(ctx, {"complex.exp", "complex.log"});
}

static void buildFunction(BuildContext &ctx) {
  applyUnary(ctx, {"complex.expm1", "complex.log1p", "complex.sqrt",
                   "complex.rsqrt", "complex.sign", "complex.sin",
                   "complex.cos", "complex.tan", "complex.tanh"});
}

static void applyBinary(BuildContext &ctx, Family family) {
  Value value = someComplex(ctx);
  do {
    Value other = ctx.chance(40) ? complexConstant(ctx, value.getType())
                                 : partner(ctx, value);
    if (ctx.chance(25))
      std::swap(value, other);
    value =
        apply(ctx, ctx.random.pick(family), {value, other}, value.getType());
  } while (ctx.chance(35));
}

static void buildSum(BuildContext &ctx) {
  applyBinary(ctx, {"complex.add", "complex.sub"});
}

static void buildProduct(BuildContext &ctx) {
  if (ctx.chance(10))
    return applyBinary(ctx, {"complex.pow", "complex.atan2"});
  applyBinary(ctx, {"complex.mul", "complex.div"});
}

static void buildComparison(BuildContext &ctx) {
  auto [lhs, rhs] = withPartner(ctx, someComplex(ctx));
  apply(ctx, ctx.random.pick({"complex.eq", "complex.neq"}), {lhs, rhs},
        ctx.builder.getI1Type());
}

static void buildPart(BuildContext &ctx) {
  Value value = someComplex(ctx);
  if (ctx.chance(35))
    value = apply(
        ctx, ctx.random.pick({"complex.neg", "complex.neg", "complex.conj"}),
        value, value.getType());
  apply(ctx,
        ctx.chance(85) ? ctx.random.pick({"complex.re", "complex.im"})
                       : ctx.random.pick({"complex.abs", "complex.angle"}),
        value, partType(value.getType()));
}

/// Puts parts together: those of one number, swapped or not, or of two.
static void buildCreate(BuildContext &ctx) {
  Value first = someComplex(ctx);
  Value second = ctx.chance(75) ? first : partner(ctx, first);
  Type part = partType(first.getType());
  Value re = ctx.chance(60) ? apply(ctx, "complex.re", first, part)
                            : newValue(ctx, part);
  Value im = ctx.chance(75) ? apply(ctx, "complex.im", second, part)
                            : newValue(ctx, part);
  if (ctx.chance(15))
    std::swap(re, im);
  ctx.emit<complex::CreateOp>(first.getType(), re, im);
}

/// A chain of casts among the complex and the scalar types of one width.
static void buildBitcast(BuildContext &ctx) {
  Value value = someComplex(ctx);
  Builder &builder = ctx.builder;
  unsigned width = 2 * partType(value.getType()).getWidth();
  SmallVector<Type> types{value.getType(), builder.getIntegerType(width)};
  for (FloatType real : {builder.getF16Type(), builder.getBF16Type(),
                         builder.getF32Type(), builder.getF64Type()}) {
    if (real.getWidth() == width)
      types.push_back(real);
    if (2 * real.getWidth() == width && ctx.chance(50))
      types.push_back(ComplexType::get(real));
  }
  if (ctx.chance(40))
    value = valueOfType(ctx, ctx.random.pick(types));
  for (int steps = ctx.random.pick({1, 2, 2, 3}); steps; --steps) {
    Type type = ctx.random.pick(types);
    bool from = isa<ComplexType>(value.getType());
    // No cast goes from one complex type to another.
    if (from && isa<ComplexType>(type) &&
        (type != value.getType() || ctx.chance(70)))
      type = builder.getIntegerType(width);
    value = apply(ctx,
                  from || isa<ComplexType>(type) ? "complex.bitcast"
                                                 : "arith.bitcast",
                  value, type);
  }
}

void registerComplexRecipes(RecipeTable &table) {
  table.add({
      {"complex.sum", 12, buildSum},
      {"complex.product", 10, buildProduct},
      {"complex.reflection", 7, buildReflection},
      {"complex.exponential", 7, buildExponential},
      {"complex.function", 2, buildFunction},
      {"complex.compare", 1, buildComparison},
      {"complex.part", 10, buildPart},
      {"complex.create", 7, buildCreate},
      {"complex.bitcast", 7, buildBitcast},
  });
}

} // namespace foldfuzz
