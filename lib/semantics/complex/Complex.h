// Complex numbers, computed as -convert-complex-to-standard computes them.
#pragma once

#include "lib/semantics/Float.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

struct Complex {
  Float re, im;
};

Complex operator+(const Complex &a, const Complex &b);
Complex operator*(const Complex &a, const Complex &b);
/// Smith's method, with the repairs of C's Annex G where that gives two NaNs.
Complex operator/(const Complex &a, const Complex &b);
Complex ite(const Term &condition, const Complex &a, const Complex &b);
Float abs(const Complex &z);

/// The modulus is `larger * sqrt(factor)`, where no step overflows early.
struct Modulus {
  explicit Modulus(const Complex &z);
  /// `result`, unless it is the NaN of 0/0 or inf/inf.
  Float orSmaller(const Float &result) const {
    return ite(isNaN(result), smaller, result);
  }

  Float larger, smaller, factor;
};

/// The value of an operand of complex type, whether or not it is poison.
Complex complexOf(State &state, Value value);

/// Which parts of the operands a part of the result takes poison from.
enum class Mixing : uint8_t { SamePart, BothParts };

/// The result of `op`, with the poison of its operands and its fastmath flags.
Val resultOf(State &state, Operation *op, const Complex &z,
             Mixing mixing = Mixing::BothParts);
Val resultOf(State &state, Operation *op, const Float &x);

} // namespace foldfuzz::semantics
