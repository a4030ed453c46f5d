// IEEE 754 arithmetic on terms.
#pragma once

#include "lib/semantics/Term.h"

#include "llvm/ADT/APFloat.h"

namespace foldfuzz::semantics {

using Format = llvm::fltSemantics;
using llvm::RoundingMode;

/// The bits of a float, and how to read them. Only `fmod` of a format of over
/// 16 bits is an uninterpreted function for the solver.
struct Float {
  Term bits;
  const Format *format;
  /// Whether the operation that gave this float had a result that is not
  /// representable. Then the bits are a NaN, or else the largest number.
  Term outOfRange = Term();

  static Float of(const APFloat &value) {
    return {Term(value.bitcastToAPInt()), &value.getSemantics()};
  }
  /// `value`, rounded to the format of this float.
  Float like(double value) const;
  /// For known bits.
  APFloat value() const { return APFloat(*format, bits.value()); }
};

/// Whether the format has signed zeros, infinities and NaNs laid out as IEEE
/// 754 lays them out.
bool isStandard(const Format &format);

// These round to nearest, ties to even.
Float operator+(const Float &a, const Float &b);
Float operator-(const Float &a, const Float &b);
Float operator*(const Float &a, const Float &b);
Float operator/(const Float &a, const Float &b);
Float fma(const Float &a, const Float &b, const Float &c);
Float sqrt(const Float &a);
/// C's `fmod`.
Float fmod(const Float &a, const Float &b);
Float roundToIntegral(const Float &a, RoundingMode mode);

Float operator-(const Float &a);
Float abs(const Float &a);
Float withSign(const Float &a, const Term &negative);
Float ite(const Term &condition, const Float &a, const Float &b);

/// NaN wins, and -0 is less than +0.
Float minimum(const Float &a, const Float &b);
Float maximum(const Float &a, const Float &b);

Term isNaN(const Float &a);
Term isSignaling(const Float &a);
Term isInfinite(const Float &a);
Term isZero(const Float &a);
Term isNormal(const Float &a);
/// The sign bit.
Term isNegative(const Float &a);

// False if either is NaN.
Term orderedEqual(const Float &a, const Float &b);
Term orderedLess(const Float &a, const Float &b);
/// Any NaN is the same as any other, and +0 is not the same as -0.
Term isSame(const Float &a, const Float &b);

Float convert(const Float &a, const Format &format,
              RoundingMode mode = RoundingMode::NearestTiesToEven);
/// False if `a` is beyond the range of a format without infinities, or is a
/// NaN, a zero or a negative number that the format lacks.
bool isRepresentable(const APFloat &a, const Format &format);
Float fromInteger(const Term &a, Sign sign, const Format &format);

struct Truncated {
  Term bits;
  /// False for NaN, infinity and whatever is out of range.
  Term fits;
};
/// Rounds toward zero.
Truncated toInteger(const Float &a, unsigned width, Sign sign);

} // namespace foldfuzz::semantics
