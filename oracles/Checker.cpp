#include "oracles/Checker.h"

#include "lib/input/Hints.h"
#include "lib/pipeline/Pipeline.h"
#include "lib/support/Stopwatch.h"
#include "oracles/Pieces.h"
#include "oracles/identity/CommonCause.h"
#include "oracles/identity/PassKey.h"
#include "oracles/identity/StepBlame.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

constexpr double solverShareOfScreening = 0.15;
/// A module with more functions is cut up once this many of them have failed.
constexpr size_t mostFunctionsUncut = 16, mostFailuresUncut = 3;

/// Of two findings with one signature: whether `a` is the one to report.
static bool isStronger(const Finding &a, const Finding &b) {
  return std::tie(a.certainty, a.target.mode, a.kind) <
         std::tie(b.certainty, b.target.mode, b.kind);
}

static void keepStronger(std::vector<Finding> &findings, Finding finding) {
  auto same = llvm::find_if(
      findings, [&](const Finding &other) { return other.key == finding.key; });
  if (same == findings.end())
    findings.push_back(std::move(finding));
  else if (isStronger(finding, *same))
    *same = std::move(finding);
}

/// Whether `found`, which a pass showed on `text`, has the culprit of `wanted`.
static bool blamesAlike(const Candidate &found, const Finding &wanted,
                        StringRef text) {
  // The fold may have been called from inside another step.
  if (wanted.isOfCanonicalization())
    return found.pattern == wanted.pattern ||
           (found.standing == Standing::Whole && !isFold(found.pattern) &&
            hasOpsOf(wanted, text));
  // A name that rests on the result alone does not tell of overlap.
  if (!wanted.formerSignature.empty() && differsInOverlap(found, wanted))
    return false;
  return hasOpsOf(wanted, text) &&
         (found.pattern.empty() || hasCommonCause(wanted) ||
          (found.pattern == wanted.pattern &&
           (found.isFatal() || found.stepCause == wanted.key.cause)));
}

void Checker::record(const Candidate &candidate, const Source &source,
                     const RunPlan &plan, CheckReport &report,
                     llvm::StringSet<> &identified) {
  // Most variants see the same fault again, and identifying it takes reruns.
  std::string place =
      candidate.site.isPass
          ? llvm::formatv(
                "{0} {1} {2} {3} {4}", candidate.function,
                candidate.site.function, candidate.step, candidate.pattern,
                trustsClaim(candidate) ? candidate.helper->op : candidate.op)
                .str()
          : candidate.op;
  if (candidate.kind == Kind::Crash)
    place += candidate.diagnostic;
  place += encode(candidate.evidence);
  if (!identified
           .insert(llvm::formatv(
                       "{0} {1} {2} {3} {4} {5}", nameOf(candidate.kind), place,
                       candidate.rule, candidate.key.describe(),
                       candidate.site.triggers, nameOf(candidate.certainty))
                       .str())
           .second)
    return;
  Finding finding = identify(candidate, source, plan);
  if (!finding.source)
    finding.source = sources.find(finding, finding.pattern == candidate.pattern
                                               ? candidate.address
                                               : RuleAddress());
  auto same = llvm::find_if(report.findings, [&](const Finding &other) {
    return other.key == finding.key;
  });
  if (same != report.findings.end() && !isStronger(finding, *same))
    return;
  recallNameWithoutAgent(finding, source);
  if (same == report.findings.end())
    report.findings.push_back(std::move(finding));
  else
    *same = std::move(finding);
}

/// A function that fails is left out of the next run, so that it hides nothing
/// in the others. `onRun` returns whether that is still wanted. Given a
/// `tracedPattern`, passes are traced, as by `blameSteps`.
RunResult Checker::runEachFunction(
    const Source &source, RunPlan plan,
    function_ref<bool(const RunResult &, const RunPlan &)> onRun,
    std::optional<StringRef> tracedPattern) {
  std::map<std::string, VerdictCounts> firedBeforeFailures;
  for (;;) {
    RunResult result = executor.run(source, plan);
    if (tracedPattern)
      blameSteps(result, executor, source, plan, *tracedPattern);
    if (!onRun(result, plan))
      return result;
    int function =
        result.outcome == Outcome::Stopped && !result.candidates.empty()
            ? result.candidates.back().site.function
            : -1;
    bool blamed =
        function >= 0 && !llvm::is_contained(plan.skippedFunctions, function);
    if (blamed)
      plan.skippedFunctions.push_back(function);
    if (blamed && plan.skippedFunctions.size() < result.functions.size()) {
      firedBeforeFailures.merge(result.fired);
      continue;
    }
    for (auto [index, verdict] : llvm::enumerate(result.functions)) {
      if (!result.internalError.empty() && result.outcome != Outcome::Finished)
        verdict = {verdict.name, Verdict::Unsupported,
                   result.programFailed ? "the program failed"
                                        : "foldfuzz failed"};
      else if (result.outcome == Outcome::Stopped ||
               llvm::is_contained(plan.skippedFunctions, int(index)))
        verdict = {verdict.name, Verdict::Failed};
    }
    result.fired.merge(firedBeforeFailures);
    return result;
  }
}

