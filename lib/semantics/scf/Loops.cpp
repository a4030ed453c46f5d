// scf: loops, in order and in parallel.
#include "lib/semantics/Loops.h"

#include "lib/compat/Attributes.h"
#include "lib/semantics/Order.h"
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
            compat::getIfDeclared(op, "unsignedCmp") ? Sign::Unsigned
                                                     : Sign::Signed};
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
  state.bind(op.getResults(), state.loop(
                                  state.get(op.getInits()), test,
                                  [&](ArrayRef<Val> values) {
                                    return state.run(op.getAfter(), values);
                                  },
                                  /*counts=*/false));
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

/// `terms` are the initial value, and then what each iteration gave.
Val inEveryOrder(State &state, Region &region, const Reducer &reducer,
                 Val total, ArrayRef<Val> terms) {
  if (reducer.rounds())
    return inAnyOrder(state, reducer, region.getArgument(0).getType(),
                      total.scalar(), terms);
  if (reducer.kind != Reducer::Kind::Other)
    return total;
  // Threads combine their own terms first, so the grouping is free too.
  Yield fromRight = Vals{terms.back()};
  for (const Val &term : llvm::reverse(terms.drop_back()))
    if (fromRight)
      fromRight = state.run(region, {term, fromRight->front()});
  if (fromRight && !isPlainlySame(fromRight->front(), total))
    return poisonIf(
        state, state.release(Term::boolean(true), "the order of a reduction"),
        total);
  releaseIfOrderMatters(
      state, terms.front(), terms.size() - 1,
      [&](size_t i, ArrayRef<Val> sofar) {
        return state.run(region, {sofar[0], terms[i + 1]});
      },
      total);
  return total;
}

void runReductions(State &state, ParallelOp op) {
  auto regions = cast<ReduceOp>(op.getBody()->getTerminator()).getReductions();
  Vals start = state.get(op.getInitVals());
  SmallVector<Reducer, 2> reducers;
  SmallVector<Vals, 2> terms;
  bool reduces = false;
  for (auto [region, first] : llvm::zip(regions, start)) {
    Reducer reducer = Reducer::of(
        region.getArgument(0), region.front().getTerminator()->getOperand(0));
    if (reducer.rounds() && reducer.term != region.getArgument(1))
      reducer = {};
    reduces |= reducer.kind != Reducer::Kind::Commutative;
    reducers.push_back(reducer);
    terms.push_back({first});
  }
  auto body = [&](Indices indices, ArrayRef<Val> carried) -> Yield {
    Yield values = state.run(op.getRegion(), bodyArguments(indices, {}));
    if (!values)
      return std::nullopt;
    for (auto [value, sofar, region, taken] :
         llvm::zip(*values, carried, regions, terms)) {
      taken.push_back(value);
      Yield combined = state.run(region, {sofar, value});
      if (!combined)
        return std::nullopt;
      value = combined->front();
    }
    return values;
  };
  Yield totals =
      runThreads(state, op, spansOf(state, op), start, reduces, body);
  if (totals && coversOrders(state))
    for (auto [total, region, reducer, taken] :
         llvm::zip(*totals, regions, reducers, terms))
      total = inEveryOrder(state, region, reducer, total, taken);
  state.bind(op.getResults(), totals);
}

/// False if the two are sure to share no element.
Term mayMeet(const Slice &a, const Slice &b) {
  Term meet = Term::boolean(true);
  for (size_t i = 0; i < a.sizes.size(); ++i) {
    auto last = [&](const Slice &s) {
      return s.offsets[i] + (s.sizes[i] - 1) * s.strides[i];
    };
    Term interleaved = (a.strides[i] == b.strides[i]) &
                       (srem(a.offsets[i] - b.offsets[i], a.strides[i]) != 0);
    meet &= (a.sizes[i] != 0) & (b.sizes[i] != 0) & (!interleaved) &
            sle(smin(a.offsets[i], last(a)), smax(b.offsets[i], last(b))) &
            sle(smin(b.offsets[i], last(b)), smax(a.offsets[i], last(a)));
  }
  return meet;
}

/// Each thread sees the shared outputs as they were before the loop.
void runForall(State &state, ForallOp op) {
  Vals outputs = state.get(op.getOutputs());
  std::vector<std::vector<Slice>> written(outputs.size());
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
      Slice slice =
          sliceOf(state, insert, whole.sizes(), insert.getSourceType());
      result = insertSlice(state, part, whole, slice);
      if (!coversOrders(state))
        continue;
      // Once in memory, these writes race.
      std::vector<Slice> &earlier = written[out - outs.begin()];
      state.spend(earlier.size() / 8);
      for (const Slice &other : earlier)
        state.releaseAll(mayMeet(slice, other), "the order of a parallel loop");
      earlier.push_back(slice);
    }
    return results;
  };
  state.bind(op.getResults(), runThreads(state, op, spansOf(state, op), outputs,
                                         !outputs.empty(), body));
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
