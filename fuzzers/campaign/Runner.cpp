#include "fuzzers/campaign/Runner.h"

#include "lib/feedback/RuleFeatures.h"
#include "lib/support/IR.h"
#include "lib/support/Json.h"

#include "llvm/Support/xxhash.h"

namespace foldfuzz {

/// The most solver time that can be saved up.
constexpr double mostCredit = 0.25;

DriverSettings RunRecord::driver(bool allowUnregistered) const {
  DriverSettings settings{.mode = mode, .allowUnregistered = allowUnregistered};
  if (mode == Mode::OnePattern) {
    settings.pattern = pattern.str();
    settings.patternOp = patternOp.str();
    settings.patternDebugName = patternDebugName.str();
  }
  return settings;
}

class Runner::Sink : public JudgeSink {
public:
  Sink(Runner &runner, MLIRContext *context, Random &random,
       Executor::Send send)
      : runner(runner), context(context), random(random), send(send),
        features(runner.record.features),
        wantsFeatures(runner.options.feedback != Feedback::None) {}

  void onSighting(Sighting sighting) override {
    runner.record.fitToKeep = false;
    if (std::optional<std::string> message = runner.suspect(sighting)) {
      send(*message);
      sentSuspect = true;
    }
  }

  void onVerdict(const Step *step, int, Verdict ofStep, StringRef) override {
    verdict = weakest(verdict, ofStep);
    if (!step || !step->root || step->declined)
      return;
    rewritten = true;
    Tally::RuleEntry &entry = runner.tally.rules[step->rule.id];
    if (!entry.fired)
      entry.key.assign(step->rule.key);
    ++entry.fired;
    if (ofStep != Verdict::Failed && wantsFeatures)
      features.noteStep(*step);
  }

  /// A crash costs as much as several programs, so a known one is mostly not
  /// run into again.
  bool onOffer(const Rule &rule, const TraceSite &site) override {
    if (!site.triggers || !runner.thrifty)
      return true;
    if (!runner.ledger.deadly.find(
            deadlyKey(rule.op, rule.name, site.triggers)) ||
        random.chance(3))
      return true;
    runner.record.fitToKeep = false;
    verdict = Verdict::Failed;
    return false;
  }

  void onMatchFailure(const Rule &rule,
                      function_ref<void(Diagnostic &)> reason) override {
    if (wantsFeatures)
      features.noteMatchFailure(rule, reason, context);
  }

