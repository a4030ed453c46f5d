// tosa: the ops that work on each element, and broadcast their operands.
#include "lib/compat/Attributes.h"
#include "lib/semantics/Choices.h"
#include "lib/semantics/tosa/Tensors.h"

#include "mlir/IR/TypeUtilities.h"

#include <cmath>

namespace foldfuzz::semantics {
namespace {

using namespace tosaspec;

/// One element of a result. It is poison if an operand is.
struct Element {
  State &state;
  Operation *op;
  ArrayRef<Number> operands;
  Type type;
  Term poison;

  const Number &operator[](unsigned i) const { return operands[i]; }
  Number of(Term bits) const { return {std::move(bits), poison, type}; }
};
using Compute = Number (*)(const Element &);

Terms broadcastSizes(State &state, ArrayRef<Tensor> operands) {
  Terms sizes(operands.front().sizes());
  for (const Tensor &operand : operands.drop_front()) {
    state.undefinedIf(Term::boolean(operand.rank() != sizes.size()),
                      "the ranks of the operands differ");
    for (auto [size, own] : llvm::zip(sizes, operand.sizes())) {
      if (identical(size, own))
        continue;
      state.undefinedIf((size != 1) & (own != 1) & (size != own),
                        "the operands cannot be broadcast together");
      size = ite(own == 1, size, own);
    }
  }
  return sizes;
}

/// Applies `compute` to the first operands of `op`, and to `last` in place of
/// the others. It can be undefined only on the kinds in `traps`.
std::optional<Val> broadcast(State &state, Operation *op, Compute compute,
                             Kinds traps, ArrayRef<Number> last = {}) {
  SmallVector<Tensor, 3> operands;
  for (Value operand : op->getOperands().drop_back(last.size()))
    operands.emplace_back(state, operand);
  Terms sizes = broadcastSizes(state, operands);
  countElements(state, sizes);
  if (!state.isLive())
    return std::nullopt;
  Type result = getElementTypeOrSelf(op->getResult(0));
  auto element = [=, &state, last = last.vec(),
                  type = storageOf(result)](Indices indices) {
    SmallVector<Number, 3> numbers;
    for (const Tensor &operand : operands) {
      Terms at(indices);
      for (auto [index, own, size] : llvm::zip(at, operand.sizes(), sizes))
        if (!identical(own, size))
          index = ite(own == 1, index.like(0), index);
      numbers.push_back(operand[at]);
    }
    llvm::append_range(numbers, last);
    Element one{state, op, numbers, type};
    for (const Number &number : numbers)
      one.poison |= number.poison;
    return compute(one).val();
  };
  if (kindOf(operands.front().type) & traps)
    return state.tabulate(result, sizes, std::move(element));
  return Array(state, result, sizes, std::move(element));
}

template <typename... Ops>
void addEach(Registry &r, Kinds kinds, Compute compute, Kinds traps = NoKind) {
  add<Ops...>(r, {.kinds = kinds, .mixes = true},
              [=](State &state, Operation *op) {
                return broadcast(state, op, compute, traps);
              });
}

template <Number (*Function)(State &, const Number &, const Number &)>
Number arithmetic(const Element &e) {
  return Function(e.state, e[0], e[1]);
}

template <Term (*Function)(const Term &, const Term &)>
Number bitwise(const Element &e) {
  return e.of(Function(e[0].bits, e[1].bits));
}

template <Term (*Shift)(const Term &, const Term &)>
Number shift(const Element &e) {
  require(e.state, e[1].poison, ult(e[1].bits, e[1].bits.width()),
          "a shift is out of range");
  return bitwise<Shift>(e);
}

Number shiftAndRound(const Element &e) {
  Number result = shift<ashr>(e);
  if (!cast<tosa::ArithmeticRightShiftOp>(e.op).getRound())
    return result;
  Term lost = ashr(e[0].bits, e[1].bits - 1) & 1;
  return e.of(ite(e[1].bits == 0, result.bits, result.bits + lost));
}

Number divide(const Element &e) {
  require(e.state, e[1].poison, e[1].bits != 0, "the divisor is zero");
  e.state.undefinedIf((e[0].poison | isSignedMin(e[0].bits)) &
                          (e[1].bits == -1),
                      "the division overflows");
  return bitwise<sdiv>(e);
}

Number multiply(const Element &e) {
  if (e[0].isFloat())
    return times(e.state, e[0], e[1]);
  unsigned width = e.type.getIntOrFloatBitWidth();
  Term wrapped = e[0].widened(width) * e[1].widened(width);
  Term shifts = e[2].bits != 0;
  if (shifts.isFalse() || width != 32 || e[0].bits.width() != 32)
    return e.of(wrapped);
  Term amount = e[2].widened(65);
  Term exact = ashr(e[0].widened(65) * e[1].widened(65) +
                        shl(amount.like(1), amount - 1),
                    amount);
  require(e.state, shifts & e.poison,
          (!shifts) | (sge(exact, INT32_MIN) & sle(exact, INT32_MAX)),
          "a shifted product overflows");
  return e.of(ite(shifts, extractBits(exact, 0, 32), wrapped));
}

std::optional<Val> multiplyAll(State &state, tosa::MulOp op) {
  Number shift = onlyElement(state, op.getShift());
  bool mayShift = storageOf(op.getInput1().getType()).isSignlessInteger(32) &&
                  storageOf(op.getType()).isSignlessInteger(32);
  require(state, shift.poison, ule(shift.bits, mayShift ? 63 : 0),
          "a shift is out of range");
  return broadcast(state, op, multiply,
                   shift.bits.isFalse() ? NoKind : Integers, shift);
}

Number absolute(const Element &e) {
  if (e[0].isFloat())
    return e.of(abs(e[0].real()).bits);
  if (e[0].sign() == Sign::Unsigned)
    return e[0];
  require(e.state, e.poison, !isSignedMin(e[0].bits),
          "an absolute value overflows");
  return e.of(smax(e[0].bits, -e[0].bits));
}

Number negate(const Element &e) {
  if (e[0].isFloat())
    return e.of((-e[0].real()).bits);
  unsigned wide = e[0].bits.width() + 2;
  if (e[0].bits.width() >= 32)
    require(e.state, e.poison, !isSignedMin(e[0].bits), "a negation overflows");
  return e.of(saturate(
      e[1].widened(wide) - e[0].widened(wide) + e[2].widened(wide), e.type));
}

std::optional<Val> negateAll(State &state, tosa::NegateOp op) {
  return broadcast(
      state, op, negate, Integers,
      {zeroPoint(state, op.getInput1Zp()), zeroPoint(state, op.getOutputZp())});
}

template <Extreme Which>
Number pickExtreme(const Element &e) {
  return withEitherZero(e.state, extreme(Which, e[0], e[1], ignoresNaN(e.op)));
}

Number clamp(const Element &e) {
  auto op = cast<tosa::ClampOp>(e.op);
  auto bound = [&](Attribute number) {
    auto real = dyn_cast<FloatAttr>(number);
    return e.of(real ? Float::of(real.getValue()).bits
                     : Term(cast<IntegerAttr>(number).getValue()));
  };
  bool ignores = ignoresNaN(op);
  Number above =
      extreme(Extreme::Greatest, e[0], bound(op.getMinVal()), ignores);
  return withEitherZero(
      e.state, extreme(Extreme::Least, above, bound(op.getMaxVal()), ignores));
}

Term isEqual(const Element &e) {
  return e[0].isFloat() ? orderedEqual(e[0].real(), e[1].real())
                        : e[0].bits == e[1].bits;
}

Number select(const Element &e) {
  return {ite(e[0].bits, e[1].bits, e[2].bits),
          e[0].poison | ite(e[0].bits, e[1].poison, e[2].poison), e.type};
}

template <RoundingMode Mode>
Number toIntegral(const Element &e) {
  return rounded(e.state, roundToIntegral(e[0].real(), Mode), e.poison, e.type);
}

/// The names are those that `math` gives the same functions.
Number approximate(const Element &e, StringRef name,
                   double (*function)(double, double)) {
  auto operands =
      llvm::map_to_vector<2>(e.operands, std::mem_fn(&Number::real));
  return e.of(e.state
                  .approximate(name, operands, *operands[0].format,
                               [&](ArrayRef<double> x) {
                                 return function(x.front(), x.back());
                               })
                  .bits);
}

#define APPROXIMATE(NAME, VALUE)                                               \
  [](const Element &e) {                                                       \
    return approximate(e, NAME, [](double x, double) { return VALUE; });       \
  }

Number power(const Element &e) {
  Float base = e[0].real(), exponent = e[1].real(), zero = base.like(0);
  Term isFinite = !(isNaN(base) | isInfinite(base) | isNaN(exponent) |
                    isInfinite(exponent));
  require(e.state, e.poison,
          isFinite & (orderedLess(zero, base) |
                      (isZero(base) & orderedLess(zero, exponent))),
          "a power is outside its domain");
  return approximate(e, "pow",
                     [](double x, double y) { return std::pow(x, y); });
}

std::optional<Val> lookUpAll(State &state, tosa::TableOp op) {
  Tensor input(state, op.getInput1()), table(state, op.getTable());
  Type type = storageOf(op.getType());
  bool isShort = input.type.isInteger(8);
  state.undefinedIf(
      Term::boolean(!isShort && !input.type.isInteger(16)) |
          !allEqual(table.sizes(), state.index(isShort ? 256 : 513)),
      "the table does not suit the input");
  return tabulate(state, input.sizes(), [=, &state](Indices indices) {
    Number x = input[indices];
    auto entry = [&](const Term &position) {
      Number number = table[position];
      number.poison |= x.poison;
      return number;
    };
    Term position = x.widened(state.options().indexWidth);
    if (isShort)
      return castTo(state, entry(position + 128), type);
    position = ashr(position, 7) + 256;
    Number base = entry(position),
           slope = minus(state, entry(position + 1), base);
    unsigned width = type.getIntOrFloatBitWidth();
    return Number{base.widened(width) * 128 +
                      slope.widened(width) * (x.widened(width) & 127),
                  slope.poison, type};
  });
}

/// The verifier knows the rules for zero points, but only for constant ones.
Term rescalingPoint(State &state, Value tensor, Sign sign) {
  Number point = onlyElement(state, tensor);
  Term value = resize(point.bits, 64, sign);
  unsigned width = point.bits.width();
  if (width != 8)
    require(state, point.poison,
            (value == 0) | (Term::boolean(width == 16) & (value == 32768)),
            "a zero point must be zero and is not");
  return state.defined(Scalar{value, point.poison});
}

std::optional<Val> rescale(State &state, tosa::RescaleOp op) {
  Tensor input(state, op.getInput()), multipliers(state, op.getMultiplier());
  Tensor shifts(state, op.getShift());
  Type output = storageOf(op.getType());
  bool fromUnsigned = op.getInputUnsigned() || input.type.isUnsignedInteger();
  bool toUnsigned = op.getOutputUnsigned() || output.isUnsignedInteger();
  unsigned inWidth = input.type.getIntOrFloatBitWidth();
  unsigned outWidth = output.getIntOrFloatBitWidth();
  bool is32 = op.getScale32(), byChannel = op.getPerChannel();
  StringRef mode = compat::nameOfCase(op.getRoundingMode());
  bool roundsTwice = mode == "DOUBLE_ROUND";
  state.undefinedIf(Term::boolean(inWidth > (is32 ? 32 : 48) || outWidth > 32 ||
                                  (roundsTwice && !is32) ||
                                  (fromUnsigned && toUnsigned) ||
                                  ((fromUnsigned || toUnsigned) &&
                                   std::max(inWidth, outWidth) > 16) ||
                                  (byChannel && input.rank() == 0)),
                    "the specification has no such rescaling");
  if (!state.isLive())
    return std::nullopt;
  Term channels = byChannel ? input.sizes().back() : state.index(1);
  state.undefinedIf(!(allEqual(multipliers.sizes(), channels) &
                      allEqual(shifts.sizes(), channels)),
                    "the scales do not suit the channels");
  Sign from = fromUnsigned ? Sign::Unsigned : Sign::Signed;
  Term before = rescalingPoint(state, op.getInputZp(), from);
  Term after = rescalingPoint(state, op.getOutputZp(),
                              toUnsigned ? Sign::Unsigned : Sign::Signed);
  Type wide = IntegerType::get(op.getContext(), 64);
  Type range = IntegerType::get(op.getContext(), outWidth,
                                toUnsigned ? IntegerType::Unsigned
                                           : IntegerType::Signless);
  return tabulate(state, input.sizes(), [=, &state](Indices indices) {
    Number x = input[indices];
    Term channel = byChannel ? indices.back() : state.index(0);
    Number scaled =
        scale(state, {resize(x.bits, 64, from) - before, x.poison, wide},
              multipliers[channel], shifts[channel], is32, roundsTwice);
    Number sum =
        plus(state, scaled, {extractBits(after, 0, 32), Term(), scaled.type});
    return Number::of(freeIf(state, Term::boolean(mode == "INEXACT_ROUND"),
                             {saturate(sum.bits, range), sum.poison},
                             "an inexact rescaling"),
                      output);
  });
}

} // namespace

void addTosaElementwise(Registry &r) {
  using namespace tosa;
  using E = const Element &;
  addEach<AddOp>(r, Numbers, arithmetic<plus>, Integers);
  addEach<SubOp>(r, Numbers, arithmetic<minus>, Integers);
  add<MulOp>(r, {.kinds = Numbers, .mixes = true}, multiplyAll);
  addEach<IntDivOp>(r, Signed, divide, Integers);
  addEach<AbsOp>(r, Numbers, absolute, Signed);
  add<NegateOp>(r, {Signed | Floats}, negateAll);
  addEach<MinimumOp>(r, Numbers, pickExtreme<Extreme::Least>);
  addEach<MaximumOp>(r, Numbers, pickExtreme<Extreme::Greatest>);
  addEach<ClampOp>(r, Numbers | Bools, clamp);

  constexpr Kinds bits = Integers | Bools;
  addEach<BitwiseAndOp, LogicalAndOp>(r, bits, bitwise<(operator&)>);
  addEach<BitwiseOrOp, LogicalOrOp>(r, bits, bitwise<(operator|)>);
  addEach<BitwiseXorOp, LogicalXorOp>(r, bits, bitwise<(operator^)>);
  addEach<BitwiseNotOp, LogicalNotOp>(r, bits,
                                      [](E e) { return e.of(~e[0].bits); });
  addEach<LogicalLeftShiftOp>(r, Integers, shift<shl>, Integers);
  addEach<LogicalRightShiftOp>(r, Integers, shift<lshr>, Integers);
  addEach<ArithmeticRightShiftOp>(r, Signed, shiftAndRound, Integers);
  addEach<ClzOp>(r, Integers, [](E e) {
    return e.of(-bitLength(e[0].bits) + e[0].bits.width());
  });

  addEach<EqualOp>(r, Numbers | Bools, [](E e) { return e.of(isEqual(e)); });
  addEach<GreaterOp>(r, Numbers, [](E e) { return e.of(isLess(e[1], e[0])); });
  addEach<GreaterEqualOp>(
      r, Numbers, [](E e) { return e.of(isLess(e[1], e[0]) | isEqual(e)); });
  addEach<SelectOp>(r, AnyKind, select);

  addEach<CeilOp>(r, Floats, toIntegral<llvm::RoundingMode::TowardPositive>);
  addEach<FloorOp>(r, Floats, toIntegral<llvm::RoundingMode::TowardNegative>);
  addEach<PowOp>(r, Floats, power, Floats);
  addEach<ExpOp>(r, Floats, APPROXIMATE("exp", std::exp(x)));
  addEach<LogOp>(r, Floats, APPROXIMATE("log", std::log(x)));
  addEach<SinOp>(r, Floats, APPROXIMATE("sin", std::sin(x)));
  addEach<CosOp>(r, Floats, APPROXIMATE("cos", std::cos(x)));
  addEach<TanhOp>(r, Floats, APPROXIMATE("tanh", std::tanh(x)));
  addEach<ErfOp>(r, Floats, APPROXIMATE("erf", std::erf(x)));
  addEach<RsqrtOp>(r, Floats, APPROXIMATE("rsqrt", 1 / std::sqrt(x)));
  addEach<ReciprocalOp>(r, Floats, APPROXIMATE("reciprocal", 1 / x));
  addEach<SigmoidOp>(r, Floats, APPROXIMATE("sigmoid", 1 / (1 + std::exp(-x))));

  add<CastOp>(r, {.kinds = Numbers | Bools, .mixes = true},
              [](State &state, CastOp op) {
                return broadcast(
                    state, op,
                    [](E e) { return castTo(e.state, e[0], e.type); },
                    kindOf(op.getType()) & Integers ? Floats : NoKind);
              });
  add<TableOp>(r, {Signed}, lookUpAll);
  add<RescaleOp>(r, {Integers}, rescale);
}

} // namespace foldfuzz::semantics
