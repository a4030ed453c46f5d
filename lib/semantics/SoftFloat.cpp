// Unpacks floats, computes with their significands, and rounds.
//
// Z3 pushes each extraction of bits into the choices and sums below it, which
// takes very long for a chain of them. So a stage shifts or multiplies instead.
#include "lib/semantics/SoftFloat.h"

namespace foldfuzz::semantics::soft {
namespace {

/// Terms are built only as wide as their values, so this need not be tight.
constexpr unsigned exponentWidth = 40;

Term exponentOf(int64_t value) { return Term::integer(exponentWidth, value); }

Term zeroExtend(const Term &a, unsigned width) {
  return resize(a, width, Sign::Unsigned);
}

Term appendZeros(const Term &a, unsigned count) {
  return count ? concat(a, Term::integer(count, 0)) : a;
}

/// Where the fields of a format are.
struct Fields {
  explicit Fields(const Format &format)
      : precision(APFloat::semanticsPrecision(format)),
        storesLeadingBit(&format == &APFloat::x87DoubleExtended()),
        hasSign(APFloat::semanticsHasSignedRepr(format)),
        hasZero(APFloat::semanticsHasZero(format)),
        hasNegativeZero(hasSign && APFloat::getZero(format, true).isNegative()),
        stored(precision - 1 + storesLeadingBit),
        exponentBits(APFloat::getSizeInBits(format) - stored - hasSign) {}

  Term exponent(const Term &bits) const {
    return extractBits(bits, stored, exponentBits);
  }
  /// `high`, followed by the bits of `bits` that are below the leading one.
  Term withFraction(const Term &high, const Term &bits) const {
    return precision > 1 ? concat(high, extractBits(bits, 0, precision - 1))
                         : high;
  }
  /// A number that counts the values of the format up from the least.
  Term magnitude(const Term &bits) const {
    return withFraction(exponent(bits), bits);
  }
  Term pack(const Term &negative, const Term &magnitude) const {
    Term high = extractBits(magnitude, precision - 1, exponentBits);
    if (storesLeadingBit)
      high = concat(high, high != 0);
    Term bits = withFraction(high, magnitude);
    if (!hasSign)
      return bits;
    return concat(hasNegativeZero ? negative : negative & (bits != 0), bits);
  }

