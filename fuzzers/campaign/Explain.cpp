#include "fuzzers/campaign/Explain.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/support/IR.h"
#include "lib/target/Death.h"
#include "oracles/identity/StepBlame.h"

namespace foldfuzz {

/// A rule that takes this share of its time on so small a program spins.
constexpr double patienceForSpins = 0.05;

/// Whether `key`, a `Rule::key`, is that of `rule` as a finding on `op` has it.
static bool isKeyOf(StringRef key, StringRef rule, StringRef op) {
  auto [root, name] = key.split('/');
  if (rule.consume_back("::fold"))
    return root == rule && name == "fold";
  // Patterns of one name on one op are numbered.
  return name.consume_front(rule) && (name.empty() || name.starts_with("#")) &&
         (root == op || !root.contains('.') || root.ends_with("*"));
}

static bool hasPoisonArgument(const Finding &finding) {
  return finding.counterexample &&
         llvm::any_of(finding.counterexample->arguments, [](const auto &each) {
           return StringRef(each.value).contains("poison");
         });
}

namespace {

/// Tells what the culprit of one finding does to other programs.
class VariantChecker {
public:
  VariantChecker(MLIRContext &context, const CheckOptions &options,
                 const Finding &finding)
      : executor(context, options), finding(finding) {
    const TargetSpec &target = finding.target;
    plan.target = llvm::expectedToOptional(executor.targets.resolve(target))
                      .value_or(target);
    plan.patience = finding.kind == Kind::Hang ? patienceForSpins : 0.5;
    if (target.isStepwise() || target.mode == Mode::Claims)
      plan.onlyRule = finding.rule;
    if (target.isStepwise() && !finding.op.empty())
      rule = finding.rule;
    // A rule of canonicalization may have another name inside a pass.
    if (executor.targets[plan.target].seesInsidePasses() &&
        !finding.isOfCanonicalization() && finding.pattern != "driver")
      rule = finding.pattern;
    // Of the driver's own steps, only the verdict of the whole run tells.
    if (target.isStepwise() && rule.empty())
      plan.onlyRule.clear();
  }

  StringRef actor() const {
    return !rule.empty()                         ? "the rule"
           : finding.target.mode == Mode::Claims ? "the claim"
                                                 : "the pass";
  }

  /// The case itself tells by which cause its fault is known in a single run.
  /// Returns whether it shows that fault.
  bool calibrate(StringRef text) {
    RunResult result = run(text);
    const Candidate *fault = faultOf(result);
    if (fault)
      cause = fault->key;
    return fault;
  }

  /// A rule that reads stray memory may be right by luck. Returns whether all
  /// proofs hold in another process too.
  bool confirmProofs(MutableArrayRef<Variant> variants) {
    executor.restart();
    return llvm::none_of(llvm::reverse(variants), [&](Variant &variant) {
      if (variant.verdict != Verdict::Proved)
        return false;
      judge(variant);
      return variant.isWrong();
    });
  }

  void judge(Variant &variant) {
    RunResult result = run(variant.program);
    if (const Candidate *fault = faultOf(result))
      return blame(variant, *fault);
    auto giveUp = [&](const Twine &why) {
      variant.verdict = Verdict::Unsupported;
      variant.note = StringRef(why.str()).split('\n').first;
    };
    if (std::string error =
            result.error + result.internalError + result.skipped;
        !error.empty())
      return giveUp(error);
    if (result.outcome != Outcome::Finished ||
        (!result.candidates.empty() && !finding.target.isStepwise()))
      return giveUp("another fault is in the way");
    variant.verdict = verdictOf(variant.program, result);
    if (variant.isWrong())
      return giveUp("a fault shows that is not this rule's");
    // Many claims are only asked on samples, which leave no verdict.
    if (finding.target.mode == Mode::Claims)
      variant.verdict = std::max(variant.verdict, Verdict::Tested);
    for (const FunctionVerdict &function : result.functions)
      if (function.verdict == variant.verdict && function.note != "not judged")
        variant.note = function.note;
  }

private:
  RunResult run(StringRef text) {
    // To name the frames of a crash would cost more than all the rest.
    if (finding.kind <= Kind::Hang && finding.target.isStepwise())
      if (auto reply = executor.runConfirmed({text}, plan);
          reply.death && isTargetsFault(*reply.death)) {
        const Death &death = *reply.death;
        reply.candidates.push_back(candidateOf(death));
        reply.candidates.back().blame(death.rule, death.op, death.site);
        return std::move(reply);
      }
    RunResult result = executor.run({text}, plan);
    blameSteps(result, executor, {text}, plan, rule);
    return result;
  }

  bool isOfCulprit(const Candidate &found) const {
    if (found.kind == Kind::Hang && finding.kind != Kind::Hang)
      return false;
    if (found.key.isShared && found.key == finding.key)
      return true;
    if (found.kind == Kind::Hang && !found.cycle.empty())
      return found.rule == finding.rule || found.cycle == finding.cycle;
    if (found.rule != finding.rule)
      return false;
    if (!found.site.isPass)
      return found.op == finding.op;
    // A pass has many faults.
    return rule.empty() ? found.kind == finding.kind : found.pattern == rule;
  }