/// `whole` has the names of the functions, and what has been found so far.
CheckReport Checker::checkInPieces(const Source &source, const RunPlan &plan,
                                   bool withVariants, CheckReport whole) {
  std::vector<ModulePiece> pieces = cutIntoPieces(
      context, source.text, plan.skippedFunctions,
      plan.target.allowUnregistered, options.target.memoryMegabytes);
  if (pieces.empty())
    return check(source, plan, withVariants, /*mayCut=*/false);
  for (const ModulePiece &piece : pieces) {
    RunPlan own = plan;
    own.skippedFunctions.clear();
    for (auto [index, origin] : llvm::enumerate(piece.origins))
      if (origin < 0)
        own.skippedFunctions.push_back(index);
    CheckReport part = check({piece.text, source.name}, own, withVariants);
    if (!part.error.empty())
      return part;
    for (auto [origin, function] : llvm::zip(piece.origins, part.functions))
      if (origin >= 0)
        whole.functions[origin] = function;
    for (Finding &finding : part.findings)
      keepStronger(whole.findings, std::move(finding));
    for (auto &[rule, fired] : part.fired)
      for (auto [sum, count] :
           llvm::zip(whole.fired[rule].counts, fired.counts))
        sum += count;
    if (whole.internalError.empty())
      whole.internalError = part.internalError;
  }
  return whole;
}

/// A function has its verdict from the first run, unless another refutes it.
CheckReport Checker::check(const Source &source, RunPlan plan,
                           bool withVariants, bool mayCut) {
  if (Error error = executor.targets.resolve(plan.target).moveInto(plan.target))
    return {.error = llvm::toString(std::move(error))};
  llvm::StringSet<> identified;
  CheckReport all;
  std::map<int, std::string> refutations;
  bool isCut = false;
  auto onRun = [&](const RunResult &result, const RunPlan &ran) {
    if (all.internalError.empty())
      all.internalError = result.internalError;
    for (const Candidate &candidate : result.candidates) {
      record(candidate, source, ran, all, identified);
      if (candidate.kind == Kind::Miscompile && candidate.site.function >= 0)
        refutations[candidate.site.function] = candidate.message;
    }
    size_t skipped = plan.skippedFunctions.size();
    isCut = mayCut && plan.target.isStepwise() &&
            ran.skippedFunctions.size() >= skipped + mostFailuresUncut &&
            result.functions.size() > skipped + mostFunctionsUncut;
    return !isCut;
  };
  RunResult first = runEachFunction(source, plan, onRun);
  if (!first.error.empty())
    return {.error = first.error, .programFailed = first.programFailed};
  for (size_t i = 0; withVariants && !isCut && i < first.variants.size(); ++i)
    llvm::append_range(
        first.variants,
        runEachFunction(source,
                        {.target = first.variants[i],
                         .rigor = Rigor::Local,
                         .onlyRule = plan.onlyRule,
                         .skippedFunctions = plan.skippedFunctions},
                        onRun)
            .variants);
  if (isCut) {
    all.functions = std::move(first.functions);
    return checkInPieces(source, plan, withVariants, std::move(all));
  }

  for (auto &[index, note] : refutations)
    if (FunctionVerdict &function = first.functions[index];
        function.verdict < Verdict::Refuted)
      function = {function.name, Verdict::Refuted, note};
  first.findings = std::move(all.findings);
  first.internalError = all.internalError;
  return std::move(first);
}

CheckReport Checker::check(const Source &source, const TargetSpec &target,
                           StringRef onlyRule) {
  return check(source, {.target = target, .onlyRule = onlyRule.str()},
               /*withVariants=*/false);
}

