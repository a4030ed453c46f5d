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
static Value complexConstant(Site &site, Type type) {
  FloatType part = partType(type);
  auto drawPart = [&](std::initializer_list<double> usual) -> Attribute {
    if (site.chance(20) ||
        !APFloat::semanticsHasSignedRepr(part.getFloatSemantics()))
      return edgeConstant(site.random, part);
    return FloatAttr::get(part, site.random.pick(usual));
  };
  return site.create<complex::ConstantOp>(
      type, site.builder.getArrayAttr(
                {drawPart({0.0, 0.0, -0.0, 1.0, 1.0, 1.0, -1.0}),
                 drawPart({0.0, 0.0, 0.0, -0.0, 1.0})}));
}

static Value newComplex(Site &site, Type type) {
  if (site.chance(site.policy.constant / 2))
    return complexConstant(site, type);
  if (site.chance(75))
    return newValue(site, type);
  auto [re, im] = withPartner(site, valueOfType(site, partType(type)));
  return site.emit<complex::CreateOp>(type, re, im);
}

static Value someComplex(Site &site) {
  Value old = reuse(site, [](Value value) {
    auto type = dyn_cast<ComplexType>(value.getType());
    return type && isa<FloatType>(type.getElementType());
  });
  return old ? old
             : newComplex(site, ComplexType::get(drawScalarType(site, Floats)));
}

static Value apply(Site &site, StringRef name, ValueRange operands, Type type) {
  return emitElementwise(site, name, operands, type)->getResult(0);
}

using Family = std::initializer_list<const char *>;

/// One or more ops of a family that holds their inverses.
static void applyUnary(Site &site, Family family) {
  Value value = someComplex(site);
  do
    value = apply(site, site.random.pick(family), value, value.getType());
  while (site.chance(45));
}

static void buildReflection(Site &site) {
  applyUnary(site, {"complex.neg", "complex.conj"});
}

static void buildExponential(Site &site) {
  applyUnary(site, {"complex.exp", "complex.log"});
}

static void buildFunction(Site &site) {
  applyUnary(site, {"complex.expm1", "complex.log1p", "complex.sqrt",
                    "complex.rsqrt", "complex.sign", "complex.sin",
                    "complex.cos", "complex.tan", "complex.tanh"});
}

static void applyBinary(Site &site, Family family) {
  Value value = someComplex(site);
  do {
    Value other = site.chance(40) ? complexConstant(site, value.getType())
                                  : partner(site, value);
    if (site.chance(25))
      std::swap(value, other);
    value =
        apply(site, site.random.pick(family), {value, other}, value.getType());
  } while (site.chance(35));
}

static void buildSum(Site &site) {
  applyBinary(site, {"complex.add", "complex.sub"});
}

static void buildProduct(Site &site) {
  if (site.chance(10))
    return applyBinary(site, {"complex.pow", "complex.atan2"});
  applyBinary(site, {"complex.mul", "complex.div"});
}

static void buildComparison(Site &site) {
  auto [lhs, rhs] = withPartner(site, someComplex(site));
  apply(site, site.random.pick({"complex.eq", "complex.neq"}), {lhs, rhs},
        site.builder.getI1Type());
}

static void buildPart(Site &site) {
  Value value = someComplex(site);
  if (site.chance(35))
    value = apply(
        site, site.random.pick({"complex.neg", "complex.neg", "complex.conj"}),
        value, value.getType());
  apply(site,
        site.chance(85) ? site.random.pick({"complex.re", "complex.im"})
                        : site.random.pick({"complex.abs", "complex.angle"}),
        value, partType(value.getType()));
}

/// Puts parts together: those of one number, swapped or not, or of two.
static void buildCreate(Site &site) {
  Value first = someComplex(site);
  Value second = site.chance(75) ? first : partner(site, first);
  Type part = partType(first.getType());
  Value re = site.chance(60) ? apply(site, "complex.re", first, part)
                             : newValue(site, part);
  Value im = site.chance(75) ? apply(site, "complex.im", second, part)
                             : newValue(site, part);
  if (site.chance(15))
    std::swap(re, im);
  site.emit<complex::CreateOp>(first.getType(), re, im);
}

/// A chain of casts among the complex and the scalar types of one width.
static void buildBitcast(Site &site) {
  Value value = someComplex(site);
  Builder &builder = site.builder;
  unsigned width = 2 * partType(value.getType()).getWidth();
  SmallVector<Type> types{value.getType(), builder.getIntegerType(width)};
  for (FloatType real : {builder.getF16Type(), builder.getBF16Type(),
                         builder.getF32Type(), builder.getF64Type()}) {
    if (real.getWidth() == width)
      types.push_back(real);
    if (2 * real.getWidth() == width && site.chance(50))
      types.push_back(ComplexType::get(real));
  }
  if (site.chance(40))
    value = valueOfType(site, site.random.pick(types));
  for (int steps = site.random.pick({1, 2, 2, 3}); steps; --steps) {
    Type type = site.random.pick(types);
    bool from = isa<ComplexType>(value.getType());
    // No cast goes from one complex type to another.
    if (from && isa<ComplexType>(type) &&
        (type != value.getType() || site.chance(70)))
      type = builder.getIntegerType(width);
    value = apply(site,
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