  unsigned precision;
  bool storesLeadingBit, hasSign, hasZero, hasNegativeZero;
  unsigned stored, exponentBits;
};

/// Shifts the leading one to the top, in a significand of at least `width`.
void normalize(Unpacked &a, unsigned width = 0) {
  unsigned own = a.significand.width();
  Term zeros = Term::integer(llvm::bit_width(own), 0);
  for (unsigned bit = 0; bit < own; ++bit)
    zeros = ite(extractBits(a.significand, bit, 1), zeros.like(own - 1 - bit),
                zeros);
  a.significand = shl(a.significand, zeroExtend(zeros, own));
  unsigned padding = std::max(width, own) - own;
  a.significand = appendZeros(a.significand, padding);
  a.exponent = a.exponent - zeroExtend(zeros, exponentWidth) - padding;
}

/// `a` without its `count` lowest bits, which are gathered in the next one.
Term dropSticky(const Term &a, unsigned count) {
  return concat(extractBits(a, count + 1, a.width() - count - 1),
                extractBits(a, 0, count + 1) != 0);
}

/// Shifts right by an exponent that is not negative, keeping a sticky bit.
Term shiftSticky(const Term &a, const Term &amount) {
  unsigned width = a.width();
  Term count = zeroExtend(
      extractBits(smin(amount, width), 0, llvm::bit_width(width)), width);
  Term lost = a & ~shl(a.like(-1), count);
  return lshr(a, count) | zeroExtend(lost != 0, width);
}

/// Whether to round away from zero. `a` ends in a guard and a sticky bit.
Term roundsAway(const Term &a, const Term &negative, RoundingMode mode) {
  Term odd = extractBits(a, 2, 1), guard = extractBits(a, 1, 1),
       sticky = extractBits(a, 0, 1);
  switch (mode) {
  case RoundingMode::TowardZero:
    return Term();
  case RoundingMode::TowardPositive:
    return (guard | sticky) & !negative;
  case RoundingMode::TowardNegative:
    return (guard | sticky) & negative;
  case RoundingMode::NearestTiesToAway:
    return guard;
  default:
    return guard & (sticky | odd);
  }
}

/// For two that are both normalized, or both straight from one format.
Term isSmaller(const Unpacked &a, const Unpacked &b) {
  return ite(a.exponent == b.exponent, ult(a.significand, b.significand),
             slt(a.exponent, b.exponent));
}

} // namespace

Unpacked unpack(const Float &a) {
  const Format &format = *a.format;
  Fields fields(format);
  Term field = fields.exponent(a.bits), magnitude = fields.magnitude(a.bits);
  Term isSubnormal = fields.hasZero ? field == 0 : Term();
  Term leading = fields.storesLeadingBit
                     ? extractBits(a.bits, fields.precision - 1, 1)
                     : !isSubnormal;
  Unpacked result;
  result.negative = isNegative(a);
  result.significand = fields.withFraction(leading, a.bits);
  result.exponent =
      zeroExtend(ite(isSubnormal, field.like(1), field), exponentWidth) +
      (APFloat::semanticsMinExponent(format) - int(fields.hasZero) -
       int(fields.precision - 1));
  if (APFloat::semanticsHasInf(format)) {
    Term infinity = fields.magnitude(Float::of(APFloat::getInf(format)).bits);
    result.nan = ugt(magnitude, infinity) | !(leading | isSubnormal);
    result.infinite = (magnitude == infinity) & leading;
  } else if (APFloat::semanticsHasNaN(format)) {
    Term nan = Float::of(APFloat::getQNaN(format)).bits;
    result.nan = fields.hasNegativeZero ? magnitude == fields.magnitude(nan)
                                        : a.bits == nan;
  }
  return result;
}

Unpacked unpack(const Term &integer, Sign sign) {
  Term negative = sign == Sign::Signed ? signBit(integer) : Term();
  return {Term(), Term(), negative, exponentOf(0),
          ite(negative, -integer, integer)};
}

Float round(Unpacked a, const Format &format, RoundingMode mode) {
  Fields fields(format);
  unsigned precision = fields.precision;
  Term zero = a.isZero();
  normalize(a, precision + 2);
  // How many binades the value is above the least normal number.
  int least = APFloat::semanticsMinExponent(format);
  Term binade = a.exponent + (int(a.significand.width()) - 1 - least);
  Term isTiny = slt(binade, 0);
  Term digits = shiftSticky(
      dropSticky(a.significand, a.significand.width() - precision - 2),
      ite(isTiny, -binade, exponentOf(0)));

  // The leading one, and any carry, add to the exponent's field.
  unsigned width = fields.exponentBits + precision;
  Term field = ite(isTiny | zero, exponentOf(0), binade - !fields.hasZero);
  Term truncated = appendZeros(extractBits(field, 0, fields.exponentBits + 1),
                               precision - 1) +
                   zeroExtend(extractBits(digits, 2, precision), width);
  Term magnitude =
      truncated + zeroExtend(roundsAway(digits, a.negative, mode), width);
  Term largest = zeroExtend(
      fields.magnitude(Float::of(APFloat::getLargest(format)).bits), width);
  Term isHuge =
      sgt(binade, APFloat::semanticsMaxExponent(format) - least) & !zero;

  if (APFloat::semanticsHasInf(format)) {
    Term overflow =
        largest +
        zeroExtend(roundsAway(Term::integer(3, -1), a.negative, mode), width);
    magnitude = ite(a.infinite, largest + 1, ite(isHuge, overflow, magnitude));
    return {ite(a.nan, Float::of(APFloat::getQNaN(format)).bits,
                fields.pack(a.negative, magnitude)),
            &format};
  }
  Term isInexact = extractBits(digits, 0, 2) != 0;
  Term outside = a.infinite | isHuge |
                 ugt(truncated + zeroExtend(isInexact, width), largest);
  if (!fields.hasZero)
    outside |= zero | isTiny;
  if (!fields.hasSign)
    outside |= a.negative;
  bool hasNaN = APFloat::semanticsHasNaN(format);
  Term substitute = hasNaN ? Float::of(APFloat::getQNaN(format)).bits
                           : fields.pack(a.negative & !a.nan, largest);
  return {ite(a.nan | outside, substitute, fields.pack(a.negative, magnitude)),
          &format, ite(a.nan, Term::boolean(!hasNaN), outside)};
}

Unpacked add(Unpacked a, Unpacked b) {
  // Three more bits: a difference that is inexact loses one leading bit at
  // most.
  unsigned width = std::max(a.significand.width(), b.significand.width()) + 3;
  Term aIsZero = a.significand == 0, bIsZero = b.significand == 0;
  normalize(a, width);
  normalize(b, width);
  Term swap = aIsZero | (isSmaller(a, b) & !bIsZero);
  Term exponent = ite(swap, b.exponent, a.exponent);
  Term large = zeroExtend(ite(swap, b.significand, a.significand), width + 1);
  Term small =
      zeroExtend(shiftSticky(ite(swap, a.significand, b.significand),
                             exponent - ite(swap, a.exponent, b.exponent)),
                 width + 1);
  Term subtracts = a.negative != b.negative;
  Term sum = large + ite(subtracts, -small, small);
  Term infinite = a.infinite | b.infinite;
  Term negative = ite(infinite, ite(a.infinite, a.negative, b.negative),
                      ite(sum == 0, a.negative & b.negative,
                          ite(swap, b.negative, a.negative)));
  return {a.nan | b.nan | (a.infinite & b.infinite & subtracts), infinite,
          negative, exponent, sum};
}

Unpacked subtract(Unpacked a, Unpacked b) {
  b.negative = !b.negative;
  return add(std::move(a), std::move(b));
}

Unpacked multiply(Unpacked a, Unpacked b) {
  unsigned width = a.significand.width() + b.significand.width();
  return {(a.nan | b.nan) |
              ((a.infinite & b.isZero()) | (b.infinite & a.isZero())),
          a.infinite | b.infinite, a.negative != b.negative,
          a.exponent + b.exponent,
          zeroExtend(a.significand, width) * zeroExtend(b.significand, width)};
}

/// One step of long division: whether `divisor` goes into `rest`, which is left
/// as the remainder.
static Term subtractIfFits(Term &rest, const Term &divisor) {
  Term fits = uge(rest, divisor);
  rest = ite(fits, rest - divisor, rest);
  return fits;
}

Unpacked divide(Unpacked a, Unpacked b) {
  Term nan = a.nan | b.nan | (a.infinite & b.infinite) |
             (a.isZero() & b.isZero()),
       infinite = a.infinite | b.isZero();
  normalize(a);
  normalize(b);
  unsigned precision = a.significand.width();
  Term rest = zeroExtend(a.significand, precision + 1),
       divisor = zeroExtend(b.significand, precision + 1);
  Term quotient = subtractIfFits(rest, divisor);
  for (unsigned i = 0; i <= precision; ++i) {
    rest = rest * 2;
    quotient = concat(quotient, subtractIfFits(rest, divisor));
  }
  quotient = concat(quotient, rest != 0);
  return {nan, infinite, a.negative != b.negative,
          a.exponent - b.exponent - (precision + 2),
          ite(b.infinite, quotient.like(0), quotient)};
}

Unpacked fmod(Unpacked a, Unpacked b) {
  Term nan = a.nan | b.nan | a.infinite | b.isZero();
  normalize(a);
  normalize(b);
  unsigned precision = a.significand.width(), width = 2 * precision + 1;
  Term distance = a.exponent - b.exponent;
  Term modulus = zeroExtend(b.significand, width);
  // 2^distance, by squaring.
  Term power = modulus.like(1);
  for (unsigned bit = significantBits(distance) - 1; bit-- > 0;) {
    power = power * power;
    power =
        urem(ite(extractBits(distance, bit, 1), shl(power, 1), power), modulus);
    power = zeroExtend(extractBits(power, 0, precision), width);
  }
  Term rest = urem(zeroExtend(a.significand, width) * power, modulus);
  Term isWhole = b.infinite | slt(distance, 0);
  return {nan, Term(), a.negative, ite(isWhole, a.exponent, b.exponent),
          ite(isWhole, a.significand, extractBits(rest, 0, precision))};
}

Unpacked sqrt(Unpacked a) {
  Term nan = a.nan | (a.negative & !a.isZero());
  unsigned digits = a.significand.width() + 2;
  normalize(a, 2 * digits - 1);
  Term radicand =
      ite(extractBits(a.exponent, 0, 1), appendZeros(a.significand, 1),
          zeroExtend(a.significand, 2 * digits));
  Term root, rest = Term::integer(digits + 3, 0);
  for (unsigned i = digits; i-- > 0;) {
    rest =
        (rest * 4) | zeroExtend(extractBits(radicand, 2 * i, 2), rest.width());
    Term trial = zeroExtend(concat(root, Term::integer(2, 1)), rest.width());
    root = concat(root, subtractIfFits(rest, trial));
  }
  return {nan, a.infinite, a.negative, ashr(a.exponent, 1) - 1,
          concat(root, rest != 0)};
}

Unpacked roundToIntegral(Unpacked a, RoundingMode mode) {
  unsigned width = a.significand.width();
  Term exponent = smax(a.exponent, 0);
  Term digits =
      shiftSticky(appendZeros(a.significand, 2), exponent - a.exponent);
  a.significand = extractBits(digits, 2, width) +
                  zeroExtend(roundsAway(digits, a.negative, mode), width);
  a.exponent = exponent;
  return a;
}

Truncated toInteger(Unpacked a, unsigned width, Sign sign) {
  a = roundToIntegral(a, RoundingMode::TowardZero);
  unsigned wide = a.significand.width() + width + 1;
  Term magnitude = shl(zeroExtend(a.significand, wide),
                       zeroExtend(smin(a.exponent, width), wide));
  Term value = ite(a.negative, -magnitude, magnitude);
  Term bits = extractBits(value, 0, width);
  return {bits, (resize(bits, wide, sign) == value) & !(a.nan | a.infinite)};
}

Term orderedEqual(const Unpacked &a, const Unpacked &b) {
  Term same = (a.negative == b.negative) & (a.exponent == b.exponent) &
              (a.significand == b.significand);
  return (same | (a.isZero() & b.isZero())) & !(a.nan | b.nan);
}

Term orderedLess(const Unpacked &a, const Unpacked &b) {
  Term less =
      ite(a.negative == b.negative,
          ite(a.negative, isSmaller(b, a), isSmaller(a, b)), a.negative);
  return less & !(a.nan | b.nan | (a.isZero() & b.isZero()));
}

} // namespace foldfuzz::semantics::soft
