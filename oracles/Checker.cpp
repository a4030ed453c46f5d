#include "oracles/Checker.h"

#include "lib/isolation/Stack.h"
#include "oracles/Crash.h"
#include "oracles/TraceService.h"
#include "oracles/pipeline/PipelineService.h"
#include "oracles/pipeline/Recorded.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

/// A suspected hang is confirmed with this many times the limit.
constexpr double patience = 3;

static bool isFatal(const Sighting &sighting) {
  return sighting.finding.kind <= Kind::Invalid;
}

static bool isDeadly(const Finding &finding) {
  return finding.kind == Kind::Crash ||
         (finding.kind == Kind::Hang && finding.cause == plainCrash);
}

/// Of two findings with one signature: whether `a` is the one to report.
static bool isStronger(const Finding &a, const Finding &b) {
  return std::tie(a.certainty, a.driver.mode, a.kind) <
         std::tie(b.certainty, b.driver.mode, b.kind);
}

struct Checker::Impl {
  Impl(MLIRContext &context, const CheckOptions &options)
      : context(context), options(options), service(context, options),
        pipelines(context, this->options) {}

  TimeLimits limitsFor(const Source &source, double factor = 1) const {
    double megabytes = source.text.size() / 1e6;
    return {options.ruleSeconds * factor + megabytes, options.solverSeconds,
            std::max(options.ruleSeconds, 1.0) * factor * 5 + 20 * megabytes};
  }

  /// Traces until the reply can be believed: a death must happen in a fresh
  /// process, and a time-out must last through a longer limit.
  TraceReply traceSurely(const Source &source, const TraceRequest &request) {
    // A probe only asks whether a known spin is still there.
    bool isProbe = request.plan.probe.has_value();
    TraceReply reply =
        service.trace(source, request, limitsFor(source, isProbe ? 0.25 : 1));
    if (reply.death && reply.death->phase != Phase::Aftermath) {
      bool slow = reply.death->cause == Death::Cause::OutOfTime;
      if (slow ? !isProbe && reply.death->phase != Phase::Solver
               : !reply.death->wasFresh)
        reply = service.trace(source, request, limitsFor(source, patience));
    }
    // A rule that mishandled an operand may also have harmed the heap.
    if (llvm::any_of(reply.sightings, [](const Sighting &sighting) {
          return isFatal(sighting) && sighting.site.triggers;
        }))
      service.restart();
    return reply;
  }

  /// Turns the death in `reply` into a finding or an error.
  void settleDeath(const Source &source, const TraceRequest &request,
                   TraceReply &reply) {
    Death death = *std::exchange(reply.death, std::nullopt);
    if (death.phase == Phase::Aftermath)
      return;
    if (death.phase == Phase::Input) {
      reply.inputError = (source.name + ": error: MLIR cannot read this " +
                          "input: " + death.describe())
                             .str();
      return;
    }
    std::vector<std::string> stack = namer.name(death.stack);
    if (!isMLIRsFault(death)) {
      // Our code died. Was it on IR that a rule had ruined?
      TraceReply bare =
          traceSurely(source, {.plan = request.plan, .bare = true});
      if (death.cause != Death::Cause::Signal ||
          (!bare.death && bare.outcome == Outcome::Finished)) {
        reply.internalError = "while judging " + death.rule + ": " +
                              death.describe() + ' ' + death.lastWords;
        for (const std::string &frame : stack)
          reply.internalError += "\n  " + frame;
        return;
      }
      stack = bare.death ? namer.name(bare.death->stack)
                         : std::vector<std::string>();
    }
    Sighting &sighting = reply.sightings.emplace_back(sightingOf(death));
    sighting.finding.stack = std::move(stack);
    sighting.finding.driver = request.plan.driver;
    if (size_t(death.site.function) < reply.functions.size())
      sighting.finding.function = reply.functions[death.site.function].name;
  }

  /// One trace, with deaths and late surprises made into findings.
  TraceReply trace(const Source &source, TraceRequest request) {
    TraceReply reply = traceSurely(source, request);
    // A query that takes the executor down is then remembered as undecided, so
    // the next try gets further. After a few, go on without queries.
    std::string ourFault;
    for (unsigned tries = 0;
         reply.death && reply.death->phase == Phase::Solver &&
         request.plan.judgeMeaning;
         ++tries) {
      if (reply.death->cause == Death::Cause::Signal) {
        TraceReply failed = reply;
        settleDeath(source, request, failed);
        if (failed.internalError.empty())
          return failed;
        ourFault = failed.internalError;
      }
      request.plan.useSolver = tries < 2;
      request.plan.judgeMeaning = tries < 3;
      reply = traceSurely(source, request);
    }
    if (reply.outcome == Outcome::Unexplained) {
      request.plan.rigor = Rigor::Thorough;
      request.relaxIfLarge = false;
      reply = traceSurely(source, request);
    }
    if (reply.death)
      settleDeath(source, request, reply);
    if (reply.internalError.empty())
      reply.internalError = ourFault;
    llvm::erase_if(reply.sightings, [&](Sighting &sighting) {
      return !sighting.lead.empty() &&
             !followLead(sighting, request.plan.driver);
    });
    return reply;
  }

