#include "fuzzers/campaign/Engine.h"

#include "oracles/Crash.h"

#include <bit>

namespace foldfuzz {

/// A suspect has been refuted once already, and cheaply. What then takes a long
/// query is nearly always a proof.
static CheckOptions forConfirming(CheckOptions options) {
  options.refinement.solverSteps /= 8;
  options.solverSeconds /= 40;
  return options;
}

Engine::Engine(MLIRContext &context, EngineOptions engineOptions,
               Ledger &ledger, Tally &tally, EngineListener &listener)
    : options(std::move(engineOptions)), ledger(ledger), tally(tally),
      listener(listener), runner(context, options, ledger, tally, *record),
      executor(
          [this](StringRef request, Progress &progress, Executor::Send send) {
            return runner.serve(request, progress, send);
          },
          options.check.memoryMegabytes),
      checker(context, forConfirming(options.check)) {}

void Engine::execute(const Order &order) {
  record->text.assign("");
  record->features.clear();
  record->numContributors = 0;
  record->seconds = 0;
  record->clean = false;
  suspicions.clear();
  runner.earnSolverTime(sinceLastRun.lap());

  auto receive = [&](StringRef text) {
    if (!text.empty())
      if (std::optional<Runner::Message> message = Runner::read(text))
        suspicions.push_back(std::move(*message));
  };
  // These only raise a suspicion. The checker has the real limits.
  TimeLimits limits{options.check.ruleSeconds / 20,
                    options.check.solverSeconds / 200,
                    options.check.ruleSeconds};
  if (options.mode && order.way == Order::Way::Parse)
    limits.solver = options.check.solverSeconds;
  Stopwatch watch;
  Expected<std::optional<Death>> death =
      executor.call(order.encode(), limits, receive);
  double unaccounted = watch.seconds() - record->seconds;
  if (!death)
    return listener.onInternalError(llvm::toString(death.takeError()), "");
  if (!*death || (*death)->phase != Phase::Solver)
    tally.secondsIn(Stage::Isolation) += unaccounted;
  if (!*death)
    return;

  ++tally.crashes;
  record->clean = false;
  Phase phase = (*death)->phase;
  if (phase == Phase::Solver)
    runner.chargeSolver(unaccounted);
  // A query that is too slow or too large says nothing of MLIR.
  bool gaveUp =
      phase == Phase::Solver && (*death)->cause != Death::Cause::Signal;
  if (record->text.str().empty() || phase == Phase::Aftermath)
    return;
  ++tally.verdicts[unsigned(gaveUp ? Verdict::Tested : Verdict::Failed)];
  if (!gaveUp)
    if (std::optional<std::string> message =
            runner.suspect(sightingOf(**death)))
      receive(*message);
}

StringRef Engine::make(const Order &order) {
  Order bounded = order;
  bounded.maxSize = std::min(order.maxSize, RunRecord::maxText);
  execute(bounded);
  pending = true;
  return record->text.str();
}

std::optional<ArrayRef<uint32_t>> Engine::test(StringRef text) {
  if (!std::exchange(pending, false) || record->text.str() != text)
    execute({.text = text});
  for (const Runner::Message &suspicion : suspicions)
    confirm(suspicion, text);
  // A feature of another mode would keep a program that, replayed, lacks it.
  if (!record->clean ||
      record->mode != options.mode.value_or(Mode::Canonicalize))
    return std::nullopt;
  return record->features.list();
}

void Engine::confirm(const Runner::Message &suspicion, StringRef text) {
  Stopwatch watch;
  const Finding &suspected = suspicion.finding;
  Suspect &suspect = ledger.suspects[suspicion.key];
  DriverSettings driver = record->driver(options.check.allowUnregistered);
  auto check = [&](StringRef program) {
    CheckReport report = checker.check({program}, driver, suspected.rule);
    if (!report.internalError.empty())
      listener.onInternalError(report.internalError, program);
    const Finding *match = nullptr;
    for (const Finding &finding : report.findings) {
      listener.onFinding(finding, program);
      if (finding.rule == suspected.rule || suspected.rule == "driver" ||
          finding.cause == suspected.cause)
        match = &finding;
    }
    if (!match)
      return false;
    if (!suspect.confirmed)
      suspect.signature.assign(match->signature);
    suspect.confirmed = true;
    suspect.slow = watch.seconds() > options.check.ruleSeconds;
    if (suspected.kind <= Kind::Hang && match->isDefinite() &&
        std::has_single_bit(suspicion.triggers) &&
        match->cause == nameOf(Trigger(suspicion.triggers)))
      ledger.deadly[deadlyKey(match->op, match->rule, suspicion.triggers)] =
          true;
    return true;
  };

  // The step alone is quicker to judge, and nothing there can mask it. But a
  // libFuzzer target may report only on the input that it was given.
  if (suspicion.lead.empty())
    check(text);
  else if (options.mode)
    leads.push_back(suspicion.lead);
  else if (!check(suspicion.lead))
    check(text);
  tally.secondsIn(Stage::Confirm) += watch.seconds();
}

} // namespace foldfuzz
