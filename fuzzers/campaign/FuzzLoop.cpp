#include "fuzzers/campaign/FuzzLoop.h"

#include "lib/isolation/Stack.h"

#include <bit>

namespace foldfuzz {

void FuzzListener::onReport(const CheckReport &report, StringRef text) {
  if (report.programFailed)
    onProgramFailure(report.error.empty()
                         ? StringRef(report.internalError).split(": ").second
                         : StringRef(report.error).split(": error: ").second);
  else if (!report.internalError.empty())
    onInternalError(report.internalError, text);
  for (const Finding &finding : report.findings)
    onFinding(finding, text);
}

/// A candidate has been refuted once already, and cheaply. What then takes a
/// long query is nearly always a proof.
static CheckOptions forConfirming(const FuzzOptions &fuzz) {
  CheckOptions options = fuzz.check;
  options.refinement.solverSteps /= 4;
  options.solverSeconds /= fuzz.focuses.empty() ? 100 : 10;
  options.findCores &=
      !options.target.spec.isStepwise() || fuzz.needsNamesWithoutAgent;
  return options;
}

FuzzLoop::FuzzLoop(MLIRContext &context, FuzzOptions fuzzOptions,
                   SharedState &shared, Counters &campaignCounters,
                   FuzzListener &listener)
    : options(std::move(fuzzOptions)), shared(shared),
      counters(options.isGuided() ? *guideCounters : campaignCounters),
      generatorCrashes(campaignCounters.generatorCrashes), listener(listener),
      child(context, options, shared, counters, *record),
      executor(std::bind_front(&FuzzExecutor::serve, &child),
               // Like its time limits, this one only raises a candidate.
               std::max(options.check.target.memoryMegabytes / 3, 1U)),
      checker(context, forConfirming(options)),
      passCandidates(checker, shared, counters, listener) {
  if (options.runsPasses())
    schedule.emplace(options.check.target, child.recipes());
  if (options.isGuided())
    batch.emplace(checker, shared, campaignCounters, listener, options.focuses);
}

/// Returns how the executor died, if it did.
std::optional<Death> FuzzLoop::call(const FuzzRequest &request) {
  // These only raise a candidate. The checker has the real limits.
  TimeLimits limits{
      options.check.target.ruleSeconds / 20,
      options.check.solverSeconds / (options.focuses.empty() ? 500 : 100),
      options.check.target.ruleSeconds, options.check.target.ruleSeconds / 20};
  if (options.solverShare >= 1 ||
      (options.mode && request.task == FuzzRequest::Task::Judge))
    limits.solver = options.check.solverSeconds;
  record->seconds = 0;
  Stopwatch watch;
  std::optional<Death> death;
  if (Error error = executor
                        .call(encode(request), limits,
                              [&](StringRef message) { receive(message); })
                        .moveInto(death))
    listener.onInternalError(llvm::toString(std::move(error)), "");
  double unaccounted = watch.seconds() - record->seconds;
  if (death && death->phase == Phase::Solver)
    child.solver.charge(unaccounted);
  else
    counters.secondsIn(Stage::Isolation) += unaccounted;
  counters.crashes += death.has_value();
  // The finer mutations try edits on MLIR's verifiers, and some of those crash
  // on what they should refuse. A faulty recipe shows in other requests too.
  bool isAimed =
      options.schedulesRules() && (request.isFine || !request.ops.empty());
  if (death && death->phase == Phase::Input && !isAimed &&
      request.task != FuzzRequest::Task::Judge && ++generatorCrashes == 1)
    listener.onGeneratorCrash(StackNamer().name(death->stack));
  return death;
}

void FuzzLoop::receive(StringRef text) {
  auto message =
      text.empty() ? std::nullopt : decode<FuzzExecutor::Message>(text);
  if (message && message->candidate)
    candidates.push_back(std::move(*message->candidate));
  else if (message && !message->seed.empty())
    slices.push_back(std::move(message->seed));
  else if (message && batch)
    batch->add(std::move(message->program));
}

void FuzzLoop::execute(const FuzzRequest &request) {
  record->text.assign("");
  candidates.clear();
  child.solver.earn(sinceLastRun.lap());
  std::optional<Death> death = call(request);
  if (!death)
    return;
  record->fitToKeep = record->novel = false;
  record->valid &= death->phase != Phase::Input;
  if (!record->valid || death->phase == Phase::Teardown)
    return;
  if (std::optional<Candidate> candidate = child.noteDeath(*death))
    candidates.push_back(std::move(*candidate));
}

void FuzzLoop::takeTurn(PassSchedule::Turn next, const FuzzRequest &request) {
  turn = next;
  record->pass.assign(schedule->nameOf(turn));
  record->pipeline.assign(schedule->pipelineOf(turn));
  record->header.assign(schedule->headerOf(turn));
  PassCounts &counts = counters.entryOfPass(schedule->nameOf(turn)).counts;
  PassCounts before = counts;
  Stopwatch watch;
  execute(request);
  turnCounts = {.programs = counts.programs - before.programs,
                .changed = counts.changed - before.changed,
                .seconds = watch.seconds()};
  counts.seconds += turnCounts.seconds;
}

/// `text` is the program that ended the turn.
void FuzzLoop::endTurn(StringRef text) {
  bool hasYielded = record->novel;
  for (const Candidate &candidate : std::exchange(candidates, {}))
    hasYielded |= !text.empty() && passCandidates.add(candidate, text);
  schedule->note(turn, turnCounts, hasYielded);
  passCandidates.work();
}

std::optional<ArrayRef<uint32_t>> FuzzLoop::testUnderPasses(StringRef text) {
  allFeatures.clear();
  bool isFit = false;
  for (PassSchedule::Turn each : schedule->turnsFor(text)) {
    takeTurn(each, {.text = text});
    if (!record->valid)
      break;
    endTurn(text);
    isFit |= record->fitToKeep;
    if (record->fitToKeep)
      llvm::append_range(allFeatures, record->features.list());
  }
  llvm::sort(allFeatures);
  allFeatures.erase(llvm::unique(allFeatures), allFeatures.end());
  return isFit ? std::optional(ArrayRef(allFeatures)) : std::nullopt;
}

StringRef FuzzLoop::make(FuzzRequest request) {
  if (schedule)
    takeTurn(schedule->next(request), request);
  else
    execute(request);
  if (request.task == FuzzRequest::Task::Batch &&
      (record->novel || !candidates.empty())) {
    request.task = FuzzRequest::Task::Print;
    request.seed = record->seed;
    call(request);
  }
  pending = true;
  if (schedule)
    endTurn(record->text.str());
  if (batch)
    batch->work();
  return record->text.str();
}

std::optional<ArrayRef<uint32_t>> FuzzLoop::test(StringRef text) {
  wasGiven = !std::exchange(pending, false) || record->text.str() != text;
  if (wasGiven && schedule)
    return testUnderPasses(text);
  if (wasGiven)
    execute({.text = text});
  if (batch)
    forward(text);
  else
    for (const Candidate &candidate : candidates)
      confirm(candidate, text);
  if (!record->fitToKeep)
    return std::nullopt;
  return record->features.list();
}

void FuzzLoop::forward(StringRef text) {
  wasPassedThrough =
      !record->valid && options.check.target.opt && batch->passThrough(text);
  for (const Candidate &candidate : candidates) {
    // A second try makes up for a program that the other side cannot read.
    CandidateRecord &seen =
        shared.candidates[candidateKey(candidate, candidate.site.triggers)];
    seen.confirmed = seen.hits >= 2;
    batch->addFaulty(candidate.slice.empty() ? text.str() : candidate.slice);
  }
  batch->work();
}

void FuzzLoop::finish() {
  if (batch)
    batch->finish();
  passCandidates.finish();
}

void FuzzLoop::confirm(const Candidate &candidate, StringRef text) {
  Stopwatch watch;
  unsigned triggers = candidate.site.triggers;
  CandidateRecord &seen = shared.candidates[candidateKey(candidate, triggers)];
  // What earlier programs left on the heap can decide what a wild read sees.
  if (triggers && !seen.confirmed)
    checker.restart();
  auto check = [&](StringRef program) {
    CheckReport report =
        checker.check({program}, candidate.target, candidate.rule);
    if (!options.focuses.empty())
      llvm::erase_if(report.findings, [&](const Finding &finding) {
        return finding.rule != candidate.rule && candidate.rule != "driver" &&
               !isInFocus(options.focuses, finding);
      });
    listener.onReport(report, program);
    const Finding *match = nullptr;
    for (const Finding &finding : report.findings)
      if (finding.rule == candidate.rule || candidate.rule == "driver" ||
          finding.cause == candidate.key.describe())
        match = &finding;
    if (!match)
      return false;
    seen.confirmAs(*match, watch.seconds() > options.check.target.ruleSeconds);
    if (candidate.kind <= Kind::Hang && match->isDefinite() &&
        std::has_single_bit(triggers) &&
        (match->key.cause == causeOf(Trigger(triggers)) ||
         (Trigger(triggers) == Trigger::DynamicMarker &&
          match->key.cause == causeOf(Trigger::NegativeIndex))))
      shared.knownCrashes[crashKey(match->op, match->rule, triggers)] = true;
    return true;
  };

  // The step alone is quicker to judge, and nothing there can mask it. But a
  // libFuzzer target may report only on the input that it was given.
  if (candidate.slice.empty())
    check(text);
  else if (options.mode)
    slices.push_back(candidate.slice);
  else if (!check(candidate.slice) && candidate.showsInFunction)
    check(text);
  counters.secondsIn(Stage::Confirm) += watch.seconds();
}

} // namespace foldfuzz
