#include "fuzzers/campaign/Engine.h"

#include "oracles/Crash.h"

#include <bit>

namespace foldfuzz {

void EngineListener::onReport(const CheckReport &report, StringRef text) {
  if (!report.internalError.empty())
    onInternalError(report.internalError, text);
  for (const Finding &finding : report.findings)
    onFinding(finding, text);
}

/// A suspect has been refuted once already, and cheaply. What then takes a long
/// query is nearly always a proof.
static CheckOptions forConfirming(CheckOptions options) {
  options.refinement.solverSteps /= 4;
  options.solverSeconds /= 100;
  return options;
}

Engine::Engine(MLIRContext &context, EngineOptions engineOptions,
               Ledger &ledger, Tally &campaignTally, EngineListener &listener)
    : options(std::move(engineOptions)), ledger(ledger),
      tally(options.check.testsPipeline() ? *guideTally : campaignTally),
      listener(listener), runner(context, options, ledger, tally, *record),
      executor(
          [this](StringRef request, Progress &progress, Executor::Send send) {
            return runner.serve(request, progress, send);
          },
          // Like its time limits, this one only raises a suspicion.
          std::max(options.check.memoryMegabytes / 3, 1U)),
      checker(context, forConfirming(options.check)) {
  if (options.check.testsPipeline())
    outbox.emplace(checker, options.check, ledger, campaignTally, listener);
}

/// Returns how the executor died, if it did.
std::optional<Death> Engine::call(const Order &order) {
  // These only raise a suspicion. The checker has the real limits.
  TimeLimits limits{options.check.ruleSeconds / 20,
                    options.check.solverSeconds / 500,
                    options.check.ruleSeconds};
  if (options.solverShare >= 1 ||
      (options.mode && order.terms.task == Order::Task::Judge))
    limits.solver = options.check.solverSeconds;
  record->seconds = 0;
  Stopwatch watch;
  std::optional<Death> death;
  if (Error error = executor
                        .call(order.encode(), limits,
                              [&](StringRef message) { receive(message); })
                        .moveInto(death))
    listener.onInternalError(llvm::toString(std::move(error)), "");
  double unaccounted = watch.seconds() - record->seconds;
  if (death && death->phase == Phase::Solver)
    runner.chargeSolver(unaccounted);
  else
    tally.secondsIn(Stage::Isolation) += unaccounted;
  tally.crashes += death.has_value();
  return death;
}

void Engine::receive(StringRef message) {
  if (outbox && message.consume_front(Runner::programPrefix))
    outbox->add(message.str());
  else if (!message.empty())
    if (std::optional<Runner::Message> suspicion = Runner::read(message))
      suspicions.push_back(std::move(*suspicion));
}

void Engine::execute(const Order &order) {
  record->text.assign("");
  suspicions.clear();
  runner.earnSolverTime(sinceLastRun.lap());
  std::optional<Death> death = call(order);
  if (!death)
    return;
  record->fitToKeep = record->novel = false;
  if (!record->valid || death->phase == Phase::Aftermath)
    return;
  // A query that is too slow or too large says nothing of MLIR.
  bool gaveUp =
      death->phase == Phase::Solver && death->cause != Death::Cause::Signal;
  ++tally.verdicts[unsigned(gaveUp ? Verdict::Tested : Verdict::Failed)];
  if (!gaveUp)
    receive(runner.suspect(sightingOf(*death)).value_or(""));
}

StringRef Engine::make(Order order) {
  execute(order);
  if (order.terms.task == Order::Task::Batch &&
      (record->novel || !suspicions.empty())) {
    order.terms.task = Order::Task::Print;
    order.terms.seed = record->seed;
    call(order);
  }
  pending = true;
  if (outbox)
    outbox->work();
  return record->text.str();
}

std::optional<ArrayRef<uint32_t>> Engine::test(StringRef text) {
  if (!std::exchange(pending, false) || record->text.str() != text)
    execute({.text = text});
  if (outbox)
    forward(text);
  else
    for (const Runner::Message &suspicion : suspicions)
      confirm(suspicion, text);
  if (!record->fitToKeep)
    return std::nullopt;
  return record->features.list();
}

void Engine::forward(StringRef text) {
  wasPassedThrough =
      !record->valid && options.check.opt && outbox->passThrough(text);
  for (const Runner::Message &suspicion : suspicions) {
    // A second try makes up for a program that the other side cannot read.
    Suspect &suspect = ledger.suspects[suspicion.key];
    suspect.confirmed = suspect.hits >= 2;
    outbox->addLead(suspicion.lead.empty() ? text.str() : suspicion.lead);
  }
  outbox->work();
}

void Engine::finish() {
  if (outbox)
    outbox->finish();
}

void Engine::confirm(const Runner::Message &suspicion, StringRef text) {
  Stopwatch watch;
  const Finding &suspected = suspicion.finding;
  Suspect &suspect = ledger.suspects[suspicion.key];
  DriverSettings driver = record->driver(options.check.allowUnregistered);
  // What earlier programs left on the heap can decide what a wild read sees.
  if (suspicion.triggers && !suspect.confirmed)
    checker.restart();
  auto check = [&](StringRef program) {
    CheckReport report = checker.check({program}, driver, suspected.rule);
    listener.onReport(report, program);
    const Finding *match = nullptr;
    for (const Finding &finding : report.findings)
      if (finding.rule == suspected.rule || suspected.rule == "driver" ||
          finding.cause == suspected.cause)
        match = &finding;
    if (!match)
      return false;
    suspect.confirmAs(*match, watch.seconds() > options.check.ruleSeconds);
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
  else if (!check(suspicion.lead) && watch.seconds() < 0.05)
    check(text);
  tally.secondsIn(Stage::Confirm) += watch.seconds();
}

} // namespace foldfuzz
