// Chooses concrete inputs.
#include "oracles/refinement/Samples.h"

#include "lib/support/Random.h"

#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::refinement {

using Role = Unknown::Role;

Mentions::Mentions(const RefinementQuery &query) {
  constexpr size_t enough = 32;
  auto addType = [&](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    if (!shaped || !shaped.hasRank())
      return;
    if (!llvm::is_contained(ranks, shaped.getRank()))
      ranks.push_back(shaped.getRank());
    for (int64_t size : shaped.getShape())
      if (size >= 0 && sizes.size() < enough &&
          !llvm::is_contained(sizes, size))
        sizes.push_back(size);
  };
  auto addPrecision = [&](Type type) {
    if (auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type));
        real && !llvm::is_contained(precisions, real.getFPMantissaWidth()))
      precisions.push_back(real.getFPMantissaWidth());
  };
  auto addConstant = [&](Attribute value) {
    auto dense = dyn_cast<DenseIntOrFPElementsAttr>(value);
    if (dense && !dense.empty() && dense.getType().hasStaticShape())
      value = *dense.value_begin<Attribute>();
    if (auto integer = dyn_cast<IntegerAttr>(value)) {
      if (integer.getValue().getBitWidth() > 0)
        integers.push_back(integer.getValue());
    } else if (auto real = dyn_cast<FloatAttr>(value)) {
      reals.push_back(real.getValue());
    }
  };
  for (FunctionOpInterface function : {query.before, query.after}) {
    llvm::for_each(function.getArgumentTypes(), addType);
    function.getFunctionBody().walk([&](Operation *op) {
      // Poison that is only returned stands for what was left out.
      if (isa<ub::PoisonOp>(op) && op->hasOneUse() &&
          op->user_begin()->hasTrait<OpTrait::IsTerminator>())
        return;
      llvm::for_each(op->getResultTypes(), addType);
      llvm::for_each(op->getResultTypes(), addPrecision);
      Attribute value;
      if (integers.size() + reals.size() < enough &&
          matchPattern(op, m_Constant(&value)))
        addConstant(value);
    });
  }
}

Sample::Sample(const Mentions &mentions, uint64_t seed, Style style)
    : mentions(&mentions), serial(seed), seed(scramble(seed)), layoutSeed(seed),
      style(style) {}

namespace {

/// Ops need sizes that agree, or that leave room for a slice, or that match a
/// type. One sample cannot do all three.
enum class Layout : uint8_t { Equal, Roomy, Mentioned, Mixed };

Layout layoutOf(uint64_t seed) { return static_cast<Layout>(seed % 4); }
int64_t commonSize(uint64_t seed) {
  return seed < 4 ? 3 : Random(seed).pick({1, 2, 2, 3, 4, 4, 6});
}

/// A complex number goes wrong on pairs of special values, which chance alone
/// seldom draws. So the earliest samples are such pairs: a NaN beside a number,
/// two negative zeros, and arguments of which one swamps the next.
std::optional<double> cornerOf(uint64_t serial, const Unknown &unknown) {
  // The parts of a tuple are numbered 64, 128 and so on.
  if (unknown.part == 0 || !isStandard(*unknown.format))
    return std::nullopt;
  bool isReal = unknown.part == 64;
  switch (serial) {
  case 1:
    return isReal ? 2.5 : NAN;
  case 2:
    return -0.0;
  case 3:
    return unknown.owner % 2 ? 6e4 : isReal ? 0.1 : -7.1;
  default:
    return std::nullopt;
  }
}

} // namespace

int64_t Sample::size(uint64_t key) const {
  Random random(mix(key, layoutSeed));
  switch (layoutOf(layoutSeed)) {
  case Layout::Equal:
    return commonSize(layoutSeed);
  case Layout::Roomy:
    return random.between(4, 7);
  case Layout::Mentioned:
    if (!mentions->sizes.empty())
      return random.chance(50) ? Random(layoutSeed).pick(mentions->sizes)
                               : random.pick(mentions->sizes);
    [[fallthrough]];
  case Layout::Mixed:
    break;
  }
  return random.pick({0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 6});
}

int64_t Sample::tameIndex(uint64_t key) const {
  Random random(mix(key, layoutSeed));
  if (layoutOf(layoutSeed) == Layout::Roomy)
    return random.pick({0, 1, 1, 1, 2, 2});
  return random.chance(45) ? size(key) : random.pick({0, 0, 0, 1, 1, 2});
}

/// A number is rounded twice to another value than once only if it lies just
/// beside a tie of the narrower format. Where there are two formats, some
/// samples give such numbers, positive and of `width` bits.
std::optional<APInt> Sample::nearTie(uint64_t key, unsigned width) const {
  if (mentions->precisions.size() < 2 || serial % 6 != 3)
    return std::nullopt;
  Random random(mix(key, seed));
  unsigned precision = serial == 3 ? *llvm::min_element(mentions->precisions)
                                   : random.pick(mentions->precisions);
  if (width < precision + 3)
    return std::nullopt;
  unsigned top =
      serial == 3 ? width - 2 : random.between(precision + 1, width - 2);
  APInt tie = APInt::getOneBitSet(width, top);
  tie.setBit(top - precision);
  return tie + 1;
}

