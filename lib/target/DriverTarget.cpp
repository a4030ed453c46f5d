#include "lib/target/DriverTarget.h"

#include "lib/support/Erase.h"
#include "lib/support/IR.h"
#include "lib/target/Convergence.h"
#include "lib/target/Death.h"
#include "lib/target/Doubt.h"
#include "lib/target/Functions.h"
#include "lib/target/Merging.h"
#include "lib/tracing/Traits.h"

namespace foldfuzz {

/// Above these, verifying and printing the module at each step costs too much.
constexpr unsigned mostOpsForThorough = 200;
constexpr size_t mostBytesForThorough = 64 << 10;

namespace {

/// Turns the steps of one trace into rewrites.
class StepObserver : public TraceObserver {
public:
  StepObserver(ModuleOp module, RunContext &run)
      : module(module), driver(driverRule()), run(run), plan(run.plan),
        progress(run.progress),
        convergence(run.result.ops, plan.rigor != Rigor::Quick), merging(run),
        functions(functionsOf(module)) {
    for (auto [index, function] : llvm::enumerate(functions))
      indices[function] = index;
    run.blame(driver, "", {});
  }

  void reportHang() {
    Convergence::Firing first = convergence.culprit(driver);
    run.blame(*first.rule, first.op,
              {.function = lastChanged,
               .ruleIsGeneric = first.rule->servesSeveralOps});
    run.report(convergence.candidate(first));
  }

  void finish() { merging.end(); }

  TraceOptions options() const {
    const TargetSpec &spec = plan.target;
    TraceOptions options{{.topDown = spec.mode != Mode::BottomUp,
                          .maxIterations = Convergence::maxIterations,
                          .maxSteps = convergence.maxSteps(),
                          .poisonsStack = plan.rigor != Rigor::Quick},
                         /*exhaustive=*/plan.rigor == Rigor::Thorough};
    if (spec.mode >= Mode::FoldsAlone)
      options.onlyPattern.emplace(spec.pattern, spec.patternOp);
    for (auto [function, index] : indices)
      if (llvm::is_contained(plan.skippedFunctions, index))
        options.skipped.push_back(function);
    return options;
  }

  unsigned steps = 0;

private:
  int indexOf(Operation *op) const {
    if (indices.size() == 1 && !isa<ModuleOp>(op->getParentOp()))
      return 0;
    for (; op; op = op->getParentOp())
      if (auto entry = indices.find(op); entry != indices.end())
        return entry->second;
    return -1;
  }

  Attempt stop() {
    progress.enter(Phase::Teardown);
    return Attempt::Stop;
  }

  Attempt onAttempt(const Rule &rule, Operation *op, bool isEnabled) override {
    if (plan.probe && attempts >= plan.probe->attempt)
      return stop();
    // Folding is tried first on each op, and a rule that fails changes nothing.
    if (rule.sort == Rule::Sort::Fold)
      visited = {.function = indexOf(op), .triggers = triggersOf(op)};
    TraceSite site{++attempts, steps + 1, visited.function, visited.triggers,
                   rule.servesSeveralOps};
    // A pattern that folding alone never comes to would change nothing.
    if (plan.target.mode == Mode::FoldsAlone && plan.rigor != Rigor::Quick &&
        rule.sort == Rule::Sort::Pattern && reached.insert(&rule).second)
      run.result.variants.push_back(
          plan.target.withOnly(rule.name, rule.op, rule.debugName));
    if (!isEnabled)
      return Attempt::Run;
    if (!run.onAttempt(rule, op, site))
      return stop();

    run.blame(rule, op->getName().getStringRef(), site);
    if (plan.probe && attempts == plan.probe->attempt)
      return probe(rule, op, *plan.probe);
    progress.enter(Phase::Rule);
    return Attempt::Run;
  }

  Attempt probe(const Rule &rule, Operation *op, const Probe &probe) {
    if (probe.triggers || !probe.without.empty()) {
      neutralize(op, probe.triggers, probe.substitute);
      if (!probe.without.empty())
        removeTraits(op, probe.without);
      progress.enter(Phase::Rule);
      return Attempt::RunEdited;
    }
    if (rule.sort == Rule::Sort::Fold)
      run.result.misread = misreadConstant(op);
    run.result.traits = traitsOf(op);
    run.result.address = run.optimizer->addressOf(rule.code);
    run.result.doubt = doubtAbout(op);
    run.result.probedIR = printIR(module);
    run.flush();
    return stop();
  }

  void onMatchFailure(const Rule &rule,
                      function_ref<void(Diagnostic &)> reason) override {
    run.onMatchFailure(rule, reason);
  }
  void onTracer() override { progress.enter(Phase::Oracle); }
  void onDriver() override {
    // Between rules, the last one is to blame only if it changed something.
    if (progress.site.step > steps)
      run.blame(driver, "", {attempts, steps});
    progress.enter(Phase::Driver);
  }
  void onDeadCode(Operation *parent) override {
    run.lowerVerdict(isa<ModuleOp>(parent) ? -1 : indexOf(parent),
                     Verdict::Proved);
  }

  Operation *mergesWithin(Operation *op) override {
    merging.end();
    if (!merging.isNear() || !merging.covers(indexOf(op)))
      return nullptr;
    merged = indexOf(op);
    return functions[merged];
  }
  bool onMerged(const Rule &rule) override {
    ++steps;
    return merging.noteUnseen(rule);
  }
  bool onMergedStep(const Step &step) {
    run.blame(driver, "", {attempts, steps, merged});
    std::optional<OracleResult> answer = merging.judge(step, functions[merged]);
    if (answer)
      run.lowerVerdict(merged, answer->verdict, answer->note);
    progress.enter(answer ? Phase::Oracle : Phase::Teardown);
    return answer.has_value();
  }