CheckReport Checker::checkVariants(const Source &source,
                                   const TargetSpec &target) {
  std::vector<TargetSpec> plainer = target.plainerVariants();
  return check(source, {plainer.empty() ? target : plainer.front()},
               /*withVariants=*/true);
}

CheckReport Checker::check(const Source &source) {
  std::string ignored;
  std::vector<TargetSpec> specs =
      executor.targets.specsFor(source.text, ignored);
  CheckReport report = checkVariants(source, specs.front());
  if (!report.error.empty() && !report.programFailed &&
      specs.front().mode != Mode::Pair)
    if (std::optional<std::string> why =
            expectedError(source.text, report.error))
      return {.skipped = *why};
  if (!report.error.empty())
    return report;
  for (const TargetSpec &spec : llvm::drop_begin(specs))
    report.absorb(checkVariants(source, spec));
  report.ignoredPipeline = ignored;
  return report;
}

std::optional<Finding> Checker::reproduce(StringRef text,
                                          const Finding &wanted) {
  auto target =
      llvm::expectedToOptional(executor.targets.resolve(wanted.target));
  if (!target)
    return std::nullopt;
  // A wrong rewrite may show as invalid IR or as a wrong value.
  RunPlan plan{.target = *target,
               .rigor = wanted.kind == Kind::Invalid ? Rigor::Thorough
                                                     : Rigor::Local,
               .onlyRule = wanted.rule,
               .checkRefinement =
                   wanted.kind == Kind::Miscompile ||
                   (wanted.key.cause == cause::wrong && wanted.pattern.empty()),
               .patience = target->isStepwise() ? 1 : 1 / hangPatience};
  std::optional<Finding> best;
  runEachFunction(
      {text}, plan,
      [&](const RunResult &result, const RunPlan &ran) {
        for (const Candidate &candidate : result.candidates) {
          if (candidate.rule != wanted.rule && !candidate.key.isShared)
            continue;
          // Searching for the core again would cost far more than all else.
          Finding found = candidate.site.isPass
                              ? recoverIR(candidate, {text}, ran)
                              : identify(candidate, {text}, ran);
          if (candidate.site.isPass && failsAlike(found, wanted) &&
              blamesAlike(candidate, wanted, found.before))
            std::tie(found.op, found.pattern, found.core, found.cause,
                     found.key, found.signature, found.formerSignature,
                     found.certainty, found.source) =
                std::tie(wanted.op, wanted.pattern, wanted.core, wanted.cause,
                         wanted.key, wanted.signature, wanted.formerSignature,
                         wanted.certainty, wanted.source);
          if (!found.isFaultOf(wanted) || (best && !isStronger(found, *best)))
            continue;
          found.signature = wanted.signature;
          if (!wanted.target.opt.empty())
            found.formerSignature = wanted.formerSignature;
          found.signatureVersion = wanted.signatureVersion;
          best = std::move(found);
        }
        return !best;
      },
      wanted.pattern.empty() && !wanted.key.isShared ? std::nullopt
      // Its name may not be the one that the pass knows it by.
      : wanted.isOfCanonicalization() ? std::optional<StringRef>("")
                                      : wanted.pattern);
  return best;
}

std::function<std::vector<bool>(ArrayRef<std::string>)>
Checker::sieveFor(const Finding &finding) {
  Finding wanted = finding;
  if (llvm::errorToBool(
          executor.targets.resolve(wanted.target).moveInto(wanted.target)) ||
      !executor.targets[wanted.target].takesBatches() ||
      // One run of several passes may hide what one of them did.
      llvm::cantFail(Pipeline::parse(wanted.target.pipeline)).passes.size() > 1)
    return nullptr;
  return [this, wanted](ArrayRef<std::string> texts) {
    return sift(executor, texts, wanted, wentInAsGeneric(wanted),
                /*maySlip=*/true);
  };
}

void Checker::screen(ArrayRef<std::string> texts,
                     function_ref<void(StringRef, RunResult &)> tell) {
  RunPlan plan{.target = options.target.spec,
               .rigor = Rigor::Quick,
               .concreteInputs = 8,
               .patience = 0.1,
               .tryGeneric = true};
  solverCredit = std::min(solverCredit, 0.0);
  Stopwatch watch;
  executor.runAll(texts, plan, [&](StringRef text, RunResult &result) {
    solverCredit += solverShareOfScreening * watch.seconds() -
                    plan.useSolver * result.oracleSeconds;
    plan.useSolver = solverCredit > 0;
    tell(text, result);
    watch.lap();
    return true;
  });
}

} // namespace foldfuzz
