// Floats by APFloat where they are known. Elsewhere, by Z3's theory of floats
// where that can be trusted, and by SoftFloat for the rest.
#include "lib/semantics/Float.h"

#include "lib/semantics/SoftFloat.h"
#include "lib/semantics/Solver.h"

#include "llvm/ADT/APSInt.h"

#include <cmath>

namespace foldfuzz::semantics {
namespace {

constexpr RoundingMode nearest = RoundingMode::NearestTiesToEven;

unsigned widthOf(const Format &format) {
  return APFloat::getSizeInBits(format);
}

/// Z3 4.8.12 refuses or misrounds formats of a few bits, is very slow at f128,
/// and has no other formats than IEEE 754's.
bool isNative(const Format &format) {
  return isStandard(format) && widthOf(format) >= 16 && widthOf(format) <= 64;
}

Z3_ast encode(Solver &s, const Float &a) { return s.asReal(a.bits, *a.format); }

Z3_ast encode(Solver &s, RoundingMode mode) {
  switch (mode) {
  case RoundingMode::TowardZero:
    return s.keep(Z3_mk_fpa_rtz(s.z3()));
  case RoundingMode::TowardPositive:
    return s.keep(Z3_mk_fpa_rtp(s.z3()));
  case RoundingMode::TowardNegative:
    return s.keep(Z3_mk_fpa_rtn(s.z3()));
  case RoundingMode::NearestTiesToAway:
    return s.keep(Z3_mk_fpa_rna(s.z3()));
  default:
    return s.keep(Z3_mk_fpa_rne(s.z3()));
  }
}

/// APFloat may not compute in a format that has no encoding for the result, so
/// the small formats compute in f64.
APFloat widened(const Float &a) {
  APFloat value = a.value();
  if (a.bits.width() > 8)
    return value;
  // APFloat turns a NaN without a significand into an infinity.
  if (value.isNaN())
    return APFloat::getQNaN(APFloat::IEEEdouble());
  bool losesInfo = false;
  value.convert(APFloat::IEEEdouble(), nearest, &losesInfo);
  return value;
}

Float narrowed(const APFloat &value, const Float &like) {
  return convert(Float::of(value), *like.format);
}

/// `compute` rounds its first argument in place. Rounding to odd in f64 keeps
/// an inexact result apart from the largest number of a small format.
Float rounded(
    const Float &a,
    function_ref<APFloat::opStatus(APFloat &, RoundingMode)> compute) {
  APFloat result = widened(a);
  bool isWidened = &result.getSemantics() != a.format;
  auto status = compute(result, isWidened ? RoundingMode::TowardZero : nearest);
  if (isWidened && (status & APFloat::opInexact))
    result = APFloat(result.getSemantics(), result.bitcastToAPInt() | 1);
  return narrowed(result, a);
}

using Rounded = Z3_ast (*)(Z3_context, Z3_ast, Z3_ast, Z3_ast);
using Method = APFloat::opStatus (APFloat::*)(const APFloat &, RoundingMode);

using Soft = soft::Unpacked (*)(soft::Unpacked, soft::Unpacked);

Float binary(Method method, Rounded make, Soft compute, bool commutes,
             const Float &a, const Float &b) {
  Solver *s = solverOf({a.bits, b.bits});
  if (!s)
    return rounded(a, [&](APFloat &x, RoundingMode mode) {
      return (x.*method)(widened(b), mode);
    });
  if (!isNative(*a.format)) {
    Z3_ast first = s->asBits(a.bits);
    bool swap = commutes && s->ordered(first, s->asBits(b.bits))[0] != first;
    return soft::round(
        compute(soft::unpack(swap ? b : a), soft::unpack(swap ? a : b)),
        *a.format);
  }
  std::array operands{encode(*s, a), encode(*s, b)};
  if (commutes)
    operands = s->ordered(operands[0], operands[1]);
  return {s->real(make(s->z3(), encode(*s, nearest), operands[0], operands[1]),
                  *a.format),
          a.format};
}

Term classify(bool (APFloat::*method)() const,
              Z3_ast (*make)(Z3_context, Z3_ast),
              Term (*test)(const soft::Unpacked &), const Float &a) {
  if (a.bits.isKnown())
    return Term::boolean((a.value().*method)());
  if (!isNative(*a.format))
    return test(soft::unpack(a));
  Solver &s = *a.bits.formula()->solver;
  return s.condition(make(s.z3(), encode(s, a)));
}

Term compare(APFloat::cmpResult wanted,
             Z3_ast (*make)(Z3_context, Z3_ast, Z3_ast),
             Term (*test)(const soft::Unpacked &, const soft::Unpacked &),
             const Float &a, const Float &b) {
  Solver *s = solverOf({a.bits, b.bits});
  if (!s)
    return Term::boolean(a.value().compare(b.value()) == wanted);
  if (!isNative(*a.format))
    return test(soft::unpack(a), soft::unpack(b));
  return s->condition(make(s->z3(), encode(*s, a), encode(*s, b)));
}

bool isExactly(const Float &a, double value) {
  return a.bits.isKnown() && isStandard(*a.format) &&
         identical(a.bits, a.like(value).bits);
}

std::optional<Float> oppositeOf(const Float &a) {
  if (a.bits.isKnown() || !isStandard(*a.format) ||
      !a.bits.formula()->oppositeOf)
    return std::nullopt;
  return Float{Term(a.bits.formula()->oppositeOf, a.bits.width()), a.format};
}

bool hasFloatSort(const Float &a) {
  return !a.bits.isKnown() && a.bits.formula()->format == a.format;
}

} // namespace

bool isStandard(const Format &format) {
  return APFloat::semanticsHasInf(format) &&
         &format != &APFloat::x87DoubleExtended();
}

Float Float::like(double value) const {
  return convert(of(APFloat(value)), *format);
}

// The identities below spare the solver an adder or a multiplier.

Float operator+(const Float &a, const Float &b) {
  if (isExactly(a, -0.0) || isExactly(b, -0.0))
    return isExactly(b, -0.0) ? a : b;
  return binary(&APFloat::add, Z3_mk_fpa_add, soft::add, true, a, b);
}

Float operator-(const Float &a, const Float &b) {
  if (isExactly(b, 0.0))
    return a;
  return binary(&APFloat::subtract, Z3_mk_fpa_sub, soft::subtract, false, a, b);
}

Float operator*(const Float &a, const Float &b) {
  if (isExactly(a, 1.0) || isExactly(b, 1.0))
    return isExactly(b, 1.0) ? a : b;
  if (oppositeOf(a) && oppositeOf(b))
    return -a * -b;
  return binary(&APFloat::multiply, Z3_mk_fpa_mul, soft::multiply, true, a, b);
}

Float operator/(const Float &a, const Float &b) {
  if (isExactly(b, 1.0))
    return a;
  if (oppositeOf(a) && oppositeOf(b))
    return -a / -b;
  return binary(&APFloat::divide, Z3_mk_fpa_div, soft::divide, false, a, b);
}

Float fma(const Float &a, const Float &b, const Float &c) {
  // Z3 4.8.12 misrounds its own.
  if (solverOf({a.bits, b.bits, c.bits}))
    return soft::round(
        soft::add(soft::multiply(soft::unpack(a), soft::unpack(b)),
                  soft::unpack(c)),
        *a.format);
  return rounded(a, [&](APFloat &x, RoundingMode mode) {
    return x.fusedMultiplyAdd(widened(b), widened(c), mode);
  });
}

Float sqrt(const Float &a) {
  if (a.bits.isKnown() && a.bits.width() <= 64)
    return a.like(
        std::sqrt(convert(a, APFloat::IEEEdouble()).value().convertToDouble()));
  if (a.bits.isKnown() || !isNative(*a.format))
    return soft::round(soft::sqrt(soft::unpack(a)), *a.format);
  Solver &s = *a.bits.formula()->solver;
  return {s.real(Z3_mk_fpa_sqrt(s.z3(), encode(s, nearest), encode(s, a)),
                 *a.format),
          a.format};
}

Float fmod(const Float &a, const Float &b) {
  Solver *s = solverOf({a.bits, b.bits});
  if (!s) {
    APFloat result = widened(a);
    result.mod(widened(b));
    return narrowed(result, a);
  }
  if (a.bits.width() <= 16)
    return soft::round(soft::fmod(soft::unpack(a), soft::unpack(b)), *a.format);
  // A chain of wide dividers would put every query out of reach.
  return {s->apply("fmod.f" + Twine(a.bits.width()), {a.bits, b.bits},
                   a.bits.width()),
          a.format};
}

Float roundToIntegral(const Float &a, RoundingMode mode) {
  // Z3 4.8.12 refuses its own for some formats.
  if (!a.bits.isKnown())
    return soft::round(soft::roundToIntegral(soft::unpack(a), mode), *a.format);
  APFloat result = widened(a);
  result.roundToIntegral(mode);
  return narrowed(result, a);
}

Float withSign(const Float &a, const Term &negative) {
  if (!APFloat::semanticsHasSignedRepr(*a.format))
    return {ite(negative, a.like(NAN).bits, a.bits), a.format,
            negative & !isNaN(a)};
  Term magnitude = extractBits(a.bits, 0, a.bits.width() - 1);
  Term result = concat(negative, magnitude);
  // Where NaN takes the place of -0, neither it nor zero has a sign.
  if (!isStandard(*a.format) && !APFloat::getZero(*a.format, true).isNegative())
    result = ite(magnitude == 0, a.bits, result);
  return {result, a.format};
}

Float operator-(const Float &a) {
  if (a.bits.isKnown() || !isStandard(*a.format))
    return withSign(a, !isNegative(a));
  if (std::optional<Float> opposite = oppositeOf(a))
    return *opposite;
  Solver &s = *a.bits.formula()->solver;
  Term result = hasFloatSort(a)
                    ? s.real(Z3_mk_fpa_neg(s.z3(), encode(s, a)), *a.format)
                    : withSign(a, !isNegative(a)).bits;
  result.formula()->oppositeOf = a.bits.formula();
  return {result, a.format};
}

Float abs(const Float &a) { return withSign(a, Term()); }

Float ite(const Term &condition, const Float &a, const Float &b) {
  return {ite(condition, a.bits, b.bits), a.format};
}

/// For two numbers: whether `a` is less, counting -0 as less than +0.
static Term precedes(const Float &a, const Float &b) {
  return orderedLess(a, b) | (isNegative(a) & !isNegative(b));
}

Float minimum(const Float &a, const Float &b) {
  return ite(isNaN(a) | ((!isNaN(b)) & precedes(a, b)), a, b);
}

Float maximum(const Float &a, const Float &b) {
  return ite(isNaN(a) | ((!isNaN(b)) & precedes(b, a)), a, b);
}

Term isNaN(const Float &a) {
  return classify(
      &APFloat::isNaN, Z3_mk_fpa_is_nan,
      [](const soft::Unpacked &x) { return x.nan; }, a);
}

Term isSignaling(const Float &a) {
  if (a.bits.isKnown())
    return Term::boolean(a.value().isSignaling());
  if (hasFloatSort(a) || !APFloat::semanticsHasInf(*a.format))
    return Term();
  unsigned quietBit = APFloat::semanticsPrecision(*a.format) - 2;
  return isNaN(a) & !extractBits(a.bits, quietBit, 1);
}

Term isInfinite(const Float &a) {
  return classify(
      &APFloat::isInfinity, Z3_mk_fpa_is_infinite,
      [](const soft::Unpacked &x) { return x.infinite; }, a);
}

Term isZero(const Float &a) {
  return classify(
      &APFloat::isZero, Z3_mk_fpa_is_zero,
      [](const soft::Unpacked &x) { return x.isZero(); }, a);
}

Term isNormal(const Float &a) {
  return classify(
      &APFloat::isNormal, Z3_mk_fpa_is_normal,
      [](const soft::Unpacked &x) {
        return signBit(x.significand) & !(x.nan | x.infinite);
      },
      a);
}

Term isNegative(const Float &a) {
  return APFloat::semanticsHasSignedRepr(*a.format) ? signBit(a.bits) : Term();
}

Term orderedEqual(const Float &a, const Float &b) {
  return compare(APFloat::cmpEqual, Z3_mk_fpa_eq, soft::orderedEqual, a, b);
}

Term orderedLess(const Float &a, const Float &b) {
  return compare(APFloat::cmpLessThan, Z3_mk_fpa_lt, soft::orderedLess, a, b);
}

Term isSame(const Float &a, const Float &b) {
  if (identical(a.bits, b.bits))
    return Term::boolean(true);
  Solver *s = solverOf({a.bits, b.bits});
  if (!s)
    return (isNaN(a) & isNaN(b)) |
           Term::boolean(a.value().bitwiseIsEqual(b.value()));
  if (hasFloatSort(a) || hasFloatSort(b))
    return s->condition(Z3_mk_eq(s->z3(), encode(*s, a), encode(*s, b)));
  // An f80 has two encodings of each number in its lowest binade.
  Term same = a.format == &APFloat::x87DoubleExtended()
                  ? orderedEqual(a, b) & (isNegative(a) == isNegative(b))
                  : a.bits == b.bits;
  return same | (isNaN(a) & isNaN(b));
}

bool isRepresentable(const APFloat &a, const Format &format) {
  if (APFloat::semanticsHasInf(format))
    return true;
  if (a.isNaN())
    return APFloat::semanticsHasNaN(format);
  if (a.isInfinity() || (a.isZero() && !APFloat::semanticsHasZero(format)) ||
      (a.isNegative() && !APFloat::semanticsHasSignedRepr(format)))
    return false;
  auto inQuad = [](APFloat value) {
    bool losesInfo = false;
    value.convert(APFloat::IEEEquad(), nearest, &losesInfo);
    return llvm::abs(value);
  };
  return inQuad(a) <= inQuad(APFloat::getLargest(format)) &&
         (APFloat::semanticsHasZero(format) ||
          inQuad(a) >= inQuad(APFloat::getSmallest(format)));
}

Float convert(const Float &a, const Format &format, RoundingMode mode) {
  if (a.format == &format)
    return {a.bits, a.format};
  if (a.bits.isKnown()) {
    APFloat value = widened(a);
    if (!isRepresentable(value, format)) {
      APFloat substitute =
          APFloat::semanticsHasNaN(format)
              ? APFloat::getQNaN(format)
              : APFloat::getLargest(format,
                                    value.isNegative() && !value.isNaN());
      return {Float::of(substitute).bits, &format, Term::boolean(true)};
    }
    // A signaling NaN whose payload is cut off would turn into an infinity.
    if (value.isNaN())
      return Float::of(
          APFloat::getQNaN(format, value.isNegative() && isStandard(format)));
    bool losesInfo = false;
    value.convert(format, mode, &losesInfo);
    return Float::of(value);
  }
  if (!isNative(*a.format) || !isNative(format))
    return soft::round(soft::unpack(a), format, mode);
  const Formula &from = *a.bits.formula();
  if (from.widenedFrom && from.format == a.format)
    return convert({Term(from.widenedFrom, widthOf(*from.narrowFormat)),
                    from.narrowFormat},
                   format, mode);
  Solver &s = *from.solver;
  Term result = s.real(Z3_mk_fpa_to_fp_float(s.z3(), encode(s, mode),
                                             encode(s, a), s.floatSort(format)),
                       format);
  if (APFloat::isRepresentableBy(*a.format, format)) {
    result.formula()->widenedFrom = &from;
    result.formula()->narrowFormat = a.format;
  }
  return {result, &format};
}

Float fromInteger(const Term &a, Sign sign, const Format &format) {
  // Z3 4.8.12 converts wrongly when the exponent is too narrow to count the
  // bits. APFloat may not convert to a format that has no encoding for the
  // result.
  if (!a.isKnown() || !APFloat::semanticsHasInf(format))
    return soft::round(soft::unpack(a, sign), format);
  APFloat value(format);
  value.convertFromAPInt(a.value(), sign == Sign::Signed, nearest);
  return Float::of(value);
}

Truncated toInteger(const Float &a, unsigned width, Sign sign) {
  if (!a.bits.isKnown())
    return soft::toInteger(soft::unpack(a), width, sign);
  llvm::APSInt result(width, sign == Sign::Unsigned);
  bool isExact = false;
  auto status =
      widened(a).convertToInteger(result, RoundingMode::TowardZero, &isExact);
  return {Term(result), Term::boolean(!(status & APFloat::opInvalidOp))};
}

} // namespace foldfuzz::semantics
