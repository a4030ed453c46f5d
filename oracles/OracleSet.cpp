#include "oracles/OracleSet.h"

#include "lib/target/Doubt.h"
#include "oracles/identity/Evidence.h"
#include "oracles/identity/RuleKey.h"

namespace foldfuzz {

OracleSet::OracleSet(MLIRContext &context, const CheckOptions &options,
                     VerdictCache &cache, SolverPolicy *policy) {
  oracles.push_back(makeContractOracle());
  oracles.push_back(makeValidityOracle(cache));
  oracles.push_back(makeEncodingOracle(options.strictEncodings));
  oracles.push_back(makeGuaranteeOracle());
  oracles.push_back(makeRefinementOracle(options.refinement, cache, policy));
  refinement = oracles.back().get();
  oracles.push_back(makeUserOracle(context));
  // It must not hide what the step does once the dialect is there.
  oracles.push_back(makeLoadingOracle(context, options.target.opt));
}

OracleResult OracleSet::ask(const Rewrite &rewrite, RunContext &run) {
  const RunPlan &plan = run.plan;
  bool checksRefinement =
      plan.checkRefinement &&
      (plan.onlyRule.empty() || plan.onlyRule == rewrite.rule.name);
  OracleResult all;
  if (!checksRefinement && !rewrite.isOfModule())
    all = {.verdict = Verdict::Unsupported, .note = "not judged"};
  for (const std::unique_ptr<Oracle> &oracle : oracles) {
    bool isInvalid = all.verdict == Verdict::Failed;
    if (!run.unreadable.empty() && !isInvalid && oracle->needsMeaning()) {
      all.verdict = Verdict::Unsupported;
      all.note = run.unreadable;
      break;
    }
    if ((isInvalid && !oracle->explainsInvalidIR()) ||
        (!checksRefinement && oracle.get() == refinement))
      continue;
    run.progress.enter(Phase::Oracle);
    auto [candidate, verdict, note] = oracle->ask(rewrite, run);
    if (candidate && candidate->kind == Kind::Invalid &&
        !candidate->leavesValidIR)
      verdict = Verdict::Failed;
    if (verdict > all.verdict || (verdict == all.verdict && !note.empty())) {
      all.verdict = verdict;
      all.note = std::move(note);
    }
    if (candidate && isInvalid && all.candidate)
      all.candidate->key = std::move(candidate->key);
    else if (candidate && (!all.candidate ||
                           candidate->certainty < all.candidate->certainty))
      all.candidate = std::move(candidate);
  }
  if (all.candidate && rewrite.step)
    narrowKey(*all.candidate, *rewrite.step);
  if (all.candidate && rewrite.step && plan.target.isStepwise())
    all.candidate->evidence = evidenceOf(*all.candidate, *rewrite.step);
  if (all.candidate && rewrite.step && rewrite.step->root)
    dispute(*all.candidate, doubtAbout(rewrite.step->root));
  return all;
}

} // namespace foldfuzz