APInt Sample::edgeInteger(uint64_t key, unsigned width) const {
  Random random(mix(key, seed));
  auto small = [&](int64_t low, int64_t high) {
    return Term::integer(width, random.between(low, high)).value();
  };
  switch (random.below(8)) {
  case 0:
    return APInt::getSignedMinValue(width) + small(-1, 1);
  case 1:
    return APInt::getOneBitSet(width, random.below(width)) + small(-1, 0);
  case 2:
    return -APInt::getOneBitSet(width, random.below(width));
  case 3:
    return APInt::getSplat(std::max(width, 64U), APInt(64, random.next()))
        .trunc(width);
  case 4:
  case 5:
    if (!mentions->integers.empty()) {
      APInt value = random.pick(mentions->integers).sextOrTrunc(width);
      return (random.chance(25) ? -value : value) + small(-1, 1);
    }
    [[fallthrough]];
  case 6:
    return small(-20, 20);
  default:
    return small(-1, 1);
  }
}

APFloat Sample::real(uint64_t key, const Format &format,
                     int64_t distinct) const {
  Random random(mix(key, seed));
  auto from = [&](const APFloat &value) {
    return convert(Float::of(value), format).value();
  };
  // Scaled to between 1 and 2, which every format has.
  unsigned digits = std::min(APFloat::semanticsPrecision(format), 53U);
  if (auto tie = nearTie(key, digits + 1))
    return from(
        APFloat(std::ldexp(tie->roundToDouble(), -int(tie->logBase2()))));
  bool isInexact = serial % 5 == 3;
  if (style == Style::Tame && !isInexact)
    return from(APFloat(double(distinct) / 2));
  double sign = random.chance(50) ? -1 : 1;
  // One rounding too many shows only where all numbers are of like size.
  if (style == Style::Tame)
    return from(APFloat(sign * (1 + double(distinct) / 103)));
  bool negative = sign < 0 && APFloat::semanticsHasSignedRepr(format);
  switch (random.below(10)) {
  case 0:
  case 1:
    return from(APFloat(sign * 0.0));
  case 2:
    return from(APFloat(sign * INFINITY));
  case 3:
    return from(APFloat(double(NAN)));
  case 4:
    return random.chance(50) ? APFloat::getLargest(format, negative)
                             : APFloat::getSmallest(format, negative);
  case 5:
    if (!mentions->reals.empty())
      return from(random.pick(mentions->reals));
    [[fallthrough]];
  case 6:
    return from(APFloat(sign * double(random.between(1, 16)) / 2));
  default:
    // Every bit of the significand counts, so that rounding shows.
    return from(APFloat(std::ldexp(sign * double(random.next() >> 11),
                                   random.between(-60, -40))));
  }
}

Term Sample::get(const Unknown &unknown, Indices at) {
  uint64_t key = mix(unknown.hash(), hashOf(at));
  Random random(mix(key, ~seed));
  auto number = [&](int64_t value) {
    return Term::integer(unknown.width, value);
  };
  bool isWild = style == Style::Wild;
  used |= unknown.role != Role::Witness;

  // Neighbouring elements differ, so that a wrong index shows.
  int64_t distinct = 0;
  for (const Term &index : at)
    distinct =
        (distinct * 7 + index.value().getLoBits(16).getZExtValue()) % 101;
  distinct = 1 + (distinct + mix(unknown.hash(), seed) % 23) % 101;

  switch (unknown.role) {
  case Role::Integer:
    if (unknown.width == 1)
      return number(random.below(2));
    if (auto tie = nearTie(key, unknown.width))
      return Term(*tie);
    if (style != Style::Tame)
      return Term(edgeInteger(key, unknown.width));
    return number(at.empty() ? 1 + distinct % 7 : distinct);
  case Role::Index:
    if (random.chance(isWild ? 70 : style == Style::Edgy ? 25 : 0))
      return Term(edgeInteger(key, unknown.width));
    return number(tameIndex(key));
  case Role::Real:
    if (auto corner = cornerOf(serial, unknown); corner && at.empty())
      return convert(Float::of(APFloat(*corner)), *unknown.format).bits;
    return Float::of(real(key, *unknown.format, distinct)).bits;
  case Role::Poison:
    // Poison would hide the corners of a complex number.
    return number(isWild && seed % 2 && random.chance(20) &&
                  (unknown.part == 0 || serial > 3));
  case Role::Size:
    return number(size(key));
  case Role::Offset:
    return number(Random(mix(key, layoutSeed)).pick({0, 0, 1, 2, 5}));
  case Role::Stride:
    // Unlike each other, and mostly far enough apart not to overlap.
    if (layoutOf(layoutSeed) == Layout::Mentioned)
      return number(Random(mix(key, layoutSeed)).chance(50) ? 1 : size(key));
    return number((int64_t(1 + layoutSeed % 2) << 12) >>
                  (3 * std::min(unknown.part % 64 + 1, 4U)));
  case Role::Alias:
    return number(style != Style::Tame && random.chance(30));
  case Role::Witness:
    return number(random.below(1 << 20));
  case Role::Choice:
    return number(random.below(2));
  case Role::Rank:
    random = Random(layoutSeed);
    return number(mentions->ranks.empty() || random.chance(20)
                      ? random.below(4)
                      : random.pick(mentions->ranks));
  case Role::Vscale:
    return number(Random(layoutSeed).pick({1, 2, 2, 3, 4}));
  }
  llvm_unreachable("not a role");
}

} // namespace foldfuzz::refinement
