// Float arithmetic as integer arithmetic on terms, for any format.
#pragma once

#include "lib/semantics/Float.h"

namespace foldfuzz::semantics::soft {

/// A result before it is rounded. Unless it is a NaN or infinite, its magnitude
/// is `significand * 2^exponent`. The lowest bit of an inexact significand is
/// sticky: it is set if anything was lost below it, and lies at least two
/// places below the precision of the operands.
struct Unpacked {
  Term nan, infinite, negative;
  Term exponent, significand;

  Term isZero() const { return (significand == 0) & !(nan | infinite); }
};

Unpacked unpack(const Float &a);
Unpacked unpack(const Term &integer, Sign sign);
Float round(Unpacked a, const Format &format,
            RoundingMode mode = RoundingMode::NearestTiesToEven);

// The operands are exact. A sum is for rounding to nearest.
Unpacked add(Unpacked a, Unpacked b);
Unpacked subtract(Unpacked a, Unpacked b);
Unpacked multiply(Unpacked a, Unpacked b);
Unpacked divide(Unpacked a, Unpacked b);
Unpacked fmod(Unpacked a, Unpacked b);
Unpacked sqrt(Unpacked a);
Unpacked roundToIntegral(Unpacked a, RoundingMode mode);
Truncated toInteger(Unpacked a, unsigned width, Sign sign);

// The operands are straight from `unpack`, and of one format.
Term orderedEqual(const Unpacked &a, const Unpacked &b);
Term orderedLess(const Unpacked &a, const Unpacked &b);

} // namespace foldfuzz::semantics::soft
