// tosa: the ops that combine the elements along an axis, or in a window.
#include "lib/semantics/tosa/Tensors.h"

namespace foldfuzz::semantics {
namespace {

using namespace tosaspec;
using Result = std::optional<Val>;
using Maybe = std::optional<Number>;

//===--- Along an axis ----------------------------------------------------===//

/// The elements along an axis.
struct Line {
  State &state;
  Operation *op;
  Term length;
  function_ref<Number(Indices)> at;

  Number first() const { return at(length.like(0)); }
};

Result reduce(State &state, Operation *op, unsigned axis,
              Maybe (*combine)(const Line &)) {
  Tensor input(state, op->getOperand(0));
  if (!hasAxis(state, input, axis))
    return std::nullopt;
  bool keepsAxis = !isa<tosa::ArgMaxOp>(op);
  Terms sizes(input.sizes());
  sizes[axis] = state.index(1);
  if (!keepsAxis)
    sizes.erase(sizes.begin() + axis);
  return tabulate(state, sizes, [=, &state](Indices indices) {
    Terms at(indices);
    if (!keepsAxis)
      at.insert(at.begin() + axis, Term());
    return combine({state, op, input.size(axis), [&](Indices position) {
                      at[axis] = position[0];
                      return input[at];
                    }});
  });
}

template <typename Op>
void addReduction(Registry &r, Kinds kinds, Maybe (*combine)(const Line &)) {
  add<Op>(r, {.kinds = kinds, .mixes = true}, [=](State &state, Op op) {
    return reduce(state, op, op.getAxis(), combine);
  });
}

template <Accumulator::Kind Kind>
Maybe accumulate(const Line &line) {
  Accumulator total(line.state, line.first().type, Kind);
  total.take(line.length, line.at);
  return total.result();
}

/// The extreme of `start` and of an element for each index below `sizes`.
Maybe extremeOf(State &state, Operation *op, Extreme which,
                ArrayRef<Term> sizes, const Number &start,
                function_ref<Number(Indices)> element) {
  bool ignores = ignoresNaN(op);
  Result best =
      foldOver(state, sizes, start.val(), [&](Indices at, const Val &sofar) {
        Number a = Number::of(sofar, start.type), b = element(at);
        return isPlainlySame(sofar, b.val())
                   ? sofar
                   : extreme(which, a, b, ignores).val();
      });
  return best ? Maybe(withEitherZero(state, Number::of(*best, start.type)))
              : std::nullopt;
}

template <Extreme Which>
Maybe extremeAlong(const Line &line) {
  return extremeOf(line.state, line.op, Which, line.length, line.first(),
                   line.at);
}

template <Extreme Which>
Maybe quantify(const Line &line) {
  bool isBool = kindOf(line.first().type) == Bools;
  line.state.undefinedIf(Term::boolean(!isBool), "the elements are not i1");
  return isBool ? extremeAlong<Which>(line) : std::nullopt;
}

Maybe argMax(const Line &line) {
  State &state = line.state;
  Number first = line.first();
  bool ignores = ignoresNaN(line.op);
  Result found =
      foldOver(state, line.length, Val::tuple({first.val(), state.index(0)}),
               [&](Indices at, const Val &sofar) {
                 Number best = Number::of(sofar.parts()[0], first.type);
                 Number next = line.at(at);
                 Term wins = isLess(best, next);
                 if (next.isFloat())
                   wins |= isNaN((ignores ? best : next).real()) &
                           !isNaN((ignores ? next : best).real());
                 return poisonIf(state, best.poison | next.poison,
                                 merge(state, wins,
                                       Val::tuple({next.val(), at[0]}), sofar));
               });
  if (!found)
    return std::nullopt;
  Number place{Term(), found->parts()[1].scalar().poison,
               storageOf(line.op->getResult(0).getType())};
  const Term &index = found->parts()[1].scalar().bits;
  place.bits =
      resize(index, place.type.getIntOrFloatBitWidth(), Sign::Unsigned);
  if (place.bits.width() < 32)
    state.undefinedIf((place.poison & (line.length != 1)) |
                          (place.widened(index.width()) != index),
                      "the index does not fit its type");
  return place;
}

//===--- Windows ----------------------------------------------------------===//

/// How a kernel moves over the dimensions of an image between its first and its
/// last.
struct Window {
  Terms image, kernel;
  SmallVector<int64_t> pad, stride, dilation;
  /// Whether the input is spread out by the stride, and not the output.
  bool isTransposed = false;

