// Shrinks the program of a finding, and keeps its signature.
#include "fuzzers/campaign/ReduceFinding.h"

#include "llvm/ADT/ScopeExit.h"

namespace foldfuzz {

/// Less is more convincing.
static std::pair<Certainty, Mode> rankOf(const Finding &finding) {
  return {finding.certainty, finding.target.mode};
}

namespace {

/// Asks the checker how a text shows one fault.
class Observer {
public:
  explicit Observer(Checker &checker) : checker(checker) {}

  /// In the mode of `wanted`.
  std::optional<Finding> show(StringRef text, const Finding &wanted) {
    std::optional<Finding> found = checker.reproduce(text, wanted);
    if (found)
      isHidden = false;
    else if (isHidden && wanted.target.isStepwise())
      for (Finding &other : checker.check({text}, wanted.target).findings)
        if (other.signature == wanted.signature)
          found = std::move(other);
    if (found && found->certainty > wanted.certainty)
      return std::nullopt;
    return found;
  }

  /// In the first mode with all patterns on that is better than that of
  /// `wanted`.
  std::optional<Finding> showBetter(StringRef text, Finding wanted) {
    for (const TargetSpec &plainer : wanted.target.plainerVariants()) {
      wanted.target = plainer;
      if (std::optional<Finding> found = show(text, wanted))
        return found;
    }
    return std::nullopt;
  }

private:
  Checker &checker;
  /// `reproduce` stops at the first function that fails, which may be another.
  /// Until it has worked once, the slower `check` looks behind that.
  bool isHidden = true;
};

} // namespace

static std::optional<ReducedFinding>
startingPoint(Observer &observer, StringRef text, const Finding &finding) {
  std::optional<ReducedFinding> best;
  for (StringRef start :
       {StringRef(finding.core), StringRef(finding.before), text}) {
    if (start.empty())
      continue;
    std::optional<Finding> found = observer.showBetter(start, finding);
    if (!found && !best)
      found = observer.show(start, finding);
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
  Observer observer(checker);
  std::optional<ReducedFinding> best = startingPoint(observer, text, finding);
  if (!best)
    return std::nullopt;
  if (onImprovement)
    onImprovement(*best);

  auto stillShows = [&](StringRef candidate) {
    std::optional<Finding> found = observer.show(candidate, best->finding);
    // Whoever brought a crash expects a crash back.
    if (!found || found->kind != best->finding.kind)
      return false;
    if (std::optional<Finding> better = observer.showBetter(candidate, *found))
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
