// The solver's integers are APInt's, and its errors are told from its limit.
#include "lib/support/Random.h"
#include "test/unit/semantics/Cases.h"

namespace foldfuzz::semantics {
namespace {

using Int = const APInt &;
using Any = const Term &;
using llvm::APIntOps::RoundingSDiv;
using llvm::APIntOps::RoundingUDiv;
using enum APInt::Rounding;

struct Primitive {
  const char *name;
  Term (*compute)(Any, Any);
  APInt (*reference)(Int, Int);
};

APInt toBits(bool value) { return APInt(1, value); }
APInt toBits(APInt value) { return value; }

APInt overflows(APInt (APInt::*method)(Int, bool &) const, Int a, Int b) {
  bool result = false;
  (void)(a.*method)(b, result);
  return toBits(result);
}

/// What SMT-LIB gives for a signed division by zero.
APInt byZero(Int a) {
  return a.isNegative() ? APInt(a.getBitWidth(), 1)
                        : APInt::getAllOnes(a.getBitWidth());
}

#define PRIMITIVE(TERM, REFERENCE)                                             \
  {#TERM, [](Any a, [[maybe_unused]] Any b) { return TERM; },                  \
   [](Int a, [[maybe_unused]] Int b) { return toBits(REFERENCE); }}
/// For a division whose result for a zero divisor no caller uses.
#define DIVISION(NAME, REFERENCE)                                              \
  PRIMITIVE(ite(b == 0, b, NAME(a, b)), b.isZero() ? b : (REFERENCE))
#define OVERFLOW_OF(NAME, SIGN, METHOD)                                        \
  PRIMITIVE(NAME(a, b, Sign::SIGN), overflows(&APInt::METHOD, a, b))

const Primitive primitives[] = {
    PRIMITIVE(a + b, a + b),
    PRIMITIVE(a - b, a - b),
    PRIMITIVE(a *b, a *b),
    PRIMITIVE(a &b, a &b),
    PRIMITIVE(a | b, a | b),
    PRIMITIVE(a ^ b, a ^ b),
    PRIMITIVE(~a, ~a),
    PRIMITIVE(-a, -a),
    PRIMITIVE(a == b, a == b),
    PRIMITIVE(a != b, a != b),
    PRIMITIVE(slt(a, b), a.slt(b)),
    PRIMITIVE(sle(a, b), a.sle(b)),
    PRIMITIVE(sgt(a, b), a.sgt(b)),
    PRIMITIVE(sge(a, b), a.sge(b)),
    PRIMITIVE(ult(a, b), a.ult(b)),
    PRIMITIVE(ule(a, b), a.ule(b)),
    PRIMITIVE(ugt(a, b), a.ugt(b)),
    PRIMITIVE(uge(a, b), a.uge(b)),
    PRIMITIVE(smin(a, b), llvm::APIntOps::smin(a, b)),
    PRIMITIVE(smax(a, b), llvm::APIntOps::smax(a, b)),
    PRIMITIVE(umin(a, b), llvm::APIntOps::umin(a, b)),
    PRIMITIVE(umax(a, b), llvm::APIntOps::umax(a, b)),
    PRIMITIVE(shl(a, b), a.shl(b)),
    PRIMITIVE(lshr(a, b), a.lshr(b)),
    PRIMITIVE(ashr(a, b), a.ashr(b)),
    PRIMITIVE(udiv(a, b), b.isZero() ? ~b : a.udiv(b)),
    PRIMITIVE(urem(a, b), b.isZero() ? a : a.urem(b)),
    PRIMITIVE(sdiv(a, b), b.isZero() ? byZero(a) : a.sdiv(b)),
    PRIMITIVE(srem(a, b), b.isZero() ? a : a.srem(b)),
    DIVISION(floorDiv, RoundingSDiv(a, b, DOWN)),
    DIVISION(ceilDiv, RoundingSDiv(a, b, UP)),
    DIVISION(ceilDivUnsigned, RoundingUDiv(a, b, UP)),
    DIVISION(floorMod, a - b * RoundingSDiv(a, b, DOWN)),
    OVERFLOW_OF(addOverflows, Signed, sadd_ov),
    OVERFLOW_OF(addOverflows, Unsigned, uadd_ov),
    OVERFLOW_OF(subOverflows, Signed, ssub_ov),
    OVERFLOW_OF(subOverflows, Unsigned, usub_ov),
    OVERFLOW_OF(mulOverflows, Signed, smul_ov),
    OVERFLOW_OF(mulOverflows, Unsigned, umul_ov),
    PRIMITIVE(concat(a, b), a.concat(b)),
    PRIMITIVE(signBit(a), a.isNegative()),
    PRIMITIVE(isSignedMin(a), a.isMinSignedValue()),
    PRIMITIVE(extractBits(a, a.width() / 3, (a.width() + 1) / 2),
              a.extractBits((a.getBitWidth() + 1) / 2, a.getBitWidth() / 3)),
    PRIMITIVE(resize(a, 9, Sign::Signed), a.sextOrTrunc(9)),
    PRIMITIVE(resize(a, 9, Sign::Unsigned), a.zextOrTrunc(9)),
};

APInt draw(Random &random, unsigned width) {
  APInt any(width, {random.next(), random.next()});
  return random.pick({APInt(width, 0), APInt(width, 1),
                      APInt::getAllOnes(width), APInt::getSignedMinValue(width),
                      APInt::getSignedMaxValue(width),
                      APInt::getOneBitSet(width, random.below(width)), any,
                      any.ashr(random.below(width)), any.ashr(width / 2)});
}

/// Operands of `width` bits that are extended from `bits`.
struct Operands {
  unsigned width, bits;
  Sign sign = Sign::Signed;
};

class TermTest : public testing::TestWithParam<Operands> {};

TEST_P(TermTest, SolverAgrees) {
  auto [width, bits, sign] = GetParam();
  Random random(mix(width, bits));
  Solver solver;
  for (const Primitive &primitive : primitives) {
    SCOPED_TRACE(primitive.name);
    std::vector<Row> rows(bits > 32 ? 1 : 40);
    for (Row &row : rows)
      row = {draw(random, bits), draw(random, bits)};
    auto extend = [&](Any x) { return resize(x, width, sign); };
    auto compute = [&](ArrayRef<Term> x) {
      return primitive.compute(extend(x[0]), extend(x[1]));
    };
    auto reference = [&](ArrayRef<Term> x) {
      return Term(
          primitive.reference(extend(x[0]).value(), extend(x[1]).value()));
    };
    for (const Row &row : rows)
      EXPECT_TRUE(identical(compute(termsOf(row)), reference(termsOf(row))))
          << textOf(row);
    expectSolverAgrees(solver, rows, compute, reference);

    // A known operand takes short cuts.
    for (unsigned i = 0; i < (bits > 32 ? 0 : 4); ++i) {
      auto with = [&](Function function) {
        return [&, function](ArrayRef<Term> x) {
          Terms operands(x);
          operands[i % 2] = Term(rows[i][0]);
          return function(operands);
        };
      };
      expectSolverAgrees(solver, ArrayRef(rows).take_back(10), with(compute),
                         with(reference));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Widths, TermTest,
                         testing::Values(Operands{1, 1}, Operands{2, 2},
                                         Operands{8, 8}, Operands{8, 3},
                                         Operands{64, 1}, Operands{64, 5},
                                         Operands{64, 3, Sign::Unsigned},
                                         Operands{65, 65}),
                         [](const auto &info) {
                           return "i" + std::to_string(info.param.width) +
                                  "From" + std::to_string(info.param.bits);
                         });

/// Sums and products share a term only if they are equal.
TEST(PolynomialsTest, KeepValues) {
  Random random(1);
  Solver solver;
  for (unsigned round = 0; round < 30; ++round) {
    std::vector<Row> rows(8);
    for (Row &row : rows)
      row = {draw(random, 4), draw(random, 4), draw(random, 12)};
    auto compute = [round](ArrayRef<Term> x) {
      Random choices(round);
      Terms made{resize(x[0], 12, Sign::Signed),
                 resize(x[1], 12, Sign::Unsigned), x[2], x[2].like(-1),
                 x[2].like(64)};
      Term all;
      for (unsigned i = 0; i < 40; ++i) {
        Term a = choices.pick(made);
        Term b = choices.pick(made);
        made.push_back(choices.pick({a + b, a - b, a * b}));
        all = concat(all, concat(made.back(), slt(a, b)));
      }
      return all;
    };
    expectSolverAgrees(solver, rows, compute, compute);
  }
}

TEST(PolynomialsTest, MultiplyOut) {
  Solver solver;
  Term x = solver.apply("x", {}, 64), y = solver.apply("y", {}, 64);
  EXPECT_TRUE(identical((x + y) * (x - y), x * x - y * y));
  EXPECT_TRUE(identical((x + 1) * y - y * x, y));
  EXPECT_EQ(((x + 3) * 2 - x - x).asInt(), 6);
}

TEST(SolverTest, TellsAnErrorFromItsLimit) {
  Solver solver;
  Term x = solver.apply("x", {}, 64), y = solver.apply("y", {}, 64);
  Term hard = udiv(x, y) * y + urem(x, y) != x;
  for (unsigned steps : {1, 30, 1000, 100000}) {
    EXPECT_EQ(solver.check(hard, steps), Answer::Unknown);
    EXPECT_EQ(solver.whyUnknown(), "the solver ran out of steps");
  }

  // Z3 refuses this only once it is asked.
  const llvm::fltSemantics &format = APFloat::Float8E5M2();
  Z3_ast small = solver.asReal(solver.apply("z", {}, 8), format);
  Z3_ast nearest = solver.keep(Z3_mk_fpa_rne(solver.z3()));
  Term refused =
      solver.real(Z3_mk_fpa_div(solver.z3(), nearest, small, small), format);
  if (solver.check(refused == 1, 100000) == Answer::Unknown)
    EXPECT_TRUE(solver.whyUnknown().starts_with("the solver failed: "));

  solver.bits(Z3_mk_bvadd(solver.z3(), solver.asBits(x), small), 64);
  EXPECT_EQ(solver.check(x == y, 100000), Answer::Unknown);
  EXPECT_TRUE(solver.whyUnknown().starts_with("the solver failed: "));
  solver.clear();
  EXPECT_EQ(solver.check(solver.apply("x", {}, 1), 1000), Answer::Satisfiable);
}

} // namespace
} // namespace foldfuzz::semantics
