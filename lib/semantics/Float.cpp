// Floats by APFloat where they are known, and by Z3 elsewhere.
#include "lib/semantics/Float.h"

#include "lib/semantics/Solver.h"

#include "llvm/ADT/APSInt.h"

#include <cmath>

namespace foldfuzz::semantics {
namespace {

constexpr RoundingMode nearest = RoundingMode::NearestTiesToEven;

unsigned widthOf(const Format &format) {
  return APFloat::getSizeInBits(format);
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

/// `name` for operands of `format`, left to the solver.
Term uninterpreted(const Twine &name, const Format &format,
                   ArrayRef<Term> operands, unsigned width) {
  return solverOf(operands)->apply(
      name + ".format" + Twine(unsigned(APFloat::SemanticsToEnum(format))) +
          ".to" + Twine(width),
      operands, width);
}

Float uninterpreted(const Twine &name, const Format &format,
                    ArrayRef<Term> operands) {
  return {uninterpreted(name, format, operands, widthOf(format)), &format};
}

/// APFloat may not compute in a format that has no encoding for the result, so
/// the small formats compute in f64, where rounding twice is harmless.
APFloat widened(const Float &a) {
  APFloat value = a.value();
  bool losesInfo = false;
  if (a.bits.width() <= 8)
    value.convert(APFloat::IEEEdouble(), nearest, &losesInfo);
  return value;
}

Float narrowed(const APFloat &value, const Float &like) {
  return convert(Float::of(value), *like.format);
}

using Rounded = Z3_ast (*)(Z3_context, Z3_ast, Z3_ast, Z3_ast);
using Method = APFloat::opStatus (APFloat::*)(const APFloat &, RoundingMode);

Float binary(const char *name, Method method, Rounded make, bool commutes,
             const Float &a, const Float &b) {
  Solver *s = solverOf({a.bits, b.bits});
  if (!s) {
    APFloat result = widened(a);
    (result.*method)(widened(b), nearest);
    return narrowed(result, a);
  }
  if (!isStandard(*a.format))
    return uninterpreted(name, *a.format, {a.bits, b.bits});
  std::array operands{encode(*s, a), encode(*s, b)};
  if (commutes)
    operands = s->ordered(operands[0], operands[1]);
  return {s->real(make(s->z3(), encode(*s, nearest), operands[0], operands[1]),
                  *a.format),
          a.format};
}

Term classify(const char *name, bool (APFloat::*method)() const,
              Z3_ast (*make)(Z3_context, Z3_ast), const Float &a) {
  if (a.bits.isKnown())
    return Term::boolean((a.value().*method)());
  Solver &s = *a.bits.formula()->solver;
  if (isStandard(*a.format))
    return s.condition(make(s.z3(), encode(s, a)));
  return uninterpreted(name, *a.format, a.bits, 1);
}

Term compare(const char *name, APFloat::cmpResult wanted,
             Z3_ast (*make)(Z3_context, Z3_ast, Z3_ast), const Float &a,
             const Float &b) {
  Solver *s = solverOf({a.bits, b.bits});
  if (!s)
    return Term::boolean(a.value().compare(b.value()) == wanted);
  if (isStandard(*a.format))
    return s->condition(make(s->z3(), encode(*s, a), encode(*s, b)));
  return uninterpreted(name, *a.format, {a.bits, b.bits}, 1);
}

bool isExactly(const Float &a, double value) {
  return a.bits.isKnown() && isStandard(*a.format) &&
         identical(a.bits, a.like(value).bits);
}

std::optional<Float> oppositeOf(const Float &a) {
  if (a.bits.isKnown() || !a.bits.formula()->oppositeOf)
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
  return binary("add", &APFloat::add, Z3_mk_fpa_add, true, a, b);
}

Float operator-(const Float &a, const Float &b) {
  if (isExactly(b, 0.0))
    return a;
  return binary("sub", &APFloat::subtract, Z3_mk_fpa_sub, false, a, b);
}

Float operator*(const Float &a, const Float &b) {
  if (isExactly(a, 1.0) || isExactly(b, 1.0))
    return isExactly(b, 1.0) ? a : b;
  if (oppositeOf(a) && oppositeOf(b))
    return -a * -b;
  return binary("mul", &APFloat::multiply, Z3_mk_fpa_mul, true, a, b);
}

Float operator/(const Float &a, const Float &b) {
  if (isExactly(b, 1.0))
    return a;
  if (oppositeOf(a) && oppositeOf(b))
    return -a / -b;
  return binary("div", &APFloat::divide, Z3_mk_fpa_div, false, a, b);
}

Float fma(const Float &a, const Float &b, const Float &c) {
  Solver *s = solverOf({a.bits, b.bits, c.bits});
  if (!s) {
    APFloat result = widened(a);
    result.fusedMultiplyAdd(widened(b), widened(c), nearest);
    return narrowed(result, a);
  }
  if (!isStandard(*a.format))
    return uninterpreted("fma", *a.format, {a.bits, b.bits, c.bits});
  return {s->real(Z3_mk_fpa_fma(s->z3(), encode(*s, nearest), encode(*s, a),
                                encode(*s, b), encode(*s, c)),
                  *a.format),
          a.format};
}

Float sqrt(const Float &a) {
  if (a.bits.isKnown())
    return a.like(
        std::sqrt(convert(a, APFloat::IEEEdouble()).value().convertToDouble()));
  if (!isStandard(*a.format))
    return uninterpreted("sqrt", *a.format, a.bits);
  Solver &s = *a.bits.formula()->solver;
  return {s.real(Z3_mk_fpa_sqrt(s.z3(), encode(s, nearest), encode(s, a)),
                 *a.format),
          a.format};
}

Float fmod(const Float &a, const Float &b) {
  if (solverOf({a.bits, b.bits}))
    return uninterpreted("fmod", *a.format, {a.bits, b.bits});
  APFloat result = widened(a);
  result.mod(widened(b));
  return narrowed(result, a);
}

Float roundToIntegral(const Float &a, RoundingMode mode) {
  if (a.bits.isKnown()) {
    APFloat result = widened(a);
    result.roundToIntegral(mode);
    return narrowed(result, a);
  }
  if (!isStandard(*a.format))
    return uninterpreted("round" + Twine(int(mode)), *a.format, a.bits);
  Solver &s = *a.bits.formula()->solver;
  return {
      s.real(Z3_mk_fpa_round_to_integral(s.z3(), encode(s, mode), encode(s, a)),
             *a.format),
      a.format};
}

Float withSign(const Float &a, const Term &negative) {
  if (!APFloat::semanticsHasSignedRepr(*a.format))
    return a;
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
  return classify("isnan", &APFloat::isNaN, Z3_mk_fpa_is_nan, a);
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
  return classify("isinf", &APFloat::isInfinity, Z3_mk_fpa_is_infinite, a);
}

Term isZero(const Float &a) {
  return classify("iszero", &APFloat::isZero, Z3_mk_fpa_is_zero, a);
}

Term isNormal(const Float &a) {
  return classify("isnormal", &APFloat::isNormal, Z3_mk_fpa_is_normal, a);
}

Term isNegative(const Float &a) {
  return APFloat::semanticsHasSignedRepr(*a.format) ? signBit(a.bits) : Term();
}

Term orderedEqual(const Float &a, const Float &b) {
  return compare("equal", APFloat::cmpEqual, Z3_mk_fpa_eq, a, b);
}

Term orderedLess(const Float &a, const Float &b) {
  return compare("less", APFloat::cmpLessThan, Z3_mk_fpa_lt, a, b);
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
  return (a.bits == b.bits) | (isNaN(a) & isNaN(b));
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
    return a;
  if (a.bits.isKnown()) {
    APFloat value = widened(a);
    if (!isRepresentable(value, format))
      return Float::of(APFloat::semanticsHasNaN(format)
                           ? APFloat::getQNaN(format)
                           : APFloat::getLargest(format, value.isNegative()));
    // A signaling NaN whose payload is cut off would turn into an infinity.
    if (value.isNaN())
      return Float::of(
          APFloat::getQNaN(format, value.isNegative() && isStandard(format)));
    bool losesInfo = false;
    value.convert(format, mode, &losesInfo);
    return Float::of(value);
  }
  if (!isStandard(*a.format) || !isStandard(format))
    return uninterpreted(
        "convert" + Twine(int(mode)) + ".from" +
            Twine(unsigned(APFloat::SemanticsToEnum(*a.format))),
        format, a.bits);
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
  bool isSigned = sign == Sign::Signed;
  if (a.isKnown()) {
    APFloat value(APFloat::semanticsHasInf(format) ? format
                                                   : APFloat::IEEEquad());
    value.convertFromAPInt(a.value(), isSigned, nearest);
    return convert(Float::of(value), format);
  }
  // Z3 converts wrongly when the exponent is too narrow to count the bits.
  if (!isStandard(format) || widthOf(format) < 16)
    return uninterpreted(
        Twine(isSigned ? "sitofp" : "uitofp") + Twine(a.width()), format, a);
  Solver &s = *a.formula()->solver;
  Term wide = resize(a, a.width() + 1, sign);
  return {s.real(Z3_mk_fpa_to_fp_signed(s.z3(), encode(s, nearest),
                                        s.asBits(wide), s.floatSort(format)),
                 format),
          &format};
}

Truncated toInteger(const Float &a, unsigned width, Sign sign) {
  bool isSigned = sign == Sign::Signed;
  if (a.bits.isKnown()) {
    llvm::APSInt result(width, !isSigned);
    bool isExact = false;
    auto status =
        widened(a).convertToInteger(result, RoundingMode::TowardZero, &isExact);
    return {Term(result), Term::boolean(!(status & APFloat::opInvalidOp))};
  }
  if (!isStandard(*a.format)) {
    std::string name = (isSigned ? "fptosi" : "fptoui") + std::to_string(width);
    return {uninterpreted(name, *a.format, a.bits, width),
            uninterpreted(name + ".fits", *a.format, a.bits, 1)};
  }
  Solver &s = *a.bits.formula()->solver;
  Float whole = roundToIntegral(a, RoundingMode::TowardZero);
  Float limit = Float::of(
      llvm::scalbn(APFloat::getOne(*a.format), width - isSigned, nearest));
  Term fits = (!isInfinite(a)) & orderedLess(whole, limit) &
              !orderedLess(whole, isSigned ? -limit : a.like(0));
  auto make = isSigned ? Z3_mk_fpa_to_sbv : Z3_mk_fpa_to_ubv;
  return {s.bits(make(s.z3(), encode(s, RoundingMode::TowardZero), encode(s, a),
                      width),
                 width),
          fits};
}

} // namespace foldfuzz::semantics