  /// Replaces what was seen on a step alone by what rewriting that step, as a
  /// program of its own, shows.
  bool followLead(Sighting &sighting, const DriverSettings &driver) {
    Finding &finding = sighting.finding;
    TraceRequest request{{.driver = driver, .onlyRule = finding.rule}};
    for (Sighting &alone : traceSurely({sighting.lead}, request).sightings) {
      if (alone.finding.kind != Kind::Miscompile || !alone.lead.empty())
        continue;
      alone.finding.message +=
          "; the counterexample is for the step alone, cut out of @" +
          finding.function;
      finding = std::move(alone.finding);
      return true;
    }
    return false;
  }

  /// Whether the rule fails alike with `triggers` taken out of its operands.
  bool failsWithout(const Source &source, Plan plan, const Sighting &sighting,
                    uint8_t triggers) {
    plan.judgeMeaning = false;
    return llvm::any_of(
        std::array{Stand::ConstantOne, Stand::Argument}, [&](Stand stand) {
          plan.probe = {sighting.site.attempt, triggers, stand};
          TraceReply reply = traceSurely(source, {plan});
          if (reply.death && isMLIRsFault(*reply.death))
            return isDeadly(sighting.finding);
          return !reply.sightings.empty() &&
                 reply.sightings.back().finding.cause == sighting.finding.cause;
        });
  }

  /// The unusual operand that the fault needs, if there is one.
  std::optional<Trigger> neededTrigger(const Source &source, const Plan &plan,
                                       const Sighting &sighting) {
    uint8_t present = sighting.site.triggers;
    StringRef cause = sighting.finding.cause;
    // A negative size may come from an operand or from a sum: one fault.
    if (cause == unparsable)
      present &= ~uint8_t(Trigger::NegativeIndex);
    bool tellsLittle = cause == plainCrash || cause == unparsable ||
                       cause.starts_with(wrongRewrite);
    if (!present || !isFatal(sighting) || !tellsLittle ||
        failsWithout(source, plan, sighting, present))
      return std::nullopt;
    std::optional<Trigger> first;
    for (Trigger trigger : allTriggers) {
      uint8_t others = present & ~uint8_t(trigger);
      if (others == present)
        continue;
      if (!others || failsWithout(source, plan, sighting, others))
        return trigger;
      first = first.value_or(trigger);
    }
    return first;
  }

  /// Gives a sighting its signature and certainty.
  Finding identify(const Source &source, const Plan &plan,
                   const Sighting &sighting) {
    Finding finding = sighting.finding;
    if (std::optional<Trigger> trigger = neededTrigger(source, plan, sighting))
      finding.cause = nameOf(*trigger);
    if (plan.driver.mode == Mode::OnePattern)
      finding.certainty = Certainty::Disputed;
    // Unnamed patterns cannot be told to be one function. But it is rare to
    // fail after a change, and several of one dialect that do are one helper.
    sign(finding, sighting.site.ruleIsGeneric ||
                      (finding.cause == changedAndDeclined &&
                       StringRef(finding.rule).starts_with("pattern#")));
    // The folders of linalg's many structured ops are one generated call.
    if (StringRef(finding.rule).starts_with("linalg.") &&
        finding.cause == wrongRewrite + std::string(" through memref.cast")) {
      finding.formerSignature = finding.signature;
      finding.cause = (sharedCause + "linalg memref.cast folder").str();
      sign(finding);
    }
    return finding;
  }

  /// A dead executor could not print the IR that it had; a rerun can.
  void recoverBefore(const Source &source, Plan plan, const Sighting &sighting,
                     Finding &finding) {
    if (!isDeadly(sighting.finding) || sighting.finding.op.empty())
      return;
    plan.judgeMeaning = false;
    plan.probe = {.attempt = sighting.site.attempt};
    finding.before = traceSurely(source, {plan}).probed;
  }

  void record(const Source &source, const Plan &plan, const Sighting &sighting,
              CheckReport &report) {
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
    Finding finding = identify(source, plan, sighting);
    auto same = llvm::find_if(report.findings, [&](const Finding &other) {
      return other.signature == finding.signature;
    });
    if (same != report.findings.end() && !isStronger(finding, *same))
      return;
    recoverBefore(source, plan, sighting, finding);
    if (same == report.findings.end())
      report.findings.push_back(std::move(finding));
    else
      *same = std::move(finding);
  }

