// The field operations on complex numbers, and what every complex op shares.
#include "lib/semantics/complex/Complex.h"

#include "lib/semantics/FastMath.h"

#include <cmath>

namespace foldfuzz::semantics {
namespace {

Complex scaled(const Float &factor, const Complex &z) {
  return {factor * z.re, factor * z.im};
}

Complex timesConjugate(const Complex &a, const Complex &b) {
  return {a.re * b.re + a.im * b.im, a.im * b.re - a.re * b.im};
}

Term hasInfinity(const Complex &z) {
  return isInfinite(z.re) | isInfinite(z.im);
}

Term isFinite(const Complex &z) {
  return !(hasInfinity(z) | isNaN(z.re) | isNaN(z.im));
}

/// Each infinite part as 1 and each other part as 0, with their signs.
Complex direction(const Complex &z) {
  auto unit = [](const Float &x) {
    return withSign(ite(isInfinite(x), x.like(1), x.like(0)), isNegative(x));
  };
  return {unit(z.re), unit(z.im)};
}

Complex smithQuotient(const Complex &a, const Complex &b) {
  Float steep = b.re / b.im, flat = b.im / b.re;
  Float steepScale = b.im + steep * b.re, flatScale = b.re + flat * b.im;
  return ite(orderedLess(abs(b.re), abs(b.im)),
             Complex{(a.re * steep + a.im) / steepScale,
                     (a.im * steep - a.re) / steepScale},
             Complex{(a.re + a.im * flat) / flatScale,
                     (a.im - a.re * flat) / flatScale});
}

/// One part of the result. `only` is the one part of each operand that it
/// depends on, if there is one.
Scalar finishPart(State &state, Operation *op, const Float &result,
                  std::optional<unsigned> only) {
  Term poison;
  SmallVector<Float, 5> floats{result};
  for (const Val &operand : state.get(op->getOperands())) {
    if (operand.isScalar()) {
      poison |= operand.scalar().poison;
      continue;
    }
    for (auto [i, part] : llvm::enumerate(operand.parts())) {
      if (only && i != *only)
        continue;
      poison |= part.scalar().poison;
      floats.push_back({part.scalar().bits, result.format});
    }
  }

  FastMathFlags flags = flagsOf(op);
  bool hasSignedZeros = !bitEnumContainsAny(flags, FastMathFlags::nsz);
  for (const Float &value : floats) {
    poison |= breaksFlags(flags, value);
    if (!hasSignedZeros && !only)
      poison |= state.release(isZero(value), "the sign of a zero");
  }
  // The formulas take infinities for granted.
  poison |=
      state.release(Term::boolean(!APFloat::semanticsHasInf(*result.format)),
                    "a result that its format cannot hold");
  Scalar part = loosen(state, flags, {result.bits, poison});
  if (hasSignedZeros)
    return part;
  return withEitherSign(state, isZero({part.bits, result.format}), part,
                        *result.format);
}

} // namespace

Complex operator+(const Complex &a, const Complex &b) {
  return {a.re + b.re, a.im + b.im};
}

Complex operator*(const Complex &a, const Complex &b) {
  return {a.re * b.re - a.im * b.im, a.im * b.re + a.re * b.im};
}

Complex operator/(const Complex &a, const Complex &b) {
  Complex quotient = smithQuotient(a, b);
  Term isLost = isNaN(quotient.re) & isNaN(quotient.im);
  if (isLost.isFalse())
    return quotient;
  Float infinity = a.re.like(INFINITY);
  Complex repaired =
      ite(isFinite(a) & hasInfinity(b),
          scaled(a.re.like(0), timesConjugate(a, direction(b))), quotient);
  repaired = ite(hasInfinity(a) & isFinite(b),
                 scaled(infinity, timesConjugate(direction(a), b)), repaired);
  repaired = ite(isZero(b.re) & isZero(b.im) & !(isNaN(a.re) & isNaN(a.im)),
                 scaled(withSign(infinity, isNegative(b.re)), a), repaired);
  return ite(isLost, repaired, quotient);
}

Complex ite(const Term &condition, const Complex &a, const Complex &b) {
  return {ite(condition, a.re, b.re), ite(condition, a.im, b.im)};
}

Modulus::Modulus(const Complex &z)
    : larger(maximum(abs(z.re), abs(z.im))),
      smaller(minimum(abs(z.re), abs(z.im))) {
  Float ratio = smaller / larger;
  factor = ratio * ratio + ratio.like(1);
}

Float abs(const Complex &z) {
  Modulus modulus(z);
  return modulus.orSmaller(modulus.larger * sqrt(modulus.factor));
}

Complex complexOf(State &state, Value value) {
  auto type =
      cast<FloatType>(cast<ComplexType>(value.getType()).getElementType());
  Val content = state.get(value);
  return {{content.parts()[0].scalar().bits, &type.getFloatSemantics()},
          {content.parts()[1].scalar().bits, &type.getFloatSemantics()}};
}

Val resultOf(State &state, Operation *op, const Complex &z, Mixing mixing) {
  if (mixing == Mixing::SamePart)
    return Val::tuple(
        {finishPart(state, op, z.re, 0), finishPart(state, op, z.im, 1)});
  return Val::tuple({resultOf(state, op, z.re), resultOf(state, op, z.im)});
}

Val resultOf(State &state, Operation *op, const Float &x) {
  return finishPart(state, op, x, std::nullopt);
}

} // namespace foldfuzz::semantics
