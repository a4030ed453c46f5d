// The numbers of tosa, and the arithmetic that its specification does on them.
#pragma once

#include "lib/semantics/Float.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics::tosaspec {

/// Sets of element types, to be joined with `|`. A quantized type counts as the
/// integer that stores it.
enum Kinds : uint8_t {
  NoKind = 0,
  Bools = 1,
  Signed = 2,
  Unsigned = 4,
  Floats = 8,
  Integers = Signed | Unsigned,
  Numbers = Integers | Floats,
  /// Also types without arithmetic.
  AnyKind = 0xFF,
};
constexpr Kinds operator|(Kinds a, Kinds b) { return Kinds(+a | +b); }

/// The elements of `type`, or what stores them if they are quantized.
Type storageOf(Type type);
Kinds kindOf(Type type);

struct Number {
  Term bits, poison;
  /// As `storageOf` gives it.
  Type type;

  static Number of(const Val &value, Type type) {
    return {value.scalar().bits, value.scalar().poison, type};
  }
  static Number of(int64_t value, Type type);
  Val val() const { return Scalar{bits, poison}; }

  bool isFloat() const { return isa<FloatType>(type); }
  Float real() const {
    return {bits, &cast<FloatType>(type).getFloatSemantics()};
  }
  Sign sign() const {
    return type.isUnsignedInteger() || type.isInteger(1) ? Sign::Unsigned
                                                         : Sign::Signed;
  }
  Number with(Term other) const { return {std::move(other), poison, type}; }
  Term widened(unsigned width) const { return resize(bits, width, sign()); }
};

/// The specification's REQUIRE and ERROR_IF. Poison could break the condition.
void require(State &state, const Term &poison, const Term &condition,
             const char *reason);

/// `result`, which is free where its format cannot hold it.
Number rounded(State &state, const Float &result, const Term &poison,
               Type type);

/// Integer sums and differences must not overflow; products wrap.
Number plus(State &state, const Number &a, const Number &b);
Number minus(State &state, const Number &a, const Number &b);
Number times(State &state, const Number &a, const Number &b);

/// False if either is NaN.
Term isLess(const Number &a, const Number &b);

enum class Extreme : uint8_t { Least, Greatest };
Number extreme(Extreme which, const Number &a, const Number &b,
               bool ignoresNaN);
/// For the ops whose result, if it is a zero, may have either sign.
Number withEitherZero(State &state, const Number &result);

/// What `tosa.cast` gives.
Number castTo(State &state, const Number &number, Type type);
/// The integer of `type` that is nearest to the signed `value`.
Term saturate(const Term &value, Type type);

/// `value * multiplier >> shift`, rounded, as an i32. `is32` says that the
/// multiplier has 32 bits and not 16.
Number scale(State &state, const Number &value, const Number &multiplier,
             const Number &shift, bool is32, bool roundsTwice);
/// How many bits an unsigned number needs.
Term bitLength(const Term &number);

} // namespace foldfuzz::semantics::tosaspec
