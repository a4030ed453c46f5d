// Computes with known bits, and builds Z3 terms from the rest.
#include "lib/semantics/Term.h"

#include "lib/semantics/Solver.h"
#include "lib/support/Random.h"

#include "llvm/ADT/STLExtras.h"

namespace foldfuzz::semantics {
namespace {

using Binary = Z3_ast (*)(Z3_context, Z3_ast, Z3_ast);
using Ring = Polynomials::Operation;
using Variadic = Z3_ast (*)(Z3_context, unsigned, const Z3_ast *);

bool known(const Term &a, const Term &b) { return a.isKnown() && b.isKnown(); }
bool isZero(const Term &a) { return a.isKnown() && a.value().isZero(); }
bool isOne(const Term &a) { return a.isKnown() && a.value().isOne(); }
bool isAllOnes(const Term &a) { return a.isKnown() && a.value().isAllOnes(); }

Solver &solverFor(const Term &a, const Term &b) {
  return *(a.isKnown() ? b : a).formula()->solver;
}

Term arithmetic(Binary make, const Term &a, const Term &b) {
  Solver &s = solverFor(a, b);
  return s.bits(make(s.z3(), s.asBits(a), s.asBits(b)), a.width());
}

Term commutative(Binary make, const Term &a, const Term &b) {
  Solver &s = solverFor(a, b);
  auto [x, y] = s.ordered(s.asBits(a), s.asBits(b));
  return s.bits(make(s.z3(), x, y), a.width());
}

/// The operands of a comparison, without the copies of the sign that both have.
std::array<Z3_ast, 2> comparands(const Term &a, const Term &b) {
  Solver &s = solverFor(a, b);
  unsigned bits = std::max(significantBits(a), significantBits(b));
  if (2 * bits > a.width())
    bits = a.width();
  return {s.asBits(extractBits(a, 0, bits)), s.asBits(extractBits(b, 0, bits))};
}

Term comparison(Binary make, const Term &a, const Term &b) {
  Solver &s = solverFor(a, b);
  auto [x, y] = comparands(a, b);
  return s.condition(make(s.z3(), x, y));
}

Term connective(Variadic make, const Term &a, const Term &b) {
  Solver &s = solverFor(a, b);
  auto operands = s.ordered(s.asCondition(a), s.asCondition(b));
  return s.condition(make(s.z3(), 2, operands.data()));
}

/// Records that `term` fits in `bits`.
Term fitting(Term term, unsigned bits) {
  if (!term.isKnown() && bits < significantBits(term))
    term.formula()->significantBits = bits;
  return term;
}

/// For an operation whose operands and result fit in `bits`. The cost of a
/// multiplier or a divider grows with the square of its width.
Term inFewBits(Term (*build)(Binary, const Term &, const Term &), Binary make,
               const Term &a, const Term &b, unsigned bits) {
  if (2 * bits > a.width())
    return fitting(build(make, a, b), bits);
  return resize(build(make, extractBits(a, 0, bits), extractBits(b, 0, bits)),
                a.width(), Sign::Signed);
}

Term inRing(Ring operation, const Term &a, const Term &b,
            function_ref<Term()> build) {
  return solverFor(a, b).polynomials().get(operation, a, b, build);
}

unsigned bitsOfSum(const Term &a, const Term &b) {
  return std::max(significantBits(a), significantBits(b)) + 1;
}

unsigned bitsOfProduct(const Term &a, const Term &b) {
  return significantBits(a) + significantBits(b);
}

bool areOpposite(const Term &a, const Term &b) {
  return !a.isKnown() && !b.isKnown() &&
         (a.formula()->negationOf == b.formula() ||
          b.formula()->negationOf == a.formula());
}

} // namespace

bool identical(const Term &a, const Term &b) {
  if (a.isKnown() || b.isKnown())
    return known(a, b) && a.width() == b.width() && a.value() == b.value();
  return a.formula()->ast == b.formula()->ast;
}

bool identical(ArrayRef<Term> a, ArrayRef<Term> b) {
  return llvm::equal(
      a, b, [](const Term &x, const Term &y) { return identical(x, y); });
}

uint64_t hashOf(ArrayRef<Term> terms) {
  uint64_t hash = 0;
  for (const Term &term : terms) {
    if (const Formula *formula = term.formula()) {
      hash = mix(~hash, Z3_get_ast_id(formula->solver->z3(), formula->ast));
      continue;
    }
    for (unsigned i = 0; i < term.value().getNumWords(); ++i)
      hash = mix(hash, term.value().getRawData()[i]);
  }
  return hash;
}

unsigned significantBits(const Term &term) {
  if (term.isKnown())
    return term.value().getSignificantBits();
  unsigned bits = term.formula()->significantBits;
  return bits ? bits : term.width();
}

Solver *solverOf(ArrayRef<Term> terms) {
  for (const Term &term : terms)
    if (!term.isKnown())
      return term.formula()->solver;
  return nullptr;
}

Term operator+(const Term &a, const Term &b) {
  if (known(a, b))
    return Term(a.value() + b.value());
  if (isZero(a) || isZero(b))
    return isZero(a) ? b : a;
  return fitting(
      inRing(Ring::Add, a, b, [&] { return commutative(Z3_mk_bvadd, a, b); }),
      bitsOfSum(a, b));
}

Term operator-(const Term &a, const Term &b) {
  if (known(a, b))
    return Term(a.value() - b.value());
  if (identical(a, b))
    return a.like(0);
  if (b.isKnown())
    return a + Term(-b.value());
  return fitting(inRing(Ring::Subtract, a, b,
                        [&] { return arithmetic(Z3_mk_bvsub, a, b); }),
                 bitsOfSum(a, b));
}

Term operator-(const Term &a) { return a.like(0) - a; }

Term operator*(const Term &a, const Term &b) {
  if (known(a, b))
    return Term(a.value() * b.value());
  if (isZero(a) || isOne(b))
    return a;
  if (isZero(b) || isOne(a))
    return b;
  unsigned bits = bitsOfProduct(a, b);
  return fitting(
      inRing(Ring::Multiply, a, b,
             [&] { return inFewBits(commutative, Z3_mk_bvmul, a, b, bits); }),
      bits);
}

Term operator&(const Term &a, const Term &b) {
  if (known(a, b))
    return Term(a.value() & b.value());
  if (isZero(a) || isAllOnes(b) || identical(a, b))
    return a;
  if (isZero(b) || isAllOnes(a))
    return b;
  if (areOpposite(a, b))
    return a.like(0);
  return a.width() == 1
             ? connective(Z3_mk_and, a, b)
             : fitting(commutative(Z3_mk_bvand, a, b), bitsOfSum(a, b) - 1);
}

Term operator|(const Term &a, const Term &b) {
  if (known(a, b))
    return Term(a.value() | b.value());
  if (isAllOnes(a) || isZero(b) || identical(a, b))
    return a;
  if (isAllOnes(b) || isZero(a))
    return b;
  if (areOpposite(a, b))
    return a.like(-1);
  return a.width() == 1 ? connective(Z3_mk_or, a, b)
                        : commutative(Z3_mk_bvor, a, b);
}

Term operator^(const Term &a, const Term &b) {
  if (known(a, b))
    return Term(a.value() ^ b.value());
  if (isZero(a) || isZero(b))
    return isZero(a) ? b : a;
  if (identical(a, b))
    return a.like(0);
  return a.width() == 1 ? a != b : commutative(Z3_mk_bvxor, a, b);
}

Term operator~(const Term &a) {
  if (a.isKnown())
    return Term(~a.value());
  if (const Formula *negated = a.formula()->negationOf)
    return Term(negated, a.width());
  Solver &s = *a.formula()->solver;
  Term result = a.width() == 1
                    ? s.condition(Z3_mk_not(s.z3(), s.asCondition(a)))
                    : s.bits(Z3_mk_bvnot(s.z3(), s.asBits(a)), a.width());
  result.formula()->negationOf = a.formula();
  return result;
}

Term operator==(const Term &a, const Term &b) {
  if (bool same = identical(a, b); same || known(a, b))
    return Term::boolean(same);
  Solver &s = solverFor(a, b);
  if (a.width() > 1) {
    auto [left, right] = comparands(a, b);
    auto [x, y] = s.ordered(left, right);
    return s.condition(Z3_mk_eq(s.z3(), x, y));
  }
  if (a.isKnown())
    return a.isTrue() ? b : !b;
  if (b.isKnown())
    return b.isTrue() ? a : !a;
  auto [x, y] = s.ordered(s.asCondition(a), s.asCondition(b));
  return s.condition(Z3_mk_eq(s.z3(), x, y));
}

Term operator!=(const Term &a, const Term &b) { return !(a == b); }

Term slt(const Term &a, const Term &b) {
  if (known(a, b))
    return Term::boolean(a.value().slt(b.value()));
  return identical(a, b) ? Term() : comparison(Z3_mk_bvslt, a, b);
}

Term ult(const Term &a, const Term &b) {
  if (known(a, b))
    return Term::boolean(a.value().ult(b.value()));
  return identical(a, b) || isZero(b) ? Term() : comparison(Z3_mk_bvult, a, b);
}

Term sgt(const Term &a, const Term &b) { return slt(b, a); }
Term sle(const Term &a, const Term &b) { return !slt(b, a); }
Term sge(const Term &a, const Term &b) { return !slt(a, b); }
Term ugt(const Term &a, const Term &b) { return ult(b, a); }
Term ule(const Term &a, const Term &b) { return !ult(b, a); }
Term uge(const Term &a, const Term &b) { return !ult(a, b); }
Term smin(const Term &a, const Term &b) { return ite(slt(a, b), a, b); }
Term smax(const Term &a, const Term &b) { return ite(slt(a, b), b, a); }
Term umin(const Term &a, const Term &b) { return ite(ult(a, b), a, b); }
Term umax(const Term &a, const Term &b) { return ite(ult(a, b), b, a); }

Term shl(const Term &a, const Term &b) {
  if (known(a, b))
    return Term(a.value().shl(b.value()));
  return isZero(b) ? a : arithmetic(Z3_mk_bvshl, a, b);
}

Term lshr(const Term &a, const Term &b) {
  if (known(a, b))
    return Term(a.value().lshr(b.value()));
  return isZero(b) ? a : arithmetic(Z3_mk_bvlshr, a, b);
}

Term ashr(const Term &a, const Term &b) {
  if (known(a, b))
    return Term(a.value().ashr(b.value()));
  return isZero(b)
             ? a
             : fitting(arithmetic(Z3_mk_bvashr, a, b), significantBits(a));
}

Term udiv(const Term &a, const Term &b) {
  if (isZero(b))
    return a.like(-1);
  if (known(a, b))
    return Term(a.value().udiv(b.value()));
  return isOne(b) ? a : arithmetic(Z3_mk_bvudiv, a, b);
}

Term urem(const Term &a, const Term &b) {
  if (isZero(b))
    return a;
  if (known(a, b))
    return Term(a.value().urem(b.value()));
  return isOne(b) ? a.like(0) : arithmetic(Z3_mk_bvurem, a, b);
}

Term sdiv(const Term &a, const Term &b) {
  if (isZero(b))
    return ite(slt(a, 0), a.like(1), a.like(-1));
  if (known(a, b))
    return Term(a.value().sdiv(b.value()));
  return isOne(b) ? a
                  : inFewBits(arithmetic, Z3_mk_bvsdiv, a, b, bitsOfSum(a, b));
}

Term srem(const Term &a, const Term &b) {
  if (isZero(b))
    return a;
  if (known(a, b))
    return Term(a.value().srem(b.value()));
  return isOne(b) ? a.like(0)
                  : inFewBits(arithmetic, Z3_mk_bvsrem, a, b, bitsOfSum(a, b));
}

/// Shifts and masks are far easier for the solver than a divider.
static bool isPositivePowerOfTwo(const Term &a) {
  return a.isKnown() && a.value().isPowerOf2() && !a.value().isNegative();
}

Term floorDiv(const Term &a, const Term &b) {
  if (isPositivePowerOfTwo(b))
    return ashr(a, b.value().logBase2());
  Term quotient = sdiv(a, b);
  return ite((srem(a, b) != 0) & (slt(a, 0) != slt(b, 0)), quotient - 1,
             quotient);
}

Term floorMod(const Term &a, const Term &b) {
  if (isPositivePowerOfTwo(b))
    return a & (b - 1);
  Term rest = srem(a, b);
  return ite((rest != 0) & (slt(a, 0) != slt(b, 0)), rest + b, rest);
}

Term ceilDiv(const Term &a, const Term &b) {
  Term floor = floorDiv(a, b);
  return ite(floorMod(a, b) == 0, floor, floor + 1);
}

Term ceilDivUnsigned(const Term &a, const Term &b) {
  Term floor = udiv(a, b);
  return ite(urem(a, b) == 0, floor, floor + 1);
}

Term ite(const Term &condition, const Term &a, const Term &b) {
  if (condition.isKnown())
    return condition.isTrue() ? a : b;
  if (identical(a, b))
    return a;
  if (const Formula *negated = condition.formula()->negationOf)
    return ite(Term(negated, 1), b, a);
  if (a.width() == 1 && a.isKnown())
    return a.isTrue() ? condition | b : (!condition) & b;
  if (a.width() == 1 && b.isKnown())
    return b.isTrue() ? (!condition) | a : condition & a;
  return fitting(condition.formula()->solver->choose(condition, a, b),
                 bitsOfSum(a, b) - 1);
}

Terms ite(const Term &condition, ArrayRef<Term> a, ArrayRef<Term> b) {
  Terms result;
  for (auto [x, y] : llvm::zip(a, b))
    result.push_back(ite(condition, x, y));
  return result;
}

Term allEqual(ArrayRef<Term> a, ArrayRef<Term> b) {
  Term equal = Term::boolean(a.size() == b.size());
  for (auto [x, y] : llvm::zip(a, b))
    equal &= x == y;
  return equal;
}

Term resize(const Term &a, unsigned width, Sign sign) {
  if (width <= a.width())
    return extractBits(a, 0, width);
  bool isSigned = sign == Sign::Signed;
  if (a.isKnown())
    return Term(isSigned ? a.value().sext(width) : a.value().zext(width));
  Solver &s = *a.formula()->solver;
  auto extend = isSigned ? Z3_mk_sign_ext : Z3_mk_zero_ext;
  return fitting(s.bits(extend(s.z3(), width - a.width(), s.asBits(a)), width),
                 isSigned ? significantBits(a) : a.width() + 1);
}

Term extractBits(const Term &a, unsigned low, unsigned width) {
  if (width == a.width())
    return a;
  if (a.isKnown())
    return Term(a.value().extractBits(width, low));
  Solver &s = *a.formula()->solver;
  return s.bits(Z3_mk_extract(s.z3(), low + width - 1, low, s.asBits(a)),
                width);
}

Term concat(const Term &high, const Term &low) {
  if (known(high, low))
    return Term(high.value().concat(low.value()));
  Solver &s = solverFor(high, low);
  return s.bits(Z3_mk_concat(s.z3(), s.asBits(high), s.asBits(low)),
                high.width() + low.width());
}

Term addOverflows(const Term &a, const Term &b, Sign sign) {
  if (isZero(a) || isZero(b) ||
      (sign == Sign::Signed && bitsOfSum(a, b) <= a.width()))
    return Term();
  if (a.isKnown() && !b.isKnown())
    return addOverflows(b, a, sign);
  return sign == Sign::Signed ? slt(a + b, a) != slt(b, 0) : ult(a + b, a);
}

Term subOverflows(const Term &a, const Term &b, Sign sign) {
  return sign == Sign::Signed ? sgt(a - b, a) != slt(b, 0) : ult(a, b);
}

/// Whether `a * factor` overflows, as a test of the range of `a`.
static Term scalingOverflows(const Term &a, const APInt &factor, Sign sign) {
  unsigned width = a.width();
  if (factor.isZero())
    return Term();
  if (sign == Sign::Unsigned)
    return factor.isOne()
               ? Term()
               : ugt(a, Term(APInt::getMaxValue(width).udiv(factor)));
  if (factor.isAllOnes())
    return isSignedMin(a);
  if (factor.isOne())
    return Term();
  Term low(APInt::getSignedMinValue(width).sdiv(factor));
  Term high(APInt::getSignedMaxValue(width).sdiv(factor));
  if (factor.isNegative())
    std::swap(low, high);
  return slt(a, low) | sgt(a, high);
}

Term mulOverflows(const Term &a, const Term &b, Sign sign) {
  if (sign == Sign::Signed && bitsOfProduct(a, b) <= a.width())
    return Term();
  if (b.isKnown())
    return scalingOverflows(a, b.value(), sign);
  if (a.isKnown())
    return scalingOverflows(b, a.value(), sign);
  unsigned wide = 2 * a.width();
  Term product = resize(a, wide, sign) * resize(b, wide, sign);
  return product != resize(extractBits(product, 0, a.width()), wide, sign);
}

} // namespace foldfuzz::semantics
