// Shrinks the program of a finding, and keeps its signature.
#include "fuzzers/campaign/ReduceFinding.h"

#include "llvm/ADT/ScopeExit.h"

namespace foldfuzz {

/// Less is more convincing.
static std::pair<Certainty, Mode> rankOf(const Finding &finding) {
  return {finding.certainty, finding.driver.mode};
}

/// How `text` shows the fault in `mode`, if no less surely than `wanted`.
static std::optional<Finding> showIn(Mode mode, Checker &checker,
                                     StringRef text, Finding wanted) {
  if (mode != wanted.driver.mode)
    wanted.driver = {.mode = mode,
                     .allowUnregistered = wanted.driver.allowUnregistered};
  std::optional<Finding> found = checker.reproduce(text, wanted);
  if (found && found->certainty > wanted.certainty)
    return std::nullopt;
  return found;
}

/// The same in the first mode with all patterns on that is better than the
/// mode of `wanted`.
static std::optional<Finding> showBetter(Checker &checker, StringRef text,
                                         const Finding &wanted) {
  for (Mode mode : {Mode::Canonicalize, Mode::BottomUp})
    if (mode < wanted.driver.mode)
      if (std::optional<Finding> found = showIn(mode, checker, text, wanted))
        return found;
  return std::nullopt;
}

static std::optional<ReducedFinding>
startingPoint(Checker &checker, StringRef text, const Finding &finding) {
  std::optional<ReducedFinding> best;
  for (StringRef start : {StringRef(finding.before), text}) {
    if (start.empty())
      continue;
    std::optional<Finding> found = showBetter(checker, start, finding);
    if (!found && !best)
      found = showIn(finding.driver.mode, checker, start, finding);
    if (found && (!best || rankOf(*found) < rankOf(best->finding)))
      best = {start.str(), std::move(*found)};
    if (best && best->finding.driver.mode == Mode::Canonicalize)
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
    const Finding &wanted = best->finding;
    std::optional<Finding> found =
        showIn(wanted.driver.mode, checker, candidate, wanted);
    if (!found)
      return false;
    if (std::optional<Finding> better = showBetter(checker, candidate, *found))
      found = std::move(better);
    best = {candidate.str(), std::move(*found)};
    if (onImprovement)
      onImprovement(*best);
    return true;
  };

  bool allowed = context.allowsUnregisteredDialects();
  context.allowUnregisteredDialects(allowed ||
                                    finding.driver.allowUnregistered);
  llvm::scope_exit restore([&] { context.allowUnregisteredDialects(allowed); });
  // What one mode refused, a better one may accept.
  for (std::optional<Mode> mode; mode != best->finding.driver.mode;) {
    mode = best->finding.driver.mode;
    std::optional<Reducer> reducer = llvm::expectedToOptional(
        Reducer::create(context, best->text, stillShows, limits));
    if (!reducer)
      break;
    // The steps that lead up to the guilty one fold what no reduction may.
    do
      reducer->run();
    while (!best->finding.before.empty() &&
           reducer->offer(best->finding.before));
  }
  return best;
}

} // namespace foldfuzz