  const Candidate *faultOf(const RunResult &result) const {
    const Candidate *best = nullptr;
    for (const Candidate &found : result.candidates)
      if (isOfCulprit(found) && (!best || found.certainty < best->certainty))
        best = &found;
    return best;
  }

  void blame(Variant &variant, const Candidate &fault) const {
    variant.note = fault.message;
    if (fault.certainty > finding.certainty) {
      variant.verdict = Verdict::Unsupported;
      variant.note = "disputed: " + variant.note;
      return;
    }
    variant.verdict = fault.isFatal() ? Verdict::Failed : Verdict::Refuted;
    if (fault.kind != finding.kind)
      variant.remark = nameOf(fault.kind);
    else if (hasPoisonArgument(fault) && !hasPoisonArgument(finding))
      variant.remark = "on a poison argument";
    variant.isSameFault = variant.remark.empty() && fault.key == cause;
    variant.before = fault.before;
    variant.after = fault.after;
  }

  /// The weakest verdict on the steps of the rule, if there are any.
  Verdict weakestOfRule(const RunResult &result) const {
    Verdict verdict = Verdict::Unchanged;
    for (const auto &[key, verdicts] : result.fired)
      for (auto [index, count] : llvm::enumerate(verdicts.counts))
        if (count && isKeyOf(key, rule, finding.op))
          verdict = weakest(verdict, Verdict(std::max<size_t>(index, 1)));
    return verdict;
  }

  Verdict verdictOf(StringRef text, const RunResult &result) {
    if (!rule.empty() && finding.target.isStepwise())
      return weakestOfRule(result);
    Verdict whole = result.functions.empty() ? result.verdict : Verdict();
    for (const FunctionVerdict &function : result.functions)
      whole = weakest(whole, function.verdict);
    if (rule.empty() || whole == Verdict::Unchanged)
      return whole;
    // A step inside a pass need not be right by itself, so the trace only tells
    // whether it happened.
    RunResult traced = executor.run({text}, {.target = plan.target,
                                             .rigor = Rigor::Local,
                                             .checkRefinement = false,
                                             .tracesPasses = true});
    if (weakestOfRule(traced) != Verdict::Unchanged)
      return whole;
    bool isTraced = llvm::all_of(traced.functions, [](const auto &function) {
      return function.note.empty() || function.note == "not judged";
    });
    return isTraced && traced.outcome == Outcome::Finished
               ? Verdict::Unchanged
               : Verdict::Unsupported;
  }

  TargetExecutor executor;
  const Finding &finding;
  RunPlan plan;
  /// The fold or pattern whose steps can be told from the others, if any.
  std::string rule;
  BugKey cause;
};

} // namespace

Explanation explain(MLIRContext &context, const CheckOptions &options,
                    StringRef text, const Finding &finding,
                    const ReduceLimits &limits) {
  Explanation explanation;
  VariantChecker judge(context, options, finding);
  // Variants are printed, which must not be what tells them from the case.
  OwningOpRef<ModuleOp> module = tryParse(context, text);
  if (!module)
    return explanation;
  if (!judge.calibrate(printIR(*module))) {
    explanation.boundary = {
        "No variant can be compared with the case: printed and run again, it "
        "does not show the fault."};
    return explanation;
  }
  for (Variant &variant : variantsOf(context, text, finding.op)) {
    if (limits.reached()) {
      ++explanation.untried;
      continue;
    }
    judge.judge(variant);
    if (!variant.isDrastic || variant.verdict != Verdict::Unchanged)
      explanation.variants.push_back(std::move(variant));
  }
  // To start another program again for each would take too long.
  bool isSteady =
      !finding.target.opt.empty() || judge.confirmProofs(explanation.variants);
  for (Variant &variant : explanation.variants)
    if (!isSteady && variant.verdict == Verdict::Proved) {
      variant.verdict = Verdict::Tested;
      variant.note = "the output changes from run to run";
    }
  explanation.boundary = boundaryOf(explanation.variants, judge.actor());
  if (!isSteady)
    explanation.boundary.emplace_back(
        "The output changes from run to run, so no variant is called right.");
  return explanation;
}

std::vector<std::string> outputsWithoutRule(MLIRContext &context,
                                            const CheckOptions &options,
                                            ArrayRef<std::string> texts,
                                            const Finding &finding) {
  std::vector<std::string> outputs(texts.size());
  // A pass numbers its unnamed patterns in another way.
  if (!finding.target.isStepwise() || !finding.target.opt.empty() ||
      StringRef(finding.rule).contains('#'))
    return outputs;
  TargetExecutor executor(context, options);
  RunPlan plan{.target = finding.target.inMode(Mode::Pipeline),
               .checkRefinement = false,
               .patience = patienceForSpins,
               .withoutOracles = true,
               .skippedRules = finding.rule,
               .keepsOutput = true};
  plan.target.pipeline = canonicalizePipeline;
  for (auto [text, output] : llvm::zip(texts, outputs))
    if (auto reply = executor.runConfirmed({text}, plan);
        reply.outcome == Outcome::Finished)
      output = reply.probedIR;
  return outputs;
}

} // namespace foldfuzz