  /// Runs one mode over every function. One that fails is left out of the next
  /// trace, so that it hides nothing in the others.
  TraceReply runMode(const Source &source, Plan plan, CheckReport &report) {
    plan.judgeMeaning = options.judgeMeaning;
    std::map<std::string, VerdictCounts> firedBeforeFailures;
    for (;;) {
      TraceReply reply = trace(source, {plan});
      report.error = reply.inputError;
      if (report.internalError.empty())
        report.internalError = reply.internalError;
      for (const Sighting &sighting : reply.sightings) {
        record(source, plan, sighting, report);
        if (sighting.finding.kind == Kind::Miscompile &&
            sighting.site.function >= 0)
          refutations[sighting.site.function] = sighting.finding.message;
      }

      int function =
          reply.outcome == Outcome::Stopped && !reply.sightings.empty()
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

  CheckReport begin(const Source &source, const Plan &plan) {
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

  MLIRContext &context;
  CheckOptions options;
  TraceService service;
  PipelineService pipelines;
  StackNamer namer;
  /// Of the input that is being checked.
  llvm::StringSet<> identified;
  std::map<int, std::string> refutations;
};

Checker::Checker(MLIRContext &context, const CheckOptions &options)
    : impl(std::make_unique<Impl>(context, options)) {}

Checker::~Checker() = default;

CheckReport Checker::check(const Source &source, const DriverSettings &driver,
                           StringRef onlyRule) {
  if (driver.mode == Mode::Pipeline)
    return impl->pipelines.check(source, driver);
  return impl->begin(source, {.driver = driver, .onlyRule = onlyRule.str()});
}

CheckReport Checker::check(const Source &source) {
  CheckOptions recorded = impl->options;
  std::string ignored = llvm::toString(
      pipelineOfReproducer(source.text, impl->context, impl->options)
          .moveInto(recorded.pipeline));
  bool isReproducer = ignored.empty() && !recorded.pipeline.empty();
  DriverSettings driver = impl->options.driver();
  CheckReport report = isReproducer ? check(source, recorded.driver())
                       : driver.mode == Mode::Pipeline ? check(source, driver)
                                                       : checkEveryMode(source);
  if (isReproducer && driver.mode != Mode::Pipeline && report.error.empty())
    report.absorb(checkEveryMode(source));
  if (report.error.empty())
    report.ignoredPipeline = ignored;
  return report;
}

CheckReport Checker::checkEveryMode(const Source &source) {
  DriverSettings driver = impl->options.driver();
  CheckReport report = impl->begin(source, {driver});
  if (!report.error.empty())
    return report;
  auto alsoRun = [&](const DriverSettings &settings) {
    return impl->runMode(source, {.driver = settings, .rigor = Rigor::Local},
                         report);
  };
  driver.mode = Mode::BottomUp;
  alsoRun(driver);
  // A pattern that folding alone never comes to would change nothing.
  driver.mode = Mode::FoldsAlone;
  for (const DriverSettings &onePattern : alsoRun(driver).patternsOffered)
    alsoRun(onePattern);

  for (auto &[index, note] : impl->refutations)
    if (FunctionVerdict &function = report.functions[index];
        function.verdict < Verdict::Refuted)
      function = {function.name, Verdict::Refuted, note};
  return report;
}

std::optional<Finding> Checker::reproduce(StringRef text,
                                          const Finding &wanted) {
  if (wanted.driver.mode == Mode::Pipeline)
    return impl->pipelines.reproduce(text, wanted);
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
  for (const Sighting &sighting : impl->trace(source, {plan}).sightings) {
    if (sighting.finding.rule != wanted.rule &&
        !StringRef(sighting.finding.cause).starts_with(sharedCause))
      continue;
    Finding finding = impl->identify(source, plan, sighting);
    if (!finding.answersTo(wanted.signature) ||
        (best && !isStronger(finding, *best)))
      continue;
    finding.signature = wanted.signature;
    impl->recoverBefore(source, plan, sighting, finding);
    best = std::move(finding);
  }
  return best;
}

std::vector<bool> Checker::sift(ArrayRef<std::string> texts,
                                const Finding &wanted) {
  return impl->pipelines.sift(texts, wanted);
}

void Checker::screen(ArrayRef<std::string> texts,
                     function_ref<void(const Screening &)> tell) {
  impl->pipelines.screen(texts, impl->options.driver(), tell);
}

void Checker::restart() {
  impl->service.restart();
  impl->pipelines.restart();
}

} // namespace foldfuzz
