// Shrinks the program of a finding, and keeps its signature.
#include "fuzzers/campaign/ReduceFinding.h"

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

static std::optional<ReducedFinding>
startingPoint(Checker &checker, StringRef text, const Finding &finding) {
  std::optional<ReducedFinding> best;
  for (StringRef start :
       {StringRef(finding.core), StringRef(finding.before), text}) {
    if (start.empty())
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
  std::optional<ReducedFinding> best = startingPoint(checker, text, finding);
  if (!best)
    return std::nullopt;
  if (onImprovement)
    onImprovement(*best);

  auto stillShows = [&](StringRef candidate) {
    std::optional<Finding> found = show(checker, candidate, best->finding);
    // Whoever brought a crash expects a crash back.
    if (!found || found->kind != best->finding.kind)
      return false;
    if (std::optional<Finding> better = showPlainer(checker, candidate, *found))
      found = std::move(better);
    best = {candidate.str(), std::move(*found)};
    if (onImprovement)
      onImprovement(*best);
    return true;
  };

  bool allowed = context.allowsUnregisteredDialects();
  context.allowUnregisteredDialects(allowed ||
                                    finding.target.allowUnregistered);
  llvm::scope_exit restore([&] { context.allowUnregisteredDialects(allowed); });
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
  }
  return best;
}

} // namespace foldfuzz
