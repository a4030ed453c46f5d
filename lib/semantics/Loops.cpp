// Counting loops, one inside another.
#include "lib/semantics/Loops.h"

#include "lib/semantics/Order.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Summaries.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/CallInterfaces.h"

namespace foldfuzz::semantics {

static Term hasBadStep(const Span &span) {
  return span.sign == Sign::Signed ? sle(span.step, 0) : span.step == 0;
}

Vals bodyArguments(Indices indices, ArrayRef<Val> carried) {
  Vals arguments(indices.begin(), indices.end());
  llvm::append_range(arguments, carried);
  return arguments;
}

Yield runCounted(State &state, const Span &span, ArrayRef<Val> carried,
                 LoopBody body) {
  state.undefinedIf(span.poison, "a bound or the step is poison");
  state.undefinedIf(hasBadStep(span), "the step is not positive");
  if (isSummarized(state, span))
    return summarize(state, span, carried, body);
  Term counter = span.low;
  return state.loop(
      Vals(carried),
      [&](ArrayRef<Val> values) {
        return State::Test{span.sign == Sign::Signed ? slt(counter, span.high)
                                                     : ult(counter, span.high),
                           Vals(values)};
      },
      [&](ArrayRef<Val> values) {
        Yield next = body(counter, values);
        state.unspecifiedIf(addOverflows(counter, span.step, span.sign),
                            "the induction variable overflows");
        counter = counter + span.step;
        return next;
      });
}

static Yield runNest(State &state, ArrayRef<Span> spans, Terms indices,
                     ArrayRef<Val> carried, LoopBody body, bool backwards) {
  if (spans.empty())
    return body(indices, carried);
  const Span &span = spans.front();
  indices.emplace_back();
  return runCounted(
      state, span, carried, [&](Indices index, ArrayRef<Val> values) {
        indices.back() = index[0];
        if (backwards) {
          Term last = udiv(span.high - 1 - span.low, span.step) * span.step;
          indices.back() = span.low + last - (index[0] - span.low);
        }
        return runNest(state, spans.drop_front(), indices, values, body,
                       backwards);
      });
}

static Yield runUnordered(State &state, ArrayRef<Span> spans,
                          ArrayRef<Val> carried, LoopBody body,
                          bool backwards) {
  state.noteUnordered();
  Term empty;
  for (const Span &span : spans) {
    state.undefinedIf(span.poison & !empty, "a bound or the step is poison");
    state.undefinedIf(hasBadStep(span) & !empty, "the step is not positive");
    state.ignoreIf((span.poison | hasBadStep(span)) & empty,
                   "an empty loop has a bad bound or step");
    empty |= sge(span.low, span.high);
  }
  // An outer loop may be long although an inner one is empty.
  if (empty.isTrue())
    return Vals(carried);
  return runNest(state, spans, {}, carried, body,
                 backwards || state.options().nudge != 0);
}

Yield runParallel(State &state, ArrayRef<Span> spans, ArrayRef<Val> carried,
                  LoopBody body) {
  return runUnordered(state, spans, carried, body, /*backwards=*/false);
}

/// Whether the order of the iterations can show although they do not race.
static bool hasOrderedEffects(Operation *loop) {
  return loop
      ->walk([](Operation *op) {
        return !hasSemantics(op->getName()) ||
                       isa<memref::AtomicRMWOp, memref::GenericAtomicRMWOp,
                           vector::PrintOp, CallOpInterface>(op)
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

Yield runThreads(State &state, Operation *loop, ArrayRef<Span> spans,
                 ArrayRef<Val> carried, bool reduces, LoopBody body) {
  bool backwards = false;
  if (reduces || hasOrderedEffects(loop)) {
    const RunOptions &options = state.options();
    backwards = options.choosing == Choosing::Other ||
                (options.liberties.order && !coversOrders(state) &&
                 state.inputs().get(Unknown::reversal()).isTrue());
    (void)state.release(Term::boolean(backwards || state.isSymbolic()),
                        "the order of a parallel loop");
  }
  Races &races = state.memory().races();
  races.enterLoop();
  Yield results = runUnordered(
      state, spans, carried,
      [&](Indices indices, ArrayRef<Val> values) {
        races.nextIteration();
        return body(indices, values);
      },
      backwards);
  races.leaveLoop();
  return results;
}

} // namespace foldfuzz::semantics