  Window(const Array &input, ArrayRef<Term> kernel, ArrayRef<int64_t> pad,
         ArrayRef<int64_t> stride, ArrayRef<int64_t> dilation = {1, 1})
      : image(input.sizes()), kernel(kernel), pad(pad), stride(stride),
        dilation(dilation) {}

  Terms resultSizes(State &state, const Term &channels) const {
    Terms sizes = image;
    sizes.back() = channels;
    for (auto [i, taps] : llvm::enumerate(kernel)) {
      int64_t low = pad[2 * i], high = pad[2 * i + 1];
      auto isHuge = [](int64_t number) { return !llvm::isInt<31>(number); };
      state.ignoreIf(Term::boolean(isHuge(low) || isHuge(high) ||
                                   isHuge(stride[i]) || isHuge(dilation[i])),
                     "a size overflows");
      Term least = isTransposed ? -taps + 1 : taps.like(0);
      state.undefinedIf(Term::boolean(stride[i] < 1 || dilation[i] < 1) |
                            slt(taps, 1) | sgt(least, std::min(low, high)),
                        "a window's attribute is out of range");
      Term &size = sizes[i + 1];
      if (isTransposed) {
        size = (size - 1) * stride[i] + low + high + taps;
        state.undefinedIf(slt(size, 1), "a tensor is empty");
        continue;
      }
      Term travel = size - 1 + low + high - (taps - 1) * dilation[i];
      state.undefinedIf(slt(travel, 0) | (urem(travel, stride[i]) != 0),
                        "the windows do not fit the image");
      size = udiv(travel, stride[i]) + 1;
    }
    return sizes;
  }

  /// Moves `at` from the result to the input, as `tap` of the kernel does.
  /// Returns whether it is then in the image, and not in the padding.
  Term move(Terms &at, Indices tap) const {
    Term inside = Term::boolean(true);
    for (size_t i = 0; i < kernel.size(); ++i) {
      Term &index = at[i + 1];
      if (isTransposed) {
        index = index - pad[2 * i] - tap[i];
        inside &= sge(index, 0) & (urem(index, stride[i]) == 0);
        index = udiv(index, stride[i]);
      } else {
        index = index * stride[i] - pad[2 * i] + tap[i] * dilation[i];
      }
      inside &= ult(index, image[i + 1]);
    }
    return inside;
  }

