// Concrete inputs first, then the solver, at each width of index.
#include "oracles/refinement/Refinement.h"

#include "oracles/refinement/Prover.h"
#include "oracles/refinement/Testing.h"

namespace foldfuzz {

using namespace refinement;

struct RefinementChecker::Impl {
  explicit Impl(const RefinementLimits &limits)
      : limits(limits), prover(limits) {}

  RefinementResult checkAt(const RefinementQuery &query,
                           const Mentions &mentions, unsigned indexWidth) {
    RunOptions options{indexWidth, limits.unroll};
    options.fuel /= query.economy;
    Trials trials = test(query, mentions, options);
    Verdict verdict = trials.result.verdict;
    bool isOpen = verdict == Verdict::Tested || verdict == Verdict::Unsupported;
    if (!query.useSolver || !isOpen)
      return trials.result;
    RefinementResult result =
        prover.prove(query, mentions, options, trials.sawDefined);
    if (result.verdict == Verdict::Tested && verdict == Verdict::Unsupported) {
      trials.result.usedSolver = result.usedSolver;
      return trials.result;
    }
    return result;
  }

  RefinementLimits limits;
  Prover prover;
};

RefinementChecker::RefinementChecker(const RefinementLimits &limits)
    : impl(std::make_unique<Impl>(limits)) {}

RefinementChecker::~RefinementChecker() = default;

RefinementResult RefinementChecker::check(const RefinementQuery &query) {
  FunctionOpInterface before = query.before, after = query.after;
  if (before.isExternal() || after.isExternal())
    return {Verdict::Unsupported, "a function without a body"};
  if (before.getArgumentTypes() != after.getArgumentTypes() ||
      before.getResultTypes() != after.getResultTypes())
    return {Verdict::Unsupported, "functions of different types"};

  Mentions mentions(query);
  RefinementResult wide = impl->checkAt(query, mentions, 64);
  if (wide.verdict == Verdict::Refuted ||
      !(query.bothIndexWidths || impl->limits.index32))
    return wide;
  RefinementResult narrow = impl->checkAt(query, mentions, 32);
  wide.usedSolver = narrow.usedSolver = wide.usedSolver || narrow.usedSolver;
  // A source that is undefined at one width is judged by the other.
  if (wide.verdict == Verdict::Vacuous || narrow.verdict == Verdict::Vacuous)
    return wide.verdict == Verdict::Vacuous ? narrow : wide;
  return narrow.verdict > wide.verdict ? narrow : wide;
}

} // namespace foldfuzz
