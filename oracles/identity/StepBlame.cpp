#include "oracles/identity/StepBlame.h"

#include "lib/pipeline/Pipeline.h"

namespace foldfuzz {

TargetSpec guiltyPassOf(const Finding &finding) {
  TargetSpec target = finding.target;
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(target.pipeline));
  if (finding.rule != pipeline.whole().name)
    target.pipeline = pipeline.passes[finding.step - 1].pipeline;
  return target;
}

/// The first of `steps` that can have led to `whole`.
static Candidate *stepBehind(const Candidate &whole,
                             MutableArrayRef<Candidate> steps) {
  Candidate *found = nullptr;
  for (Candidate &step : steps) {
    if (step.step != whole.step || step.rule != whole.rule ||
        step.leavesValidIR ||
        (step.standing == Standing::Whole && step.pattern.empty()))
      continue;
    // An earlier one has been repaired; and a crash may follow from invalid IR.
    if (whole.isFatal() && step.isFatal() &&
        (!found || step.kind == Kind::Invalid))
      found = &step;
    // An op that a folder has spoilt may well be invalid for a while.
    if (!whole.isFatal() &&
        (step.kind == whole.kind ||
         (isFold(step.pattern) && step.stepCause == cause::declined)) &&
        (whole.function.empty() || step.function.empty() ||
         step.function == whole.function) &&
        (!found || step.certainty < found->certainty))
      found = &step;
  }
  return found;
}

/// Takes the verdicts of the steps where they decide what the whole left open.
static void adoptProofs(RunResult &whole, const RunResult &traced) {
  if (traced.outcome != Outcome::Finished || traced.declined ||
      whole.declined || !traced.internalError.empty() ||
      !whole.candidates.empty() || !traced.candidates.empty())
    return;
  for (auto [function, bySteps] : llvm::zip(whole.functions, traced.functions))
    if (function.verdict > Verdict::Vacuous &&
        (bySteps.verdict == Verdict::Proved ||
         bySteps.verdict == Verdict::Bounded))
      function = bySteps;
}

static void blame(RunResult &whole, TargetExecutor &executor,
                  const Source &source, const RunPlan &plan,
                  StringRef onlyPattern, bool triesSlices) {
  if (!executor.targets[plan.target].seesInsidePasses() || !whole.error.empty())
    return;
  RunPlan tracing{.target = plan.target,
                  .rigor = std::max(plan.rigor, Rigor::Local),
                  .onlyRule = onlyPattern.str(),
                  .checkRefinement = plan.checkRefinement,
                  .patience = 0.25,
                  .tracesPasses = true,
                  .skippedRules = plan.skippedRules};
  // The IR inside a pass can be anything, so a failure of ours there is no
  // news.
  RunResult traced = executor.run(source, tracing);
  adoptProofs(whole, traced);

  llvm::SmallPtrSet<const Candidate *, 4> used;
  for (Candidate &candidate : whole.candidates) {
    Candidate *step = stepBehind(candidate, traced.candidates);
    if (!step)
      continue;
    used.insert(step);
    if (step->before.empty() && step->isDeath() && step->site.attempt >> 32) {
      tracing.probe = {step->site.attempt};
      step->stepBefore = executor.runConfirmed(source, tracing).probedIR;
    }
    std::tie(candidate.pattern, candidate.op, candidate.stepCause,
             candidate.stepBefore, candidate.address) =
        std::tie(step->pattern, step->op, step->stepCause, step->stepBefore,
                 step->address);
    if (candidate.kind == Kind::Invalid && step->key.rule == "printer")
      candidate.key = step->key;
  }

  std::vector<Candidate> more;
  for (Candidate &step : traced.candidates) {
    if (used.contains(&step))
      continue;
    if (step.standing == Standing::Alone) {
      if (step.isFatal() && size_t(step.site.function) < whole.functions.size())
        whole.functions[step.site.function] = {step.function, Verdict::Failed};
      more.push_back(step);
    } else if (triesSlices && !step.slice.empty()) {
      RunPlan ofSlice{.target = guiltyPassOf(step)};
      RunResult result = executor.run({step.slice}, ofSlice);
      blame(result, executor, {step.slice}, ofSlice, step.pattern,
            /*triesSlices=*/false);
      if (std::optional<Candidate> alone =
              confirmSlice(step, std::move(result.candidates)))
        more.push_back(std::move(*alone));
    }
  }
  // The candidate that ended the run stays the last.
  whole.candidates.insert(whole.candidates.begin(), more.begin(), more.end());
}

void blameSteps(RunResult &whole, TargetExecutor &executor,
                const Source &source, const RunPlan &plan,
                StringRef onlyPattern) {
  blame(whole, executor, source, plan, onlyPattern, /*triesSlices=*/true);
}

} // namespace foldfuzz
