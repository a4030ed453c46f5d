#include "lib/semantics/Order.h"

#include "lib/semantics/arith/Combine.h"
#include "lib/support/Random.h"

#include <cmath>

namespace foldfuzz::semantics {

static constexpr const char *order = "the order of a reduction";

Reducer Reducer::of(arith::AtomicRMWKind kind) {
  if (commutes(kind))
    return {Kind::Commutative};
  if (kind == arith::AtomicRMWKind::assign)
    return {};
  return {kind == arith::AtomicRMWKind::addf ? Kind::FloatSum
                                             : Kind::FloatProduct};
}

Reducer Reducer::of(Value carried, Value yielded) {
  using namespace arith;
  Operation *op = yielded.getDefiningOp();
  if (yielded == carried && carried.hasOneUse())
    return {Kind::Commutative};
  if (!op || !carried.hasOneUse() || !yielded.hasOneUse() ||
      *carried.user_begin() != op)
    return {};
  if (auto flags = dyn_cast<ArithIntegerOverflowFlagsInterface>(op);
      flags && (flags.hasNoSignedWrap() || flags.hasNoUnsignedWrap()))
    return {};
  if (isa<AddIOp, MulIOp, AndIOp, OrIOp, XOrIOp, MinSIOp, MaxSIOp, MinUIOp,
          MaxUIOp, MinimumFOp, MaximumFOp, MinNumFOp, MaxNumFOp>(op))
    return {Kind::Commutative};
  if (!isa<AddFOp, MulFOp>(op) || !isa<FloatType>(carried.getType()))
    return {};
  return {isa<AddFOp>(op) ? Kind::FloatSum : Kind::FloatProduct,
          op->getOperand(op->getOperand(0) == carried)};
}

bool coversOrders(State &state) {
  return state.coversChoices() && !state.isSymbolic();
}

static double toDouble(const Float &value) {
  return convert(value, APFloat::IEEEdouble()).value().convertToDouble();
}

/// The exponent of the lowest bit that is set in a positive number.
static int lowestBit(double value) {
  int exponent = 0;
  auto digits = uint64_t(std::ldexp(std::frexp(value, &exponent), 53));
  return exponent - 53 + llvm::countr_zero(digits);
}

Scalar inAnyOrder(State &state, const Reducer &reducer, Type type,
                  const Scalar &total, ArrayRef<Val> terms) {
  if (terms.size() <= 2 || total.poison.isTrue())
    return total;
  const Format &format = cast<FloatType>(type).getFloatSemantics();
  int precision = APFloat::semanticsPrecision(format);
  bool isSum = reducer.kind == Reducer::Kind::FloatSum;
  // Bounds on the magnitude of any partial result, and on the bits it needs.
  double most = isSum ? 0 : 1, least = 1;
  int lowest = INT_MAX / 2, digits = 0, count = 0;
  for (const Val &term : terms) {
    double size = std::abs(toDouble({term.scalar().bits, &format}));
    if (size == 0 || !std::isfinite(size))
      continue;
    ++count;
    most = isSum ? most + size : most * std::max(size, 1.0);
    least *= isSum ? 1 : std::min(size, 1.0);
    lowest = std::min(lowest, lowestBit(size));
    digits += std::ilogb(size) - lowestBit(size) + 1;
  }
  if (precision > 53 ||
      most > toDouble(Float::of(APFloat::getLargest(format))) ||
      least < toDouble(Float::of(APFloat::getSmallestNormalized(format))))
    return {total.bits, state.release(Term::boolean(true), order)};

  Float result{total.bits, &format};
  double value = toDouble(result);
  bool isExact =
      isSum ? most < std::ldexp(1, lowest + precision) : digits <= precision;
  int nudge = state.options().nudge;
  if (isExact || count <= 2 || nudge == 0 || !std::isfinite(value))
    return total;
  // Two sums move independently, so that their difference moves too.
  double error =
      std::ldexp(isSum ? most : std::abs(value), 1 - precision) * count;
  bool flips =
      mix(std::bit_cast<uint64_t>(float(most) * 1.0), std::abs(nudge)) & 1;
  return {result.like(value + (flips ? -error : error) * nudge).bits, {}};
}

void releaseIfOrderMatters(State &state, ArrayRef<Val> start, size_t count,
                           function_ref<Yield(size_t, ArrayRef<Val>)> step,
                           MutableArrayRef<Val> totals) {
  auto fold = [&](ArrayRef<Val> from, ArrayRef<size_t> terms) {
    Yield values = Vals(from);
    for (size_t term : terms)
      if (values)
        values = step(term, *values);
    return values;
  };
  auto expectSame = [&](const Yield &a, const Yield &b) {
    for (size_t i = 0; a && b && i < totals.size(); ++i)
      if (!isPlainlySame((*a)[i], (*b)[i]))
        totals[i] = poisonIf(state, state.release(Term::boolean(true), order),
                             totals[i]);
  };
  auto terms = llvm::to_vector(llvm::seq(count));
  Yield usual = Vals(totals.begin(), totals.end());
  if (count <= 4) {
    while (std::ranges::next_permutation(terms).found)
      expectSame(usual, fold(start, terms));
    return;
  }
  std::ranges::reverse(terms);
  expectSame(usual, fold(start, terms));
  Yield sofar = Vals(start);
  for (size_t i = 0; sofar && i + 1 < count; ++i) {
    expectSame(fold(*sofar, {i, i + 1}), fold(*sofar, {i + 1, i}));
    sofar = step(i, *sofar);
  }
}

} // namespace foldfuzz::semantics