  Verdict verdict = Verdict::Unchanged;
  bool rewritten = false;
  bool sentSuspect = false;

private:
  Runner &runner;
  MLIRContext *context;
  Random &random;
  Executor::Send send;
  RuleFeatures features;
  bool wantsFeatures;
};

Runner::Runner(MLIRContext &context, const EngineOptions &options,
               Ledger &ledger, Tally &tally, RunRecord &record)
    : options(options), ledger(ledger), tally(tally), record(record),
      maker(context, options.generator),
      judge(context, options.check, ledger.verdicts, this) {
  context.allowUnregisteredDialects(options.check.allowUnregistered);
}

/// Each rule has a claim to the same time. One that has had much of it gets
/// only what credit is to spare, so rare rules and easy queries come first.
bool Runner::mayAsk(const Rule &rule) {
  record.askingRule = rule.id;
  if (options.check.testsPipeline())
    return false;
  if (!thrifty || options.solverShare >= 1)
    return true;
  double fairShare = tally.secondsIn(Stage::Solver) / 200 + 0.01;
  double spent = tally.rules[rule.id].solverSeconds;
  return tally.solverCredit > 0.95 * mostCredit * spent / (spent + fairShare);
}

void Runner::noteQuery(bool usedSolver, double seconds) {
  querySeconds += seconds;
  record.seconds += seconds;
  if (!usedSolver) {
    tally.secondsIn(Stage::Concrete) += seconds;
    return;
  }
  chargeSolver(seconds);
}

void Runner::earnSolverTime(double seconds) {
  tally.solverCredit =
      std::min(mostCredit, tally.solverCredit + options.solverShare * seconds);
}

void Runner::chargeSolver(double seconds) {
  tally.secondsIn(Stage::Solver) += seconds;
  tally.solverCredit -= seconds;
  tally.rules[record.askingRule].solverSeconds += seconds;
}

void Runner::noteStep(Verdict verdict, bool settled, bool cached) {
  ++tally.steps;
  ++tally.stepVerdicts[unsigned(verdict)];
  tally.solverSteps += settled;
  tally.cacheHits += settled && cached;
}

std::optional<std::string> Runner::suspect(const Sighting &sighting) {
  uint64_t key = suspectKey(sighting.finding, sighting.site.triggers,
                            record.mode == Mode::OnePattern);
  if (!ledger.suspects[key].hit() && thrifty)
    return std::nullopt;
  return textOf(json::Value(json::Object{{"key", key},
                                         {"finding", sighting.finding},
                                         {"triggers", sighting.site.triggers},
                                         {"lead", jsonText(sighting.lead)}}));
}

std::optional<Runner::Message> Runner::read(StringRef text) {
  auto value = llvm::expectedToOptional(json::parse(text));
  if (!value)
    return std::nullopt;
  json::Path::Root root;
  json::ObjectMapper in(*value, root);
  Message message;
  int triggers = 0;
  if (!in || !in.map("key", message.key) ||
      !in.map("finding", message.finding) || !in.map("triggers", triggers) ||
      !in.map("lead", message.lead))
    return std::nullopt;
  message.triggers = triggers;
  return message;
}

void Runner::chooseMode(ModuleOp module, Random &random) {
  if (options.mode || options.check.testsPipeline() || !random.chance(15))
    return;
  record.mode = random.pick(
      {Mode::BottomUp, Mode::BottomUp, Mode::FoldsAlone, Mode::OnePattern});
  if (record.mode != Mode::OnePattern)
    return;
  SmallVector<const Rule *> candidates;
  module.walk([&](Operation *op) {
    llvm::append_range(candidates, judge.rules().patternsOf(op->getName()));
  });
  if (candidates.empty()) {
    record.mode = Mode::FoldsAlone;
    return;
  }
  const Rule *rule = random.pick(candidates);
  record.pattern.assign(rule->name);
  record.patternOp.assign(rule->op);
  record.patternDebugName.assign(rule->debugName);
}

void Runner::countUses(const Contributors &contributors) {
  for (StringRef name : contributors) {
    uint64_t key = llvm::xxh3_64bits(name);
    if (record.numContributors == record.contributors.size() ||
        llvm::is_contained(
            ArrayRef(record.contributors.data(), record.numContributors), key))
      continue;
    record.contributors[record.numContributors++] = key;
    Tally::YieldEntry &entry = tally.yields[key];
    if (!entry.yield.uses)
      entry.name.assign(name);
    ++entry.yield.uses;
  }
}

void Runner::count(uint64_t Yield::*field) {
  for (uint64_t key :
       ArrayRef(record.contributors.data(), record.numContributors))
    ++(tally.yields[key].yield.*field);
}

void Runner::endStage(Stage stage) {
  double spent = sinceStage.lap() - std::exchange(querySeconds, 0);
  tally.secondsIn(stage) += spent;
  record.seconds += spent;
}

/// Returns whether a suspect was sent.
bool Runner::judgeOne(OwningOpRef<ModuleOp> module, Random &random,
                      Progress &progress, Executor::Send send) {
  Plan plan{.driver = record.driver(options.check.allowUnregistered),
            .rigor = thrifty ? Rigor::Quick : Rigor::Thorough,
            .reparseAtEnd = random.chance(3)};
  Sink sink(*this, module->getContext(), random, send);
  Outcome outcome = judge.run(*module, plan, progress, sink);
  if (outcome == Outcome::Unexplained)
    sink.onSighting({{.kind = Kind::Invalid, .rule = "driver"}});
  ++tally.verdicts[unsigned(sink.verdict)];
  tally.rewritten += sink.rewritten;
  if (sink.rewritten)
    count(&Yield::rewritten);
  progress.enter(outcome == Outcome::Finished ? Phase::Judge
                                              : Phase::Aftermath);
  module = nullptr;
  return sink.sentSuspect;
}

bool Runner::runOne(const Order &order, uint64_t seed, Progress &progress,
                    Executor::Send send) {
  progress.enter(Phase::Input);
  record.seed = seed;
  record.valid = record.fitToKeep = record.novel = false;
  record.numContributors = 0;
  record.features.clear();
  ++tally.programs;
  Contributors contributors;
  OwningOpRef<ModuleOp> module = maker.make(order, seed, contributors);
  countUses(contributors);
  if (module && order.terms.task == Order::Task::One &&
      !print(*module, order.terms.maxSize))
    module = nullptr;
  endStage(Stage::Make);
  if (!module)
    return false;
  record.valid = true;
  ++tally.valid;
  count(&Yield::valid);
  tally.ops += countOps(*module);

  Random random(~seed);
  Mode mainMode = record.mode = options.mode.value_or(Mode::Canonicalize);
  if (order.terms.task != Order::Task::Judge)
    chooseMode(*module, random);
  record.fitToKeep = record.mode == mainMode;
  // What the user gave goes on whatever the guide says of it.
  bool isGuide = options.check.testsPipeline();
  bool isGiven = order.terms.task == Order::Task::Judge;
  std::string forPipeline =
      isGuide ? programPrefix.str() + printIR(*module) : "";
  if (isGuide && isGiven)
    send(forPipeline);
  bool isSuspect = judgeOne(std::move(module), random, progress, send);
  if (isGuide && !isGiven && record.fitToKeep)
    send(forPipeline);
  endStage(Stage::Trace);

  if (options.feedback == Feedback::Edges)
    edges.drain(record.features);
  record.novel = record.fitToKeep && ledger.isNovel(record.features.list());
  endStage(Stage::Feedback);
  return isSuspect || record.novel;
}

/// Returns whether the text fits, and parses: a mutation can make an op that
/// verifies although its parser would refuse it.
bool Runner::print(ModuleOp module, size_t maxSize) {
  std::string text = printIR(module);
  bool fits = text.size() <= std::min(maxSize, RunRecord::maxText) &&
              llvm::expectedToOptional(parseModule(*module.getContext(), text));
  record.text.assign(fits ? text : "");
  return fits;
}

std::string Runner::serve(StringRef request, Progress &progress,
                          Executor::Send send) {
  sinceStage.lap();
  Order order = Order::decode(request);
  const Order::Terms &terms = order.terms;
  if (terms.task == Order::Task::Print) {
    Contributors contributors;
    if (auto module = maker.make(order, terms.seed, contributors))
      print(*module, terms.maxSize);
    endStage(Stage::Make);
    return "";
  }
  thrifty = terms.task != Order::Task::Judge || !options.mode;
  for (unsigned i = 0; i < terms.count; ++i)
    if (runOne(order, terms.seed + i, progress, send))
      break;
  return "";
}

} // namespace foldfuzz
