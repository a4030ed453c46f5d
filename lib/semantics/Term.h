// A string of bits that is either known or a formula over the inputs.
#pragma once

#include "lib/support/LLVM.h"

#include "llvm/ADT/APInt.h"
#include "llvm/ADT/SmallVector.h"

namespace foldfuzz::semantics {

class Solver;
struct Formula;

/// Every operation computes its result at once if its operands are known, and
/// builds a Z3 term otherwise. So one piece of code is both the interpreter and
/// the encoder. A condition is a term of one bit. Every operation is total.
class Term {
public:
  /// False.
  Term() = default;
  explicit Term(APInt value) : bits(std::move(value)) {}
  Term(const Formula *formula, unsigned width)
      : bits(width, 0), node(formula) {}

  static Term boolean(bool value) { return Term(APInt(1, value)); }
  /// `value`, sign-extended or truncated to `width` bits.
  static Term integer(unsigned width, int64_t value) {
    return Term(APInt(width, value, /*isSigned=*/true, /*implicitTrunc=*/true));
  }
  /// `value` at the width of this term.
  Term like(int64_t value) const { return integer(width(), value); }

  unsigned width() const { return bits.getBitWidth(); }
  bool isKnown() const { return !node; }
  bool isTrue() const { return isKnown() && bits.isOne(); }
  bool isFalse() const { return isKnown() && bits.isZero(); }
  /// For a known term.
  const APInt &value() const { return bits; }
  /// The signed value, if it is known and fits.
  std::optional<int64_t> asInt() const {
    return isKnown() ? bits.trySExtValue() : std::nullopt;
  }
  const Formula *formula() const { return node; }

private:
  APInt bits;
  const Formula *node = nullptr;
};

using Terms = SmallVector<Term, 4>;

/// Whether the two are one constant or one formula.
bool identical(const Term &a, const Term &b);
bool identical(ArrayRef<Term> a, ArrayRef<Term> b);
/// Equal for identical terms, and the same on every run.
uint64_t hashOf(ArrayRef<Term> terms);
/// How many bits hold the term as a signed number, as far as is plain to see.
unsigned significantBits(const Term &term);
/// The solver of the first term that is not known, or null.
Solver *solverOf(ArrayRef<Term> terms);

// Both operands have one width; a number takes the width of the other.
#define FOLDFUZZ_BINARY(NAME)                                                  \
  Term NAME(const Term &a, const Term &b);                                     \
  inline Term NAME(const Term &a, int64_t b) { return NAME(a, a.like(b)); }
FOLDFUZZ_BINARY(operator+)
FOLDFUZZ_BINARY(operator-)
FOLDFUZZ_BINARY(operator*)
FOLDFUZZ_BINARY(operator&)
FOLDFUZZ_BINARY(operator|)
FOLDFUZZ_BINARY(operator^)
FOLDFUZZ_BINARY(operator==)
FOLDFUZZ_BINARY(operator!=)
FOLDFUZZ_BINARY(slt)
FOLDFUZZ_BINARY(sle)
FOLDFUZZ_BINARY(sgt)
FOLDFUZZ_BINARY(sge)
FOLDFUZZ_BINARY(ult)
FOLDFUZZ_BINARY(ule)
FOLDFUZZ_BINARY(ugt)
FOLDFUZZ_BINARY(uge)
FOLDFUZZ_BINARY(smin)
FOLDFUZZ_BINARY(smax)
FOLDFUZZ_BINARY(umin)
FOLDFUZZ_BINARY(umax)
FOLDFUZZ_BINARY(shl)
FOLDFUZZ_BINARY(lshr)
FOLDFUZZ_BINARY(ashr)
// A zero divisor gives what SMT-LIB says.
FOLDFUZZ_BINARY(udiv)
FOLDFUZZ_BINARY(urem)
FOLDFUZZ_BINARY(sdiv)
FOLDFUZZ_BINARY(srem)
FOLDFUZZ_BINARY(floorDiv)
FOLDFUZZ_BINARY(ceilDiv)
FOLDFUZZ_BINARY(ceilDivUnsigned)
/// The remainder of `floorDiv`.
FOLDFUZZ_BINARY(floorMod)
#undef FOLDFUZZ_BINARY

Term operator~(const Term &a);
Term operator-(const Term &a);
inline Term operator!(const Term &condition) { return ~condition; }
inline Term &operator&=(Term &a, const Term &b) { return a = a & b; }
inline Term &operator|=(Term &a, const Term &b) { return a = a | b; }

Term ite(const Term &condition, const Term &a, const Term &b);
Terms ite(const Term &condition, ArrayRef<Term> a, ArrayRef<Term> b);
/// False for lists of different lengths.
Term allEqual(ArrayRef<Term> a, ArrayRef<Term> b);

enum class Sign : uint8_t { Signed, Unsigned };

/// Extends or truncates.
Term resize(const Term &a, unsigned width, Sign sign);
Term extractBits(const Term &a, unsigned low, unsigned width);
Term concat(const Term &high, const Term &low);
inline Term signBit(const Term &a) { return extractBits(a, a.width() - 1, 1); }
inline Term isSignedMin(const Term &a) {
  return a == Term(APInt::getSignedMinValue(a.width()));
}

Term addOverflows(const Term &a, const Term &b, Sign sign);
Term subOverflows(const Term &a, const Term &b, Sign sign);
Term mulOverflows(const Term &a, const Term &b, Sign sign);

} // namespace foldfuzz::semantics
