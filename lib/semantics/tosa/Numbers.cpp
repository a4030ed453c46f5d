// tosa: arithmetic on single numbers.
#include "lib/semantics/tosa/Numbers.h"

#include "lib/semantics/Choices.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics::tosaspec {

Type storageOf(Type type) {
  type = getElementTypeOrSelf(type);
  auto quantized = dyn_cast<quant::QuantizedType>(type);
  if (!quantized)
    return type;
  return IntegerType::get(
      type.getContext(), quantized.getStorageTypeIntegralWidth(),
      quantized.isSigned() ? IntegerType::Signless : IntegerType::Unsigned);
}

Kinds kindOf(Type type) {
  type = storageOf(type);
  if (auto real = dyn_cast<FloatType>(type))
    return APFloat::semanticsHasSignedRepr(real.getFloatSemantics()) ? Floats
                                                                     : NoKind;
  auto integer = dyn_cast<IntegerType>(type);
  if (!integer || integer.getWidth() == 0 || integer.getWidth() > 1024)
    return NoKind;
  if (integer.getWidth() == 1)
    return Bools;
  return integer.isUnsigned() ? Unsigned : Signed;
}

Number Number::of(int64_t value, Type type) {
  if (auto real = dyn_cast<FloatType>(type))
    return {fromInteger(Term::integer(64, value), Sign::Signed,
                        real.getFloatSemantics())
                .bits,
            Term(), type};
  return {Term::integer(type.getIntOrFloatBitWidth(), value), Term(), type};
}

void require(State &state, const Term &poison, const Term &condition,
             const char *reason) {
  state.undefinedIf(poison, "an operand that must be defined is poison");
  state.undefinedIf(!condition, reason);
}

Number rounded(State &state, const Float &result, const Term &poison,
               Type type) {
  return Number::of(freeIf(state, result.outOfRange, {result.bits, poison},
                           "a result that its format cannot hold"),
                    type);
}

/// Whether adding or subtracting it may change a number.
static Term mayCount(const Number &a) { return a.poison | (a.bits != 0); }

Number plus(State &state, const Number &a, const Number &b) {
  Term poison = a.poison | b.poison;
  if (a.isFloat())
    return rounded(state, a.real() + b.real(), poison, a.type);
  require(state, poison & mayCount(a) & mayCount(b),
          !addOverflows(a.bits, b.bits, a.sign()), "a sum overflows");
  return {a.bits + b.bits, poison, a.type};
}

Number minus(State &state, const Number &a, const Number &b) {
  Term poison = a.poison | b.poison;
  if (a.isFloat())
    return rounded(state, a.real() - b.real(), poison, a.type);
  if (!mayCount(b).isFalse())
    require(state, poison & mayCount(b),
            !subOverflows(a.bits, b.bits, a.sign()), "a difference overflows");
  return {a.bits - b.bits, poison, a.type};
}

Number times(State &state, const Number &a, const Number &b) {
  Term poison = a.poison | b.poison;
  if (a.isFloat())
    return rounded(state, a.real() * b.real(), poison, a.type);
  return {a.bits * b.bits, poison, a.type};
}

Term isLess(const Number &a, const Number &b) {
  if (a.isFloat())
    return orderedLess(a.real(), b.real());
  return a.sign() == Sign::Signed ? slt(a.bits, b.bits) : ult(a.bits, b.bits);
}

Number extreme(Extreme which, const Number &a, const Number &b,
               bool ignoresNaN) {
  bool isLeast = which == Extreme::Least;
  Term poison = a.poison | b.poison;
  if (!a.isFloat())
    return {ite(isLeast ? isLess(b, a) : isLess(a, b), b.bits, a.bits), poison,
            a.type};
  Term bits = (isLeast ? minimum : maximum)(a.real(), b.real()).bits;
  if (ignoresNaN)
    bits = ite(isNaN(a.real()), b.bits, ite(isNaN(b.real()), a.bits, bits));
  return {bits, poison, a.type};
}

Number withEitherZero(State &state, const Number &result) {
  if (!result.isFloat())
    return result;
  return Number::of(state.choose(isZero(result.real()), result.val().scalar(),
                                 (-result.real()).bits, "the sign of a zero",
                                 /*isAsked=*/state.isSymbolic()),
                    result.type);
}

