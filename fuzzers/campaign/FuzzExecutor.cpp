#include "fuzzers/campaign/FuzzExecutor.h"

#include "fuzzers/campaign/FuzzRun.h"
#include "fuzzers/campaign/PassCandidates.h"
#include "lib/feedback/RuleFeatures.h"
#include "lib/pipeline/ForeignDialects.h"
#include "lib/support/IR.h"
#include "lib/target/Death.h"

#include "llvm/Support/xxhash.h"

namespace foldfuzz {

/// Up to this share of the time, every candidate in focus is confirmed: faults
/// of one rule look alike until then.
constexpr double focusedConfirmShare = 0.15;
/// A batch ends once its pass changes less than one program in this many.
constexpr unsigned triesPerChange = 2;
/// Another program takes ten times as long as its guide. So it gets only this
/// share of the programs that pair no ops in a new way.
constexpr unsigned familiarPercent = 20;

/// A guide is our own MLIR, whatever is under test.
static TargetSpec mainVariantOf(const FuzzOptions &options) {
  TargetSpec spec = options.check.target.spec.inMode(
      options.mode.value_or(Mode::Canonicalize));
  if (options.isGuided())
    spec.opt = spec.optVersion = "";
  return spec;
}

FuzzExecutor::FuzzExecutor(MLIRContext &context, const FuzzOptions &options,
                           SharedState &shared, Counters &counters,
                           RunRecord &record)
    : solver(options, counters, record), options(options), shared(shared),
      counters(counters), record(record), mainVariant(mainVariantOf(options)),
      maker(context, options.generator),
      optimizer(makeOptimizer(context, options.isGuided()
                                           ? std::nullopt
                                           : options.check.target.opt)),
      driver(context, *optimizer), pass(context, *optimizer),
      oracles(context, options.check, shared.verdicts, &solver) {
  context.allowUnregisteredDialects(mainVariant.allowUnregistered);
  if (!options.focuses.empty())
    maker.prepareForFocus();
  else if (options.schedulesRules())
    maker.prepareForOps();
  bool borrows =
      options.runsPasses() &&
      !StringRef(options.check.target.spec.pipeline).contains("canonicalize");
  // This also spares each new executor collecting them again.
  for (const Rule *rule : optimizer->patterns()) {
    patterns[rule->op].push_back(*rule);
    if (borrows && !rule->debugName.empty())
      borrowedPatterns.insert(rule->debugName);
  }
  if (options.focuses.empty())
    return;
  bool hasEdges = options.feedback == Feedback::Edges && edges.size() > 0;
  focus.emplace(options.focuses, counters, record.focus, record.features,
                hasEdges ? &edges : nullptr);
}

bool FuzzExecutor::isOfInterest() const {
  return !focus || options.isGuided() || record.focus.isRunning() ||
         record.focus.isDownstream;
}

bool FuzzExecutor::wantsConfirming(const Candidate &candidate) {
  if (options.runsPasses())
    return PassCandidates::sample(candidate, shared);
  bool hasTime = record.focus.isRunning() && !options.isGuided() &&
                 candidate.slice.empty() &&
                 counters.secondsIn(Stage::Confirm) <
                     focusedConfirmShare * llvm::sum_of(counters.seconds);
  CandidateRecord &seen =
      shared.candidates[candidateKey(candidate, candidate.site.triggers)];
  return seen.hit() || !isQuick || (hasTime && !seen.slow);
}

std::optional<Candidate> FuzzExecutor::noteDeath(const Death &death) {
  // A query that is too slow or too large says nothing of MLIR.
  bool gaveUp =
      death.phase == Phase::Solver && death.cause != Death::Cause::Signal;
  Verdict verdict = gaveUp ? Verdict::Tested : Verdict::Failed;
  ++counters.verdicts[verdict];
  if (focus)
    focus->noteDeath(verdict);
  if (gaveUp)
    return std::nullopt;
  Candidate candidate = candidateOf(death);
  candidate.blame(death.rule, death.op, death.site);
  candidate.target =
      decode<TargetSpec>(record.variant.str()).value_or(mainVariant);
  if (options.runsPasses()) {
    candidate.pattern = death.pattern;
    candidate.target = passVariant();
    if (unsigned triggers = death.site.triggers)
      shared.knownCrashes[crashKey(death.op, death.pattern, triggers)] = true;
  }
  if (isOfInterest() || (death.phase != Phase::Rule && record.focus.hasFired()))
    return wantsConfirming(candidate) ? std::optional(candidate) : std::nullopt;
  if (unsigned triggers = death.site.triggers)
    shared.knownCrashes[crashKey(death.op, death.rule, triggers)] = true;
  return std::nullopt;
}

TargetSpec FuzzExecutor::passVariant() const {
  TargetSpec spec = options.check.target.spec;
  spec.pipeline = record.pipeline.str();
  return spec;
}

/// Most programs are traced in the main mode.
TargetSpec FuzzExecutor::chooseVariant(ModuleOp module, Random &random) {
  if (options.mode || !options.check.target.spec.isStepwise() ||
      !random.chance(15))
    return mainVariant;
  TargetSpec spec = mainVariant;
  spec.mode = random.pick(
      {Mode::BottomUp, Mode::BottomUp, Mode::FoldsAlone, Mode::OnePattern});
  if (spec.mode != Mode::OnePattern)
    return spec;
  SmallVector<const Rule *> choices;
  module.walk([&](Operation *op) {
    for (const Rule &rule : patterns[op->getName().getStringRef()])
      if (!focus || llvm::any_of(options.focuses, [&](const Focus &aim) {
            return aim.covers(rule.name, rule.op);
          }))
        choices.push_back(&rule);
  });
  if (choices.empty())
    return spec.inMode(Mode::FoldsAlone);
  const Rule *rule = random.pick(choices);
  return spec.withOnly(rule->name, rule->op, rule->debugName);
}

void FuzzExecutor::countUses(const Contributors &contributors) {
  for (StringRef name : contributors) {
    uint64_t key = llvm::xxh3_64bits(name);
    if (record.numContributors == record.contributors.size() ||
        llvm::is_contained(
            ArrayRef(record.contributors.data(), record.numContributors), key))
      continue;
    record.contributors[record.numContributors++] = key;
    Counters::YieldEntry &entry = counters.yields[key];
    if (!entry.yield.uses)
      entry.name.assign(name);
    ++entry.yield.uses;
  }
}

void FuzzExecutor::count(uint64_t Yield::*field) {
  for (uint64_t key :
       ArrayRef(record.contributors.data(), record.numContributors))
    ++(counters.yields[key].yield.*field);
}

void FuzzExecutor::endStage(Stage stage) {
  double spent = sinceStage.lap() - solver.takeQuerySeconds();
  counters.secondsIn(stage) += spent;
  record.seconds += spent;
}

void FuzzExecutor::noteSkip(const Run &run) {
  if (run.result.skipped.empty())
    return;
  ++counters.skipped;
  record.fitToKeep = false;
}

/// Returns whether a candidate was sent.
bool FuzzExecutor::judgeOne(OwningOpRef<ModuleOp> module,
                            const TargetSpec &spec, Random &random,
                            Progress &progress, Executor::Send send) {
  Run run(*this,
          {.target = spec,
           .rigor = isQuick ? Rigor::Quick : Rigor::Thorough,
           .relaxIfLarge = false,
           .reparseAtEnd = random.chance(3)},
          progress, module->getContext(), random, send);
  driver.run(*module, run);
  run.hasEnded = true;
  if (run.result.outcome == Outcome::Unexplained) {
    run.blame(driverRule(), "", {});
    run.report({Kind::Invalid, "", {}});
  }
  ++counters.verdicts[run.result.verdict];
  counters.rewritten += run.rewritten;
  noteSkip(run);
  if (run.rewritten)
    count(&Yield::rewritten);
  progress.enter(run.result.outcome == Outcome::Finished ? Phase::Oracle
                                                         : Phase::Teardown);
  module = nullptr;
  return run.sentCandidate;
}

/// The same, under the pass whose turn it is.
bool FuzzExecutor::judgeUnderPass(OwningOpRef<ModuleOp> module, Random &random,
                                  Progress &progress, Executor::Send send) {
  Counters::PassEntry &entry = counters.entryOfPass(record.pass.str());
  ++entry.counts.programs;
  Run run(*this,
          {.target = passVariant(),
           .rigor = Rigor::Quick,
           .reparseAtEnd = random.chance(3),
           .tracesPasses = true},
          progress, module->getContext(), random, send);
  PassTrace trace = pass.runInMemory(*module, run);
  ++counters.verdicts[run.result.verdict];
  counters.declined += run.result.declined;
  noteSkip(run);
  counters.rewritten += trace.isChanged;
  bool isChanged =
      trace.needsWhole || (trace.isChangedByPass && run.hasOwnStep);
  counters.changedByPass += isChanged;
  entry.counts.changed += isChanged;
  if (isChanged)
    count(&Yield::rewritten);
  // Near misses would crowd the few changed programs out of the corpus.
  bool isStarved = !isGiven && 3 * entry.counts.changed < entry.counts.programs;
  wasOnlyFolded = !isChanged && (run.rewritten || isStarved);
  progress.enter(run.result.outcome == Outcome::Finished ? Phase::Oracle
                                                         : Phase::Teardown);
  module = nullptr;
  return run.sentCandidate;
}

bool FuzzExecutor::runOne(const FuzzRequest &request, uint64_t seed,
                          Progress &progress, Executor::Send send) {
  progress.enter(Phase::Input);
  record.seed = seed;
  record.valid = record.fitToKeep = record.novel = false;
  record.numContributors = 0;
  record.features.clear();
  ++counters.programs;
  Contributors contributors;
  OwningOpRef<ModuleOp> module = maker.make(request, seed, contributors);
  countUses(contributors);
  bool isUnknownThere = module && isOutOfReach(*module);
  if (isUnknownThere && request.task != FuzzRequest::Task::Judge)
    module = nullptr;
  if (module && request.task == FuzzRequest::Task::One &&
      !print(*module, request.maxSize))
    module = nullptr;
  shortcut.clear();
  if (focus)
    focus->begin(contributors);
  endStage(Stage::Make);
  if (!module)
    return false;
  record.valid = true;
  ++counters.valid;
  count(&Yield::valid);
  counters.ops += countOps(*module);

  Random random(~seed);
  isGiven = request.task == FuzzRequest::Task::Judge;
  TargetSpec spec = isGiven ? mainVariant : chooseVariant(*module, random);
  record.fitToKeep = spec.mode == mainVariant.mode;
  record.variant.assign(record.fitToKeep ? "" : encode(spec));
  record.fitToKeep &= !isUnknownThere;
  // What the user gave goes on whatever the guide says of it.
  bool isGuide = options.isGuided();
  std::string forBatch =
      isGuide ? encode(Message{.program = printIR(*module)}) : "";
  if (isGuide && isGiven)
    send(forBatch);
  SmallVector<uint64_t> operands;
  if (isGuide && !isGiven && !focus)
    operands = operandFeatures(*module);
  bool hasCandidate =
      options.runsPasses()
          ? judgeUnderPass(std::move(module), random, progress, send)
          : judgeOne(std::move(module), spec, random, progress, send);
  if (isGuide && !isGiven && record.fitToKeep &&
      (focus ? record.focus.numContacts > 0
             : shared.forward(operands) || random.chance(familiarPercent)))
    send(forBatch);
  endStage(Stage::Trace);

  if (focus)
    focus->collectEdges();
  else if (options.feedback == Feedback::Edges)
    edges.drain(record.features);
  if (wasOnlyFolded)
    record.features.clear();
  record.novel = record.fitToKeep && shared.isNovel(record.features.list());
  if (record.novel && !shortcut.empty())
    send(encode(Message{.seed = shortcut}));
  endStage(Stage::Feedback);
  return hasCandidate || record.novel;
}

/// Returns whether the text fits, and parses: a mutation can make an op that
/// verifies although its parser would refuse it.
bool FuzzExecutor::print(ModuleOp module, size_t maxSize) {
  std::string text = record.header.str().str() + printIR(module);
  bool fits = text.size() <= std::min(maxSize, RunRecord::maxText) &&
              tryParse(*module.getContext(), text);
  record.text.assign(fits ? text : "");
  return fits;
}

std::string FuzzExecutor::serve(StringRef bytes, Progress &progress,
                                Executor::Send send) {
  sinceStage.lap();
  FuzzRequest request = decode<FuzzRequest>(bytes).value();
  if (request.task == FuzzRequest::Task::Print) {
    Contributors contributors;
    if (auto module = maker.make(request, request.seed, contributors))
      print(*module, request.maxSize);
    endStage(Stage::Make);
    return "";
  }
  isQuick = request.task != FuzzRequest::Task::Judge || !options.mode;
  solver.isRationed = isQuick;
  uint64_t changedBefore = counters.changedByPass;
  for (unsigned done = 0; done < request.count; ++done) {
    if (options.runsPasses() &&
        done >= triesPerChange * (counters.changedByPass - changedBefore + 1))
      break;
    if (runOne(request, request.seed + done, progress, send))
      break;
  }
  return "";
}

} // namespace foldfuzz
