#include "oracles/stepwise/StepChecker.h"

#include "oracles/stepwise/Identity.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

/// Of two findings with one signature: whether `a` is the one to report.
static bool isStronger(const Finding &a, const Finding &b) {
  return std::tie(a.certainty, a.driver.mode, a.kind) <
         std::tie(b.certainty, b.driver.mode, b.kind);
}

void StepChecker::record(const Source &source, const Plan &plan,
                         const Sighting &sighting, CheckReport &report) {
  const Finding &seen = sighting.finding;
  // Most modes see the same fault again, and identifying it takes reruns.
  if (!identified
           .insert(llvm::formatv("{0} {1} {2} {3} {4} {5}", nameOf(seen.kind),
                                 seen.op, seen.rule, seen.cause,
                                 unsigned(sighting.site.triggers),
                                 nameOf(seen.certainty))
                       .str())
           .second)
    return;
  Identity identity(tracer, source, plan, sighting);
  Finding finding = identity.establish();
  auto same = llvm::find_if(report.findings, [&](const Finding &other) {
    return other.signature == finding.signature;
  });
  if (same != report.findings.end() && !isStronger(finding, *same))
    return;
  identity.recoverBefore(finding);
  if (same == report.findings.end())
    report.findings.push_back(std::move(finding));
  else
    *same = std::move(finding);
}

/// Runs one mode over every function. One that fails is left out of the next
/// trace, so that it hides nothing in the others.
TraceReply StepChecker::runMode(const Source &source, Plan plan,
                                CheckReport &report) {
  plan.judgeMeaning = options.judgeMeaning;
  std::map<std::string, VerdictCounts> firedBeforeFailures;
  for (;;) {
    TraceReply reply = tracer.trace(source, {plan});
    report.error = reply.inputError;
    if (report.internalError.empty())
      report.internalError = reply.internalError;
    for (const Sighting &sighting : reply.sightings) {
      record(source, plan, sighting, report);
      if (sighting.finding.kind == Kind::Miscompile &&
          sighting.site.function >= 0)
        refutations[sighting.site.function] = sighting.finding.message;
    }

    int function = reply.outcome == Outcome::Stopped && !reply.sightings.empty()
                       ? reply.sightings.back().site.function
                       : -1;
    bool blamed =
        function >= 0 && !llvm::is_contained(plan.skippedFunctions, function);
    if (blamed)
      plan.skippedFunctions.push_back(function);
    if (blamed && plan.skippedFunctions.size() < reply.functions.size()) {
      firedBeforeFailures.merge(reply.fired);
      continue;
    }
    for (auto [index, verdict] : llvm::enumerate(reply.functions)) {
      if (!reply.internalError.empty() && reply.outcome != Outcome::Finished)
        verdict = {verdict.name, Verdict::Unsupported, "foldfuzz failed"};
      else if (reply.outcome == Outcome::Stopped ||
               llvm::is_contained(plan.skippedFunctions, int(index)))
        verdict = {verdict.name, Verdict::Failed};
    }
    reply.fired.merge(firedBeforeFailures);
    return reply;
  }
}

CheckReport StepChecker::check(const Source &source, const Plan &plan) {
  identified.clear();
  refutations.clear();
  CheckReport report;
  TraceReply reply = runMode(source, plan, report);
  if (report.error.empty()) {
    report.functions = std::move(reply.functions);
    report.fired = std::move(reply.fired);
  }
  return report;
}

CheckReport StepChecker::checkEveryMode(const Source &source) {
  DriverSettings driver = options.driver();
  CheckReport report = check(source, {driver});
  if (!report.error.empty())
    return report;
  auto alsoRun = [&](const DriverSettings &settings) {
    return runMode(source, {.driver = settings, .rigor = Rigor::Local}, report);
  };
  driver.mode = Mode::BottomUp;
  alsoRun(driver);
  // A pattern that folding alone never comes to would change nothing.
  driver.mode = Mode::FoldsAlone;
  for (const DriverSettings &onePattern : alsoRun(driver).patternsOffered)
    alsoRun(onePattern);

  for (auto &[index, note] : refutations)
    if (FunctionVerdict &function = report.functions[index];
        function.verdict < Verdict::Refuted)
      function = {function.name, Verdict::Refuted, note};
  return report;
}

std::optional<Finding> StepChecker::reproduce(StringRef text,
                                              const Finding &wanted) {
  Source source{text};
  // A wrong rewrite may show as invalid IR or as a wrong value.
  bool mayBeMeaning = wanted.kind == Kind::Miscompile ||
                      StringRef(wanted.cause).starts_with(wrongRewrite);
  Plan plan{.driver = wanted.driver,
            .rigor =
                wanted.kind == Kind::Invalid ? Rigor::Thorough : Rigor::Local,
            .onlyRule = wanted.rule,
            .judgeMeaning = mayBeMeaning};
  std::optional<Finding> best;
  for (const Sighting &sighting : tracer.trace(source, {plan}).sightings) {
    if (sighting.finding.rule != wanted.rule &&
        !StringRef(sighting.finding.cause).starts_with(sharedCause))
      continue;
    Identity identity(tracer, source, plan, sighting);
    Finding finding = identity.establish();
    if (!finding.answersTo(wanted.signature) ||
        (best && !isStronger(finding, *best)))
      continue;
    finding.signature = wanted.signature;
    identity.recoverBefore(finding);
    best = std::move(finding);
  }
  return best;
}

} // namespace foldfuzz
