// Shrinks the program of a finding, and keeps its signature.
#include "fuzzers/campaign/ReduceFinding.h"

#include "fuzzers/campaign/Degeneracy.h"
#include "lib/explain/Variant.h"

#include "llvm/ADT/ScopeExit.h"

namespace foldfuzz {

/// Less is more convincing.
static std::pair<Certainty, Mode> rankOf(const Finding &finding) {
  return {finding.certainty, finding.target.mode};
}

/// How `text` shows the fault under the target of `wanted`, if as certainly.
static std::optional<Finding> show(Checker &checker, StringRef text,
                                   const Finding &wanted) {
  std::optional<Finding> found = checker.reproduce(text, wanted);
  return found && found->certainty <= wanted.certainty ? found : std::nullopt;
}

/// The same, under the first plainer variant of that target.
static std::optional<Finding> showPlainer(Checker &checker, StringRef text,
                                          Finding wanted) {
  for (const TargetSpec &plainer : wanted.target.plainerVariants()) {
    wanted.target = plainer;
    if (std::optional<Finding> found = show(checker, text, wanted))
      return found;
  }
  return std::nullopt;
}

/// The same with the kind of `wanted`, and on input of at most that degree.
static std::optional<std::pair<Finding, unsigned>>
showWithin(Checker &checker, DegeneracyMeter &meter, StringRef text,
           const Finding &wanted, unsigned degree) {
  // To look at the program costs less than to crash on it.
  if (meter.ofText(text, wanted.function).degree > degree ||
      (degree == 0 && wanted.kind <= Kind::Hang &&
       meter.isUndefined(text, wanted.function)))
    return std::nullopt;
  std::optional<Finding> found = show(checker, text, wanted);
  // Whoever brought a crash expects a crash back.
  if (!found || found->kind != wanted.kind)
    return std::nullopt;
  unsigned own = meter.measure(text, *found).degree;
  if (own > degree)
    return std::nullopt;
  return std::pair(std::move(*found), own);
}

static bool makeOrdinary(MLIRContext &context, Checker &checker,
                         DegeneracyMeter &meter, ReducedFinding &best,
                         const ReduceLimits &limits) {
  unsigned first = meter.measure(best.text, best.finding).degree;
  unsigned degree = first;
  for (bool isBetter = true; isBetter && degree > 0;) {
    isBetter = false;
    for (Variant &variant : variantsOf(context, best.text, best.finding.op)) {
      if (limits.reached())
        break;
      auto shown =
          showWithin(checker, meter, variant.program, best.finding, degree - 1);
      if (!shown)
        continue;
      best = {std::move(variant.program), std::move(shown->first)};
      degree = shown->second;
      isBetter = true;
      break;
    }
  }
  return degree < first;
}

bool makeOrdinary(MLIRContext &context, Checker &checker, ReducedFinding &best,
                  const ReduceLimits &limits) {
  DegeneracyMeter meter(context, checker.options.refinement);
  return makeOrdinary(context, checker, meter, best, limits);
}

static std::optional<ReducedFinding> startingPoint(Checker &checker,
                                                   DegeneracyMeter &meter,
                                                   StringRef text,
                                                   const Finding &finding) {
  std::optional<ReducedFinding> best;
  for (StringRef start :
       {StringRef(finding.core), StringRef(finding.before), text}) {
    // A core is reduced without regard to its input.
    if (start.empty() || (start.data() == finding.core.data() &&
                          meter.ofText(start, finding.function).degree &&
                          !meter.ofText(text, finding.function).degree))
      continue;
    std::optional<Finding> found = showPlainer(checker, start, finding);
    if (!found && !best)
      found = show(checker, start, finding);
    if (found && (!best || rankOf(*found) < rankOf(best->finding)))
      best = {start.str(), std::move(*found)};
    if (best && best->finding.target.plainerVariants().empty())
      break;
  }
  return best;
}

std::optional<ReducedFinding>
reduceFinding(MLIRContext &context, Checker &checker, StringRef text,
              const Finding &finding, const ReduceLimits &limits,
              function_ref<void(const ReducedFinding &)> onImprovement) {
  bool allowed = context.allowsUnregisteredDialects();
  context.allowUnregisteredDialects(allowed ||
                                    finding.target.allowUnregistered);
  llvm::scope_exit restore([&] { context.allowUnregisteredDialects(allowed); });
  DegeneracyMeter meter(context, checker.options.refinement);
  std::optional<ReducedFinding> best =
      startingPoint(checker, meter, text, finding);
  if (!best)
    return std::nullopt;
  unsigned degree = 0;
  auto announce = [&] {
    if (onImprovement)
      onImprovement(*best);
  };
  auto measure = [&] {
    degree = meter.measure(best->text, best->finding).degree;
    announce();
  };
  measure();

  auto stillShows = [&](StringRef candidate) {
    auto shown = showWithin(checker, meter, candidate, best->finding, degree);
    if (!shown)
      return false;
    best = {candidate.str(), std::move(shown->first)};
    degree = shown->second;
    if (auto better = showPlainer(checker, candidate, best->finding)) {
      best->finding = std::move(*better);
      measure();
    } else {
      announce();
    }
    return true;
  };

  // What one mode refused, a better one may accept.
  for (std::optional<Mode> mode; mode != best->finding.target.mode;) {
    mode = best->finding.target.mode;
    std::optional<Reducer> reducer = llvm::expectedToOptional(
        Reducer::create(context, best->text, stillShows, limits));
    if (!reducer)
      break;
    reducer->siftWith(checker.sieveFor(best->finding));
    reducer->focusOn(finding.op);
    // The steps that lead up to the guilty one fold what no reduction may.
    do
      reducer->run();
    while (!best->finding.before.empty() &&
           reducer->offer(best->finding.before));
    if (degree > 0 && makeOrdinary(context, checker, meter, *best, limits)) {
      measure();
      // The program may shrink further, now that it is another.
      mode.reset();
    }
  }
  return best;
}

} // namespace foldfuzz
