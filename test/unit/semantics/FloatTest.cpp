// The solver's floats, and SoftFloat's, are APFloat's.
#include "lib/semantics/SoftFloat.h"
#include "lib/support/Random.h"
#include "test/unit/semantics/Cases.h"

#include <cmath>

namespace foldfuzz::semantics {
namespace {

using Floats = ArrayRef<Float>;

struct NamedFormat {
  const char *name;
  const Format *format;
};

const NamedFormat formats[] = {{"f4E2M1FN", &APFloat::Float4E2M1FN()},
                               {"f6E2M3FN", &APFloat::Float6E2M3FN()},
                               {"f6E3M2FN", &APFloat::Float6E3M2FN()},
                               {"f8E3M4", &APFloat::Float8E3M4()},
                               {"f8E4M3", &APFloat::Float8E4M3()},
                               {"f8E4M3FN", &APFloat::Float8E4M3FN()},
                               {"f8E4M3FNUZ", &APFloat::Float8E4M3FNUZ()},
                               {"f8E4M3B11FNUZ", &APFloat::Float8E4M3B11FNUZ()},
                               {"f8E5M2", &APFloat::Float8E5M2()},
                               {"f8E5M2FNUZ", &APFloat::Float8E5M2FNUZ()},
                               {"f8E8M0FNU", &APFloat::Float8E8M0FNU()},
                               {"bf16", &APFloat::BFloat()},
                               {"f16", &APFloat::IEEEhalf()},
                               {"tf32", &APFloat::FloatTF32()},
                               {"f32", &APFloat::IEEEsingle()},
                               {"f64", &APFloat::IEEEdouble()},
                               {"f80", &APFloat::x87DoubleExtended()},
                               {"f128", &APFloat::IEEEquad()}};

constexpr RoundingMode modes[] = {
    RoundingMode::NearestTiesToEven, RoundingMode::NearestTiesToAway,
    RoundingMode::TowardZero, RoundingMode::TowardPositive,
    RoundingMode::TowardNegative};

/// Bits with long runs of zeros and ones, which make ties and long carries.
APInt drawBits(Random &random, unsigned width) {
  APInt bits(width, 0);
  bool isOne = random.chance(50);
  unsigned flips = random.pick({50, 50, 20, 200 / int(width + 4)});
  for (unsigned i = 0; i < width; ++i)
    bits.setBitVal(i, isOne ^= random.chance(flips));
  return bits;
}

/// A value of `format`: any, or one at an edge of `near` or of ordinary size.
APInt drawFloat(Random &random, const Format &format, const Format &near) {
  APInt bits = drawBits(random, APFloat::getSizeInBits(format));
  if (random.chance(25))
    return bits;
  int precision = APFloat::semanticsPrecision(near);
  int least = APFloat::semanticsMinExponent(near);
  APFloat value(APFloat::IEEEquad(), drawBits(random, 128));
  int exponent = 0;
  value = llvm::frexp(value, exponent, modes[0]);
  exponent = random.pick<int64_t>(
      {random.between(-1, 3), random.between(-1, 3),
       random.between(-precision, precision + 2),
       random.between(least - precision - 1, least + 2),
       APFloat::semanticsMaxExponent(near) + random.between(0, 2)});
  Float quad = Float::of(llvm::scalbn(value, exponent, modes[0]));
  if (random.chance(20))
    quad = quad.like(random.pick<double>(
        {0.0, -0.0, 1, -1, 0.5, 2.5, INFINITY, -INFINITY, NAN}));
  return convert(quad, format).bits.value();
}

/// All that can be observed of a result.
Term observe(const Float &a) {
  return concat(concat(a.outOfRange, isNaN(a)),
                ite(isNaN(a), a.bits.like(0), a.bits));
}

Term observe(const Truncated &a) {
  return concat(a.fits, ite(a.fits, a.bits, a.bits.like(0)));
}

Term observe(const Term &a) { return a; }

class FloatTest : public testing::TestWithParam<NamedFormat> {
protected:
  const Format &format = *GetParam().format;
  const unsigned width = APFloat::getSizeInBits(format);
  Random random{width + APFloat::semanticsPrecision(format)};
  Solver solver;

  std::vector<Row> draw(unsigned count, unsigned arity, const Format &near) {
    std::vector<Row> rows(count);
    for (Row &row : rows)
      for (unsigned i = 0; i < arity; ++i)
        row.push_back(drawFloat(random, format, near));
    return rows;
  }

  auto onBits(auto compute) {
    return [this, compute](ArrayRef<Term> bits) {
      return observe(compute(llvm::map_to_vector<3>(
          bits, [&](const Term &x) { return Float{x, &format}; })));
    };
  }

  /// On known bits, each primitive is APFloat's.
  void checkSolver(const Twine &name, ArrayRef<Row> rows, auto compute) {
    SCOPED_TRACE(name.str());
    expectSolverAgrees(solver, rows, onBits(compute), onBits(compute));
  }
  void checkSolver(const Twine &name, unsigned arity, auto compute) {
    checkSolver(name, draw(width > 32 ? 1 : 24, arity, format), compute);
  }

