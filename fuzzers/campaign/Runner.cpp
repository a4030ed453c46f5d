#include "fuzzers/campaign/Runner.h"

#include "lib/feedback/RuleFeatures.h"
#include "lib/support/IR.h"
#include "lib/support/Json.h"
#include "lib/support/Stopwatch.h"

#include "llvm/Support/xxhash.h"

namespace foldfuzz {

/// The most solver time that can be saved up.
constexpr double mostCredit = 0.25;

DriverSettings RunRecord::driver(bool allowUnregistered) const {
  DriverSettings settings{.mode = mode, .allowUnregistered = allowUnregistered};
  if (mode == Mode::OnePattern) {
    settings.pattern = pattern.str();
    settings.patternOp = patternOp.str();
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
    runner.record.clean = false;
    if (std::optional<std::string> message = runner.suspect(sighting))
      send(*message);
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
  bool onOffer(const Rule &rule, const Site &site) override {
    if (!site.triggers || !runner.thrifty)
      return true;
    if (!runner.ledger.deadly.find(
            deadlyKey(rule.op, rule.name, site.triggers)) ||
        random.chance(3))
      return true;
    runner.record.clean = false;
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

/// Rare rules come first: the common ones get only what credit is to spare.
bool Runner::mayAsk(const Rule &rule) {
  constexpr double fewQueries = 200;
  double asked = tally.rules[rule.id].queries;
  return !thrifty || options.solverShare >= 1 ||
         tally.solverCredit > 0.8 * mostCredit * asked / (asked + fewQueries);
}

void Runner::noteQuery(const Rule &rule, bool usedSolver, double seconds) {
  querySeconds += seconds;
  record.seconds += seconds;
  if (!usedSolver) {
    tally.secondsIn(Stage::Concrete) += seconds;
    return;
  }
  chargeSolver(seconds);
  ++tally.rules[rule.id].queries;
}

void Runner::earnSolverTime(double seconds) {
  tally.solverCredit =
      std::min(mostCredit, tally.solverCredit + options.solverShare * seconds);
}

void Runner::chargeSolver(double seconds) {
  tally.secondsIn(Stage::Solver) += seconds;
  tally.solverCredit -= seconds;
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
  if (options.mode || !random.chance(15))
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

std::string Runner::serve(StringRef request, Progress &progress,
                          Executor::Send send) {
  Stopwatch watch;
  auto endStage = [&](Stage stage) {
    double spent = watch.lap() - std::exchange(querySeconds, 0);
    tally.secondsIn(stage) += spent;
    record.seconds += spent;
  };
  Order order = Order::decode(request);
  bool isOurs = order.way != Order::Way::Parse;
  thrifty = isOurs || !options.mode;
  ProgramMaker::Made made = maker.make(order);
  ++tally.programs;
  countUses(made.contributors);
  endStage(Stage::Make);
  if (!made.module)
    return "";
  ++tally.valid;
  count(&Yield::valid);
  tally.ops += countOps(*made.module);

  Random random(mix(order.seed, made.text.size()));
  record.mode = options.mode.value_or(Mode::Canonicalize);
  if (isOurs)
    chooseMode(*made.module, random);
  record.text.assign(made.text);
  record.clean = true;
  Plan plan{.driver = record.driver(options.check.allowUnregistered),
            .rigor = thrifty ? Rigor::Quick : Rigor::Thorough,
            .reparseAtEnd = random.chance(3)};
  Sink sink(*this, made.module->getContext(), random, send);
  Outcome outcome = judge.run(*made.module, plan, progress, sink);
  if (outcome == Outcome::Unexplained)
    sink.onSighting({{.kind = Kind::Invalid, .rule = "driver"}});
  ++tally.verdicts[unsigned(sink.verdict)];
  tally.rewritten += sink.rewritten;
  if (sink.rewritten)
    count(&Yield::rewritten);
  progress.enter(outcome == Outcome::Finished ? Phase::Judge
                                              : Phase::Aftermath);
  made.module = nullptr;
  endStage(Stage::Trace);

  if (options.feedback == Feedback::Edges)
    edges.drain(record.features);
  endStage(Stage::Feedback);
  return "";
}

} // namespace foldfuzz