  bool onStep(const Step &step) override {
    if (merging.hasUnseen())
      return &step.rule == &driver && onMergedStep(step);
    ++steps;
    ArrayRef<Operation *> changed = step.change.after;
    if (&step.rule == &driver) {
      run.blame(driver, "",
                {attempts, steps, changed.empty() ? -1 : indexOf(changed[0])});
      // It may clean up several functions at once.
      for (Operation *unit : changed)
        run.lowerVerdict(indexOf(unit), Verdict::Proved);
    }
    lastChanged = progress.site.function;
    convergence.note(step);
    OracleResult answer;
    if (convergence.isEndless()) {
      reportHang();
      answer.verdict = Verdict::Failed;
    } else if (convergence.isSuspected()) {
      answer = {{}, Verdict::Unsupported, "too many steps to judge"};
    } else if (!plan.probe || attempts == plan.probe->attempt) {
      answer = run.judge({step.rule, step.before, step.after, &step});
    }
    run.lowerVerdict(lastChanged, answer.verdict, answer.note);
    merging.noteSingle(step, lastChanged);
    bool goesOn = answer.verdict != Verdict::Failed;
    progress.enter(goesOn ? Phase::Oracle : Phase::Teardown);
    return goesOn;
  }

  ModuleOp module;
  const Rule &driver;
  RunContext &run;
  const RunPlan &plan;
  Progress &progress;
  Convergence convergence;
  Merging merging;
  SmallVector<FunctionOpInterface> functions;
  llvm::SmallDenseMap<Operation *, int> indices;
  llvm::SmallPtrSet<const Rule *, 8> reached;
  /// Of the op that rules are being tried on.
  TraceSite visited;
  uint64_t attempts = 0;
  int lastChanged = -1;
  /// The function whose steps were merged last.
  int merged = -1;
};

} // namespace

static Outcome runStockPass(ModuleOp module, Mode mode, Optimizer &optimizer) {
  std::string pipeline = "builtin.module(canonicalize{top-down=";
  pipeline += mode == Mode::BottomUp ? "false})" : "true})";
  return llvm::errorToBool(optimizer.runPasses(module, {pipeline})) ||
                 optimizer.reparseError(module)
             ? Outcome::Unexplained
             : Outcome::Finished;
}

void DriverTarget::explain(const Death &death, Candidate &candidate) const {
  explainOverread(optimizer.overreadAt(death.address), candidate);
}

void DriverTarget::run(ModuleOp module, RunContext &run) {
  RunPlan &plan = run.plan;
  run.optimizer = &optimizer;
  run.begin(module);
  if (plan.rigor == Rigor::Thorough && plan.relaxIfLarge &&
      run.result.ops > mostOpsForThorough)
    plan.rigor = Rigor::Local;
  if (plan.withoutOracles) {
    run.progress.enter(Phase::Driver);
    run.result.outcome = runStockPass(module, plan.target.mode, optimizer);
    return;
  }
  StepObserver observer(module, run);
  TraceEnd end{};
  if (Error refusal =
          trace(module, optimizer, observer.options(), observer).moveInto(end))
    return run.skip(llvm::toString(std::move(refusal)));
  if (end == TraceEnd::OutOfIterations)
    observer.reportHang();
  if (end != TraceEnd::Converged)
    return;
  observer.finish();
  run.progress.enter(Phase::Validate);
  bool isBroken = observer.steps > 0 && plan.rigor != Rigor::Thorough &&
                  (optimizer.verifierError(module) ||
                   (plan.reparseAtEnd && optimizer.reparseError(module)));
  run.progress.enter(Phase::Oracle);
  run.result.outcome = isBroken ? Outcome::Unexplained : Outcome::Finished;
}

void DriverTarget::run(const Source &source, RunContext &run) {
  const TargetSpec &spec = run.plan.target;
  run.optimizer = &optimizer;
  std::pair wanted(source.text.str(), spec.allowUnregistered);
  if (!loaded || loadedSource != wanted)
    loaded = run.parse(context, source);
  loadedSource = std::move(wanted);
  if (!loaded)
    return;
  if (Error refusal = optimizer.admit(*loaded)) {
    run.begin(*loaded);
    return run.skip(llvm::toString(std::move(refusal)));
  }
  run.checkReadable(*loaded);
  if (run.plan.rigor == Rigor::Thorough && run.plan.relaxIfLarge &&
      source.text.size() > mostBytesForThorough)
    run.plan.rigor = Rigor::Local;
  if (spec.mode == Mode::Canonicalize)
    for (Mode mode : {Mode::BottomUp, Mode::FoldsAlone})
      run.result.variants.push_back(spec.inMode(mode));

  // A clone lists the uses of a value in another order than the parser does,
  // and the driver follows that order. Where mlir-opt must agree, parse again.
  ModuleOp module = spec.mode <= Mode::BottomUp
                        ? run.parse(context, source).release()
                        : loaded->clone();
  this->run(module, run);
  Outcome &outcome = run.result.outcome;
  if (outcome == Outcome::Unexplained && optimizer.reparseError(*loaded))
    outcome = Outcome::Finished;
  if (outcome != Outcome::Finished)
    return;

  // Merging and hoisting constants is no step, but it is a change.
  for (auto [function, before, after] : llvm::zip(
           run.result.functions, functionsOf(*loaded), functionsOf(module)))
    if (function.verdict == Verdict::Unchanged &&
        !OperationEquivalence::isEquivalentTo(
            before, after, OperationEquivalence::IgnoreLocations))
      function.verdict = Verdict::Proved;
  eraseNested(module);
  module.erase();
}

} // namespace foldfuzz
