#include "oracles/Judge.h"

#include "lib/support/IR.h"
#include "oracles/Convergence.h"

namespace foldfuzz {

Judge::Judge(MLIRContext &context, const CheckOptions &options,
             VerdictCache &cache, SolverPolicy *policy)
    : ruleSet(context), fencedPoison(context) {
  oracles.push_back(makeContractOracle());
  oracles.push_back(makeValidityOracle());
  oracles.push_back(makeEncodingOracle(options.strictEncodings));
  oracles.push_back(makeMeaningOracle(options.refinement, cache, policy));
  meaningOracle = oracles.back().get();
  oracles.push_back(makeUserOracle(context));
}

SmallVector<FunctionOpInterface> functionsOf(ModuleOp module) {
  SmallVector<FunctionOpInterface> functions;
  module.walk<WalkOrder::PreOrder>([&](FunctionOpInterface function) {
    if (!function.isExternal())
      functions.push_back(function);
    return WalkResult::skip();
  });
  return functions;
}

/// A folder is often many folds, one for each op that it sees through. Gives
/// the op that this step saw through, if there is just one.
static StringRef opSeenThrough(const Step &step) {
  if (step.rule.sort != Rule::Sort::Fold || !step.root)
    return {};
  SmallVector<Value> used;
  for (auto [was, now] : step.change.uses)
    used.push_back(step.shadow.twin(now->get()));
  for (Operation *op : step.change.after)
    for (Value operand : op->getOperands())
      used.push_back(step.shadow.twin(operand));
  SmallVector<Operation *> seen;
  for (Value operand : step.root->getOperands()) {
    Operation *producer = operand.getDefiningOp();
    if (producer && !llvm::is_contained(used, operand) &&
        llvm::any_of(producer->getOperands(), [&](Value source) {
          return llvm::is_contained(used, source) &&
                 !llvm::is_contained(step.root->getOperands(), source);
        }))
      seen.push_back(producer);
  }
  // In a + (b - a), the fold does not care what made a.
  for (Operation *producer : seen)
    if (llvm::none_of(producer->getUsers(), [&](Operation *user) {
          return llvm::is_contained(seen, user);
        }))
      return producer->getName().getStringRef();
  return {};
}

/// A flag such as `unsigned` mostly takes a path of its own through a rule.
static std::string flagsOf(Operation *op) {
  std::string flags;
  if (auto properties =
          dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute()))
    for (NamedAttribute property : properties)
      if (isa<UnitAttr>(property.getValue()))
        flags += " with " + property.getName().str();
  return flags;
}

/// One trace of one program.
class Judge::Trial : public TraceObserver {
public:
  Trial(Judge &judge, ModuleOp module, const Plan &plan, Progress &progress,
        JudgeSink &sink)
      : judge(judge), module(module), plan(plan), progress(progress),
        sink(sink), numOps(countOps(module)),
        convergence(numOps, plan.rigor != Rigor::Quick),
        opBudget(20000 + 10 * int64_t(numOps)) {
    for (FunctionOpInterface function : functionsOf(module)) {
      indices[function] = names.size();
      names.push_back(function.getName());
    }
    progress.site = {};
    progress.rule.assign("driver");
    progress.op.assign("");
  }

  Outcome run() {
    TraceEnd end = trace(module, judge.ruleSet,
                         {.topDown = plan.driver.mode != Mode::BottomUp,
                          .exhaustive = plan.rigor == Rigor::Thorough,
                          .maxIterations = Convergence::maxIterations,
                          .poison = &judge.fencedPoison},
                         *this);
    if (end == TraceEnd::OutOfIterations) {
      reportHang();
    }
    if (end != TraceEnd::Converged)
      return Outcome::Stopped;
    progress.enter(Phase::Validate);
    bool broken =
        steps > 0 && plan.rigor != Rigor::Thorough &&
        (verifierError(module) || (plan.reparseAtEnd && reparseError(module)));
    progress.enter(Phase::Judge);
    return broken ? Outcome::Unexplained : Outcome::Finished;
  }

private:
  int indexOf(Operation *op) const {
    if (names.size() == 1 && !isa<ModuleOp>(op->getParentOp()))
      return 0;
    for (; op; op = op->getParentOp())
      if (auto entry = indices.find(op); entry != indices.end())
        return entry->second;
    return -1;
  }