  /// What `tap` reads for the result at `at`.
  Number read(State &state, const Tensor &input, Terms at, Indices tap,
              const Number &padding) const {
    Term inside = move(at, tap);
    return Number::of(mergeLazily(
                          state, inside, [&] { return input.at(at); },
                          [&] { return padding.val(); }),
                      input.type);
  }
};

template <typename Op>
Window poolingWindow(State &state, Op op) {
  Window window(state.array(op.getInput()), state.indices(op.getKernel()),
                op.getPad(), op.getStride());
  for (auto [i, pad] : llvm::enumerate(window.pad))
    state.undefinedIf(sle(window.kernel[i / 2], pad),
                      "a padding is as large as the kernel");
  return window;
}

/// What no element is less than, or under `ignoresNaN` loses to.
Number leastOf(Type type, bool ignoresNaN) {
  Number least = Number::of(0, type);
  if (!least.isFloat())
    return least.sign() == Sign::Unsigned
               ? least
               : least.with(Term(APInt::getSignedMinValue(least.bits.width())));
  const Format &format = *least.real().format;
  return least.with(Float::of(ignoresNaN && APFloat::semanticsHasNaN(format)
                                  ? APFloat::getQNaN(format)
                              : APFloat::semanticsHasInf(format)
                                  ? APFloat::getInf(format, true)
                                  : APFloat::getLargest(format, true))
                        .bits);
}

Result maxPool(State &state, tosa::MaxPool2dOp op) {
  Tensor input(state, op.getInput());
  Window window = poolingWindow(state, op);
  Number least = leastOf(input.type, ignoresNaN(op));
  return tabulate(state, window.resultSizes(state, input.sizes().back()),
                  [=, &state](Indices at) {
                    auto read = [&](Indices tap) {
                      return window.read(state, input, Terms(at), tap, least);
                    };
                    return extremeOf(state, op, Extreme::Greatest,
                                     window.kernel, read(state.indices({0, 0})),
                                     read);
                  });
}

/// An element as the accumulator's `type`, less its zero point.
Number centred(State &state, const Number &element, const Number &point,
               Type type) {
  if (element.isFloat())
    return element;
  return minus(state, castTo(state, element, type), castTo(state, point, type));
}

bool requireAccumulator(State &state, Type input, Type accumulator) {
  bool suits = isa<FloatType>(input) == isa<FloatType>(accumulator);
  state.undefinedIf(Term::boolean(!suits),
                    "the accumulator does not suit the input");
  return suits;
}

Number average(State &state, const Number &sum, const Term &count,
               const Number &point) {
  if (sum.isFloat()) {
    const Format &format = *sum.real().format;
    Float operands[] = {
        sum.real(), fromInteger(count, Sign::Signed, APFloat::IEEEdouble())};
    Float mean =
        state.approximate("mean", operands, format,
                          [](ArrayRef<double> x) { return x[0] / x[1]; });
    return castTo(state, sum.with(mean.bits), point.type);
  }
  Term wide = resize(count, 64, Sign::Signed), bits = bitLength(wide - 1);
  Type i64 = IntegerType::get(sum.type.getContext(), 64);
  Number mean =
      scale(state, sum,
            {udiv(shl(wide.like((1 << 30) + 1), bits), wide), Term(), i64},
            {bits + 30, Term(), i64}, /*is32=*/true, /*roundsTwice=*/false);
  mean = plus(state, mean, castTo(state, point, mean.type));
  return {saturate(mean.bits, point.type), mean.poison, point.type};
}

Result averagePool(State &state, tosa::AvgPool2dOp op) {
  Tensor input(state, op.getInput());
  Window window = poolingWindow(state, op);
  Number before = zeroPoint(state, op.getInputZp());
  Number after = zeroPoint(state, op.getOutputZp());
  Type type = op.getAccType();
  if (!requireAccumulator(state, input.type, type))
    return std::nullopt;
  return tabulate(
      state, window.resultSizes(state, input.sizes().back()),
      [=, &state](Indices at) -> Maybe {
        Accumulator sum(state, type);
        Term count = state.index(0);
        sum.take(window.kernel, [&](Indices tap) {
          Terms place(at);
          count = count + resize(window.move(place, tap), count.width(),
                                 Sign::Unsigned);
          return centred(state,
                         window.read(state, input, Terms(at), tap, before),
                         before, type);
        });
        Maybe total = sum.result();
        return total ? Maybe(average(state, *total, count, after)) : total;
      });
}

template <typename Op>
Result convolve(State &state, Op op) {
  constexpr bool isDepthwise = std::is_same_v<Op, tosa::DepthwiseConv2DOp>;
  Tensor input(state, op.getInput()), weights(state, op.getWeight());
  Tensor bias(state, op.getBias());
  Number inputPoint = zeroPoint(state, op.getInputZp());
  Number weightPoint = zeroPoint(state, op.getWeightZp());
  Type type = op.getAccType(), output = storageOf(op.getType());
  if (!requireAccumulator(state, input.type, type))
    return std::nullopt;

  // Weights are [taps..., channel, multiple], or [filter, taps..., channel].
  ArrayRef<Term> shape = weights.sizes();
  ArrayRef<Term> kernel = shape.slice(!isDepthwise, shape.size() - 2);
  Window window = [&] {
    if constexpr (std::is_same_v<Op, tosa::TransposeConv2DOp>)
      return Window(input, kernel, op.getOutPad(), op.getStride());
    else
      return Window(input, kernel, op.getPad(), op.getStride(),
                    op.getDilation());
  }();
  window.isTransposed = std::is_same_v<Op, tosa::TransposeConv2DOp>;
  Term channels = isDepthwise ? shape[2] * shape[3] : shape[0];
  state.undefinedIf(
      (input.sizes().back() != (isDepthwise ? shape[2] : shape.back())) |
          ((bias.size(0) != 1) & (bias.size(0) != channels)),
      "the channels of the operands differ");
  Terms taps(isDepthwise ? kernel : shape.drop_front());

  auto element = [=, &state](Indices at) -> Maybe {
    const Term &channel = at.back();
    Accumulator sum(state, type);
    sum.take(taps, [&](Indices tap) {
      Terms from(at), place(tap);
      from.back() = isDepthwise ? udiv(channel, weights.size(3)) : tap.back();
      if (isDepthwise)
        place.append({from.back(), urem(channel, weights.size(3))});
      else
        place.insert(place.begin(), channel);
      Number x =
          centred(state, window.read(state, input, from, tap, inputPoint),
                  inputPoint, type);
      return sum.product(x, centred(state, weights[place], weightPoint, type));
    });
    Number offset = bias[ite(bias.size(0) == 1, channel.like(0), channel)];
    if (offset.isFloat())
      sum.take({}, [&](Indices) { return offset; });
    Maybe total = sum.result();
    if (!total)
      return std::nullopt;
    Number result = castTo(state, *total, output);
    return offset.isFloat()
               ? result
               : plus(state, result, castTo(state, offset, output));
  };
  return tabulate(state, window.resultSizes(state, channels), element);
}

Result multiplyMatrices(State &state, tosa::MatMulOp op) {
  Tensor a(state, op.getA()), b(state, op.getB());
  Number aPoint = zeroPoint(state, op.getAZp());
  Number bPoint = zeroPoint(state, op.getBZp());
  Type type = storageOf(op.getType());
  state.undefinedIf((a.size(0) != b.size(0)) | (a.size(2) != b.size(1)),
                    "the sizes of the operands differ");
  return tabulate(
      state, {a.size(0), a.size(1), b.size(2)}, [=, &state](Indices at) {
        Accumulator sum(state, type);
        sum.take(a.size(2), [&](Indices k) {
          Number x = centred(state, a[{at[0], at[1], k[0]}], aPoint, type);
          return sum.product(
              x, centred(state, b[{at[0], k[0], at[2]}], bPoint, type));
        });
        return sum.result();
      });
}

} // namespace

void addTosaReductions(Registry &r) {
  using namespace tosa;
  addReduction<ReduceSumOp>(r, Numbers, accumulate<Accumulator::Sum>);
  addReduction<ReduceProductOp>(r, Numbers, accumulate<Accumulator::Product>);
  addReduction<ReduceMinOp>(r, Numbers, extremeAlong<Extreme::Least>);
  addReduction<ReduceMaxOp>(r, Numbers, extremeAlong<Extreme::Greatest>);
  addReduction<ReduceAllOp>(r, AnyKind, quantify<Extreme::Least>);
  addReduction<ReduceAnyOp>(r, AnyKind, quantify<Extreme::Greatest>);
  addReduction<ArgMaxOp>(r, Numbers, argMax);

  constexpr Kinds summable = Signed | Floats;
  add<MaxPool2dOp>(r, {Numbers, {4}}, maxPool);
  add<AvgPool2dOp>(r, {summable, {4}}, averagePool);
  add<Conv2DOp, DepthwiseConv2DOp, TransposeConv2DOp>(
      r, {summable, {4, 4, 1}},
      [](State &state, auto op) { return convolve(state, op); });
  add<Conv3DOp>(r, {summable, {5, 5, 1}}, convolve<Conv3DOp>);
  add<MatMulOp>(r, {summable, {3, 3}}, multiplyMatrices);
}

} // namespace foldfuzz::semantics
