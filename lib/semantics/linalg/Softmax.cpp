// linalg: softmax, by the four steps of its description.
#include "lib/semantics/Layout.h"
#include "lib/semantics/Loops.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/linalg/Operands.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"

#include <cmath>

namespace foldfuzz::semantics {
namespace {

std::optional<Val> softmaxAt(State &state, const Array &input,
                             unsigned dimension, Indices indices) {
  const Format &format =
      cast<FloatType>(input.elementType()).getFloatSemantics();
  auto real = [&](const Val &x) { return Float{x.scalar().bits, &format}; };
  // Combines the elements that differ from this one only in `dimension`.
  auto along = [&](const Float &start, auto combine) {
    Span span{state.index(0), input.size(dimension), state.index(1)};
    return runParallel(
        state, span, Val(start.bits), [&](Indices index, ArrayRef<Val> total) {
          Terms at(indices);
          at[dimension] = index[0];
          Val x = input.at(at);
          return Vals{Scalar{combine(real(total[0]), real(x)).bits,
                             total[0].scalar().poison | x.scalar().poison}};
        });
  };
  Float own = real(input.at(indices));
  Yield largest = along(own, maximum);
  if (!largest)
    return std::nullopt;
  auto weight = [&](const Float &x) {
    return state.approximate("exp", x - real(largest->front()), format,
                             [](ArrayRef<double> y) { return std::exp(y[0]); });
  };
  Yield sum = along(own.like(0), [&](const Float &total, const Float &x) {
    return total + weight(x);
  });
  if (!sum)
    return std::nullopt;
  return Scalar{(weight(own) / real(sum->front())).bits,
                sum->front().scalar().poison};
}

void softmax(State &state, linalg::SoftmaxOp op) {
  if (!isa<FloatType>(op.getInputOperandType().getElementType()))
    return state.runOpaque(op);
  Val source = state.get(op.getInput()), target = state.get(op.getOutput());
  Array input = loadWhole(state, source);
  state.unspecifiedIf(
      !allEqual(input.sizes(), loadWhole(state, target).sizes()),
      "the shapes of the operands differ");
  if (source.isView() && target.isView())
    state.ignoreIf(mayOverlap(source.view(), target.view()),
                   "an output overlaps another operand");
  if (!state.isLive())
    return;
  Array result = state.tabulate(
      input.elementType(), input.sizes(),
      [&state, input, dimension = op.getDimension()](Indices indices) {
        return softmaxAt(state, input, dimension, indices);
      });
  if (target.isView())
    state.memory().storeAll(target.view(), result);
  state.bind(op.getResults(), Vals{result});
}

} // namespace

void addLinalgSoftmax(Registry &r) { r.add<linalg::SoftmaxOp>(softmax); }

} // namespace foldfuzz::semantics
