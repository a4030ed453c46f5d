// scf: loops, in order and in parallel.
#include "lib/semantics/Loops.h"

#include "lib/semantics/Registry.h"
#include "lib/semantics/Slices.h"

#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz::semantics {
namespace {

using namespace scf;

void runFor(State &state, ForOp op) {
  Span span{state.defined(op.getLowerBound()),
            state.defined(op.getUpperBound()), state.defined(op.getStep()),
            op.getUnsignedCmp() ? Sign::Unsigned : Sign::Signed};
  state.bind(op.getResults(),
             runCounted(state, span, state.get(op.getInitArgs()),
                        [&](Indices index, ArrayRef<Val> carried) {
                          return state.run(op.getRegion(),
                                           bodyArguments(index, carried));
                        }));
}

void runWhile(State &state, WhileOp op) {
  auto test = [&](ArrayRef<Val> carried) -> std::optional<State::Test> {
    Yield yielded = state.run(op.getBefore(), carried);
    if (!yielded)
      return std::nullopt;
    return State::Test{state.defined(yielded->front().scalar()),
                       Vals(ArrayRef(*yielded).drop_front())};
  };
  state.bind(
      op.getResults(),
      state.loop(state.get(op.getInits()), test, [&](ArrayRef<Val> values) {
        return state.run(op.getAfter(), values);
      }));
}

SmallVector<Span, 2> spansOf(State &state, LoopLikeOpInterface loop) {
  auto read = [&](OpFoldResult number) {
    auto value = dyn_cast<Value>(number);
    return value ? state.scalar(value) : Scalar{state.defined(number)};
  };
  auto lows = loop.getLoopLowerBounds(), highs = loop.getLoopUpperBounds();
  auto steps = loop.getLoopSteps();
  SmallVector<Span, 2> spans;
  for (auto [from, to, by] : llvm::zip(*lows, *highs, *steps)) {
    Scalar low = read(from), high = read(to), step = read(by);
    spans.push_back({low.bits, high.bits, step.bits, Sign::Signed,
                     low.poison | high.poison | step.poison});
  }
  return spans;
}

void runReductions(State &state, ParallelOp op) {
  auto reduce = cast<ReduceOp>(op.getBody()->getTerminator());
  auto body = [&](Indices indices, ArrayRef<Val> carried) -> Yield {
    Yield values = state.run(op.getRegion(), bodyArguments(indices, {}));
    if (!values)
      return std::nullopt;
    for (auto [value, sofar, region] :
         llvm::zip(*values, carried, reduce.getReductions())) {
      Yield combined = state.run(region, {sofar, value});
      if (!combined)
        return std::nullopt;
      value = combined->front();
    }
    return values;
  };
  state.bind(op.getResults(), runParallel(state, spansOf(state, op),
                                          state.get(op.getInitVals()), body));
}

/// Each thread sees the shared outputs as they were before the loop.
void runForall(State &state, ForallOp op) {
  Vals outputs = state.get(op.getOutputs());
  auto body = [&](Indices indices, ArrayRef<Val> carried) -> Yield {
    if (!state.run(op.getRegion(), bodyArguments(indices, outputs)))
      return std::nullopt;
    Vals results(carried);
    for (Operation &write : op.getTerminator().getYieldingOps()) {
      auto insert = dyn_cast<tensor::ParallelInsertSliceOp>(write);
      auto outs = op.getRegionOutArgs();
      auto *out = insert ? llvm::find(outs, insert.getDest()) : outs.end();
      if (out == outs.end()) {
        state.abandon(write.getName().getStringRef());
        return std::nullopt;
      }
      Val &result = results[out - outs.begin()];
      Array part = state.array(insert.getSource()), whole = result.array();
      state.ignoreIf(part.shapeIsPoison() | whole.shapeIsPoison(),
                     "the shape of an operand is poison");
      result = insertSlice(
          state, part, whole,
          sliceOf(state, insert, whole.sizes(), insert.getSourceType()));
    }
    return results;
  };
  state.bind(op.getResults(),
             runParallel(state, spansOf(state, op), outputs, body));
}

} // namespace

void addSCFLoops(Registry &r) {
  r.addMover<ForOp>(runFor);
  r.addMover<WhileOp>(runWhile);
  r.addMover<ParallelOp>(runReductions);
  r.addMover<ForallOp>(runForall);
  r.addPart<ConditionOp, ReduceOp, ReduceReturnOp, InParallelOp>();
}

} // namespace foldfuzz::semantics