  /// SoftFloat computes on known bits too, which allows many more cases.
  void checkSoft(const Twine &name, ArrayRef<Row> rows, auto compute,
                 auto reference) {
    for (const Row &row : rows)
      ASSERT_TRUE(identical(onBits(compute)(termsOf(row)),
                            onBits(reference)(termsOf(row))))
          << name.str() << " of" << textOf(row);
  }
};

TEST_P(FloatTest, SolverComputes) {
  checkSolver("add", 2, [](Floats x) { return x[0] + x[1]; });
  checkSolver("subtract", 2, [](Floats x) { return x[0] - x[1]; });
  checkSolver("multiply", 2, [](Floats x) { return x[0] * x[1]; });
  checkSolver("divide", 2, [](Floats x) { return x[0] / x[1]; });
  checkSolver("fma", 3, [](Floats x) { return fma(x[0], x[1], x[2]); });
  checkSolver("sqrt", 1, [](Floats x) { return sqrt(x[0]); });
  if (width <= 8 || &format == &APFloat::IEEEhalf())
    checkSolver("fmod", 2, [](Floats x) { return fmod(x[0], x[1]); });
  checkSolver("round", 1, [](Floats x) {
    Term all;
    for (RoundingMode mode : modes)
      all = concat(all, observe(roundToIntegral(x[0], mode)));
    return all;
  });
}

TEST_P(FloatTest, SolverCompares) {
  std::vector<Row> rows = draw(48, 2, format);
  for (Row &row : llvm::drop_begin(rows, 40))
    row[1] = row[0];
  checkSolver("tests", rows, [](Floats x) {
    Term all;
    for (auto *test :
         {isNaN, isSignaling, isInfinite, isZero, isNormal, isNegative})
      all = concat(all, test(x[0]));
    for (auto *test : {orderedEqual, orderedLess, isSame})
      all = concat(all, test(x[0], x[1]));
    return all;
  });
  checkSolver("signs and extremes", rows, [](Floats x) {
    Term all;
    for (const Float &result :
         {-x[0], abs(x[0]), withSign(x[0], isNegative(x[1])),
          minimum(x[0], x[1]), maximum(x[0], x[1])})
      all = concat(all, observe(result));
    return all;
  });
}

TEST_P(FloatTest, SolverConverts) {
  for (const NamedFormat &to : formats) {
    // Z3's own conversions get every mode.
    bool isZ3s =
        llvm::all_of(std::array{width, APFloat::getSizeInBits(*to.format)},
                     [](unsigned bits) { return bits >= 16 && bits <= 64; });
    bool rounds = !APFloat::isRepresentableBy(format, *to.format);
    RoundingMode picked = random.pick(modes);
    for (RoundingMode mode : modes)
      if (mode == picked || (isZ3s && rounds))
        checkSolver(Twine("to ") + to.name + " in mode " + Twine(int(mode)),
                    draw(12, 1, rounds ? *to.format : format),
                    [&](Floats x) { return convert(x[0], *to.format, mode); });
  }
  for (unsigned bits : {1, 8, 64}) {
    for (Sign sign : {Sign::Signed, Sign::Unsigned}) {
      checkSolver("to i" + Twine(bits), 1,
                  [&](Floats x) { return toInteger(x[0], bits, sign); });
      std::vector<Row> rows(12);
      for (Row &row : rows)
        row = {drawBits(random, bits).ashr(random.below(bits))};
      checkSolver("from i" + Twine(bits), rows, [&](Floats x) {
        return fromInteger(x[0].bits, sign, format);
      });
    }
  }
}

TEST_P(FloatTest, SoftFloatAgrees) {
  using soft::unpack;
  std::vector<Row> rows = draw(width > 64 ? 200 : 1000, 3, format);
  auto binary = [&](const char *name, auto compute,
                    Float (*reference)(const Float &, const Float &)) {
    checkSoft(
        name, rows,
        [&](Floats x) {
          return soft::round(compute(unpack(x[0]), unpack(x[1])), format);
        },
        [&](Floats x) { return reference(x[0], x[1]); });
  };
  binary("add", soft::add, operator+);
  binary("subtract", soft::subtract, operator-);
  binary("multiply", soft::multiply, operator*);
  binary("divide", soft::divide, operator/);
  if (width <= 16)
    binary("fmod", soft::fmod, fmod);
  checkSoft(
      "fma", rows,
      [&](Floats x) {
        return soft::round(
            soft::add(soft::multiply(unpack(x[0]), unpack(x[1])), unpack(x[2])),
            format);
      },
      [](Floats x) { return fma(x[0], x[1], x[2]); });
  checkSoft(
      "sqrt", rows,
      [&](Floats x) { return soft::round(soft::sqrt(unpack(x[0])), format); },
      [](Floats x) { return sqrt(x[0]); });
  for (unsigned bits : {1, 2, 8, 33, 200})
    for (Sign sign : {Sign::Signed, Sign::Unsigned})
      checkSoft(
          "to i" + Twine(bits), rows,
          [&](Floats x) { return soft::toInteger(unpack(x[0]), bits, sign); },
          [&](Floats x) { return toInteger(x[0], bits, sign); });
  for (RoundingMode mode : modes) {
    checkSoft(
        "round", rows,
        [&](Floats x) {
          return soft::round(soft::roundToIntegral(unpack(x[0]), mode), format);
        },
        [&](Floats x) { return roundToIntegral(x[0], mode); });
    for (const NamedFormat &to : formats)
      if (to.format != &format)
        checkSoft(
            Twine("to ") + to.name + " in mode " + Twine(int(mode)),
            draw(30, 1, *to.format),
            [&](Floats x) {
              return soft::round(unpack(x[0]), *to.format, mode);
            },
            [&](Floats x) { return convert(x[0], *to.format, mode); });
  }
}

INSTANTIATE_TEST_SUITE_P(Formats, FloatTest, testing::ValuesIn(formats),
                         [](const auto &info) { return info.param.name; });

} // namespace
} // namespace foldfuzz::semantics