  Attempt stop() {
    progress.enter(Phase::Aftermath);
    return Attempt::Stop;
  }

  Attempt onAttempt(const Rule &rule, Operation *op) override {
    if (plan.probe && attempts >= plan.probe->attempt)
      return stop();
    // Folding is tried first on each op, and a rule that fails changes nothing.
    if (rule.sort == Rule::Sort::Fold)
      offered = {.function = indexOf(op), .triggers = triggersOf(op)};
    TraceSite site{++attempts, steps + 1, offered.function, offered.triggers,
                   rule.servesSeveralOps};
    if (!sink.onOffer(rule, site))
      return stop();
    if (!isEnabled(rule, plan.driver) ||
        llvm::is_contained(plan.skippedFunctions, site.function))
      return Attempt::Skip;

    progress.site = site;
    progress.rule.assign(rule.name);
    progress.op.assign(op->getName().getStringRef());
    if (plan.probe && attempts == plan.probe->attempt)
      return probe(op, *plan.probe);
    progress.enter(Phase::Rule);
    return Attempt::Run;
  }

  Attempt probe(Operation *op, const Probe &probe) {
    if (probe.task != Probe::Task::Replace) {
      sink.onProbe(probe.task == Probe::Task::Print
                       ? printIR(module)
                       : misreadConstant(op).str());
      return stop();
    }
    neutralize(op, probe.triggers, probe.stand);
    progress.enter(Phase::Rule);
    return Attempt::RunEdited;
  }

  void onMatchFailure(const Rule &rule,
                      function_ref<void(Diagnostic &)> reason) override {
    sink.onMatchFailure(rule, reason);
  }
  void onTracer() override { progress.enter(Phase::Judge); }
  void onDriver() override {
    // Between rules, the last one is to blame only if it changed something.
    if (progress.site.step > steps) {
      progress.site = {.attempt = attempts, .step = steps, .function = -1};
      progress.rule.assign("driver");
      progress.op.assign("");
    }
    progress.enter(Phase::Driver);
  }
  void onDeadCode(Operation *parent) override {
    sink.onVerdict(nullptr, isa<ModuleOp>(parent) ? -1 : indexOf(parent),
                   Verdict::Proved, "");
  }

  bool onStep(const Step &step) override {
    ++steps;
    if (step.rule.sort == Rule::Sort::Driver)
      blameDriver(step);
    lastChanged = progress.site.function;
    convergence.note(step);
    bool goOn = true;
    if (convergence.isEndless()) {
      reportHang();
      sink.onVerdict(&step, lastChanged, Verdict::Failed, "");
      goOn = false;
    } else if (convergence.isSuspected()) {
      sink.onVerdict(&step, lastChanged, Verdict::Unsupported,
                     "too many steps to judge");
    } else if (!plan.probe || attempts == plan.probe->attempt) {
      goOn = judgeStep(step);
    }
    progress.enter(goOn ? Phase::Judge : Phase::Aftermath);
    return goOn;
  }

  void blameDriver(const Step &step) {
    ArrayRef<Operation *> changed = step.change.after;
    progress.site = {attempts, steps,
                     changed.empty() ? -1 : indexOf(changed[0])};
    progress.rule.assign(step.rule.name);
    progress.op.assign("");
  }

