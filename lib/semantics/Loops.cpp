// Counting loops, one inside another.
#include "lib/semantics/Loops.h"

#include "lib/semantics/Summaries.h"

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
                     ArrayRef<Val> carried, LoopBody body) {
  if (spans.empty())
    return body(indices, carried);
  const Span &span = spans.front();
  indices.emplace_back();
  return runCounted(
      state, span, carried, [&](Indices index, ArrayRef<Val> values) {
        indices.back() = index[0];
        if (state.options().nudge != 0) {
          Term last = udiv(span.high - 1 - span.low, span.step) * span.step;
          indices.back() = span.low + last - (index[0] - span.low);
        }
        return runNest(state, spans.drop_front(), indices, values, body);
      });
}

Yield runParallel(State &state, ArrayRef<Span> spans, ArrayRef<Val> carried,
                  LoopBody body) {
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
  return runNest(state, spans, {}, carried, body);
}

} // namespace foldfuzz::semantics