static std::pair<Term, Term> rangeOf(Type type) {
  unsigned width = type.getIntOrFloatBitWidth();
  if (type.isUnsignedInteger())
    return {Term(APInt::getMinValue(width)), Term(APInt::getMaxValue(width))};
  return {Term(APInt::getSignedMinValue(width)),
          Term(APInt::getSignedMaxValue(width))};
}

Term saturate(const Term &value, Type type) {
  auto [least, most] = rangeOf(type);
  unsigned wide = std::max(value.width(), least.width() + 1);
  auto widen = [&](const Term &bound) {
    return Number{bound, Term(), type}.widened(wide);
  };
  return resize(
      smin(smax(resize(value, wide, Sign::Signed), widen(least)), widen(most)),
      least.width(), Sign::Signed);
}

static Number castToFloat(State &state, const Number &number, FloatType type) {
  const Format &format = type.getFloatSemantics();
  if (!number.isFloat())
    return rounded(state, fromInteger(number.bits, number.sign(), format),
                   number.poison, type);
  Number nearest =
      rounded(state, convert(number.real(), format), number.poison, type);
  if (APFloat::isRepresentableBy(*number.real().format, format))
    return nearest;
  Float cut = convert(number.real(), format, RoundingMode::TowardZero);
  Term isInexact = !(isSame(cut, nearest.real()) | isInfinite(nearest.real()));
  constexpr const char *what = "the rounding of a cast";
  Scalar result = state.choose(isInexact, nearest.val().scalar(), cut.bits,
                               what, /*isAsked=*/false);
  return {openChoice(state, isInexact, result.bits, what), result.poison, type};
}

Number castTo(State &state, const Number &number, Type type) {
  if (number.type == type)
    return number;
  if (auto real = dyn_cast<FloatType>(type))
    return castToFloat(state, number, real);
  Number result{Term(), number.poison, type};
  unsigned width = type.getIntOrFloatBitWidth();
  if (width == 1)
    return result.with(number.isFloat() ? !isZero(number.real())
                                        : number.bits != 0);
  if (!number.isFloat())
    return result.with(number.widened(width));
  require(state, number.poison, !isNaN(number.real()),
          "a NaN is cast to an integer");
  // Every value of a shorter format, and the integer nearest to it, is an f32.
  Float real = number.real();
  if (!isStandard(*real.format) && number.bits.width() < 32)
    real = convert(real, APFloat::IEEEsingle());
  Truncated whole =
      toInteger(roundToIntegral(real, RoundingMode::NearestTiesToEven), width,
                result.sign());
  auto [least, most] = rangeOf(type);
  return result.with(
      ite(whole.fits, whole.bits, ite(isNegative(real), least, most)));
}

Number scale(State &state, const Number &value, const Number &multiplier,
             const Number &shift, bool is32, bool roundsTwice) {
  constexpr unsigned wide = 96;
  Term poison = value.poison | multiplier.poison | shift.poison;
  Term x = value.widened(wide), by = multiplier.widened(wide);
  Term amount = shift.widened(wide), half = shl(x.like(1), amount - 1);
  require(state, poison, sge(by, 0) & sge(amount, 2) & sle(amount, 62),
          "a multiplier or a shift is out of range");
  if (is32)
    state.undefinedIf(slt(x, -half) | sge(x, half),
                      "a value is too large for its shift");
  if (roundsTwice)
    half = half + ite(sgt(amount, 31),
                      ite(slt(x, 0), x.like(-(1 << 30)), x.like(1 << 30)),
                      x.like(0));
  Term result = ashr(x * by + half, amount);
  state.undefinedIf(slt(result, INT32_MIN) | sgt(result, INT32_MAX),
                    "a scaled value overflows");
  return {extractBits(result, 0, 32), poison,
          IntegerType::get(value.type.getContext(), 32)};
}

Term bitLength(const Term &number) {
  Term length = number.like(0);
  for (unsigned bit = 0; bit < number.width(); ++bit)
    length = ite(extractBits(number, bit, 1), number.like(bit + 1), length);
  return length;
}

} // namespace foldfuzz::semantics::tosaspec