  /// Returns whether the IR is still fit to go on with.
  bool judgeStep(const Step &step) {
    Inquiry inquiry{step, plan.rigor, plan.useSolver, progress, opBudget};
    bool wantsMeaning = plan.judgeMeaning && (plan.onlyRule.empty() ||
                                              plan.onlyRule == step.rule.name);
    std::optional<Alarm> alarm;
    bool invalid = false;
    Answer meaning;
    if (!wantsMeaning)
      meaning = {.verdict = Verdict::Unsupported, .note = "not judged"};
    for (const std::unique_ptr<Oracle> &oracle : judge.oracles) {
      if ((invalid && !oracle->explainsInvalidIR()) ||
          (!wantsMeaning && oracle.get() == judge.meaningOracle))
        continue;
      progress.enter(Phase::Judge);
      Answer answer = oracle->ask(inquiry);
      if (answer.alarm && invalid) {
        alarm->cause = answer.alarm->cause;
      } else if (answer.alarm) {
        invalid =
            answer.alarm->kind == Kind::Invalid && !answer.alarm->leavesValidIR;
        if (!alarm || answer.alarm->certainty < alarm->certainty)
          alarm = std::move(answer.alarm);
      }
      if (answer.verdict > meaning.verdict)
        meaning = std::move(answer);
    }

    if (alarm)
      report(step, std::move(*alarm));
    if (invalid)
      meaning = {.verdict = Verdict::Failed};
    reportVerdict(step, meaning);
    return !invalid;
  }

  void reportVerdict(const Step &step, const Answer &answer) {
    sink.onVerdict(&step, progress.site.function, answer.verdict, answer.note);
    // The driver may clean up several functions at once.
    if (step.rule.sort == Rule::Sort::Driver)
      for (Operation *unit : step.change.after)
        sink.onVerdict(nullptr, indexOf(unit), Verdict::Proved, "");
  }

  void report(const Step &step, Alarm alarm) {
    Finding finding{.kind = alarm.kind,
                    .certainty = alarm.certainty,
                    .rule = step.rule.name,
                    .op = progress.op.str().str(),
                    .message = std::move(alarm.message),
                    .cause = std::move(alarm.cause),
                    .counterexample = std::move(alarm.counterexample)};
    if (StringRef seen = opSeenThrough(step);
        !seen.empty() && finding.cause == wrongRewrite)
      finding.cause += (" through " + seen).str();
    if (finding.kind == Kind::Miscompile && step.root)
      finding.cause += flagsOf(step.root);
    // One fault may show at many steps, and printing a module is costly.
    if (!reported
             .insert(finding.op + finding.rule + finding.cause +
                     nameOf(finding.certainty).str())
             .second)
      return;
    if (plan.rigor != Rigor::Quick && !plan.probe) {
      progress.enter(Phase::Validate);
      finding.before = printIR(step.before);
      finding.after = printAnyIR(step.after);
    }
    report(std::move(finding), std::move(alarm.lead));
  }

  void reportHang() {
    progress.site = {.function = lastChanged,
                     .ruleIsGeneric = convergence.blamesGenericRule()};
    report(convergence.finding(), "");
  }

  void report(Finding finding, std::string lead) {
    const TraceSite &site = progress.site;
    finding.driver = plan.driver;
    finding.step = finding.kind == Kind::Hang ? 0 : site.step;
    if (site.function >= 0)
      finding.function = names[site.function];
    sink.onSighting({std::move(finding), site, std::move(lead)});
  }

  Judge &judge;
  ModuleOp module;
  const Plan &plan;
  Progress &progress;
  JudgeSink &sink;
  unsigned numOps;
  Convergence convergence;
  int64_t opBudget;

  llvm::SmallDenseMap<Operation *, int> indices;
  SmallVector<StringRef> names;
  llvm::StringSet<> reported;
  TraceSite offered;
  uint64_t attempts = 0;
  unsigned steps = 0;
  int lastChanged = -1;
};

Outcome Judge::run(ModuleOp module, const Plan &plan, Progress &progress,
                   JudgeSink &sink) {
  return Trial(*this, module, plan, progress, sink).run();
}

} // namespace foldfuzz
