#include "lib/target/PassTracer.h"

#include "lib/support/IR.h"
#include "lib/tracing/MidPass.h"

#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz {

/// Comparing is linear in the module, so a run may compare only so many ops.
constexpr int64_t mostOpsCompared = 5'000'000;

namespace {

class PassTracer : public PassListener {
public:
  PassTracer(ModuleOp module, const Rule &pass, const Permissions &may,
             RunContext &run)
      : module(module), pass(pass), may(may), optimizer(*run.optimizer),
        run(run), plan(run.plan), site(run.progress.site),
        attempts(site.attempt << 32),
        isJudging(plan.tracesPasses && !plan.probe && !plan.withoutOracles),
        stepsLeft(200 + 20 * run.result.ops) {}

  PassTrace perform(const PassOptions &passes) {
    if (isJudging)
      shadow.reset(module);
    resume();
    if (Error error = optimizer.runPasses(module, passes))
      trace.declined = llvm::toString(std::move(error));
    else
      endStep({&pass});
    optimizer.tell(nullptr);
    if (!trace.isStopped)
      run.blame(pass, "", site);
    if (trace.needsWhole || isBroken)
      trace.isChanged = trace.isChangedByPass = trace.needsWhole = true;
    return std::move(trace);
  }

private:
  /// A rule, and the op that it was tried on.
  struct Actor {
    const Rule *rule = nullptr;
    StringRef op;
    /// The op in the shadow, and where it was live.
    Operation *root = nullptr;
    const void *liveRoot = nullptr;
  };

  Actor actorOf(const Rule &rule, Operation *op) const {
    Operation *root = shadow.twin(op);
    return {&rule, op->getName().getStringRef(),
            root && root->getName() == op->getName() ? root : nullptr, op};
  }

  /// Whether the IR between two rules can be taken for a program. A conversion
  /// keeps the old ops beside the new until its end, and whatever a rule does,
  /// even running a driver of its own, is one step.
  bool isBetweenSteps() const { return !running.rule && !isConverting; }

  /// MLIR's code runs next.
  void resume() {
    optimizer.tell(this);
    blameRunning();
  }

  void blameRunning() {
    if (trace.isStopped)
      return run.progress.enter(Phase::Teardown);
    run.blame(running.rule ? *running.rule : pass, running.op, runningSite);
    // Each new phase starts the clock anew, which must not hide an endless
    // pass.
    if (opsLeft > 0)
      run.progress.enter(running.rule ? Phase::Rule : Phase::Pass);
  }

  /// Calls `apply`, unless `rule` is not to run.
  void attempt(const Rule &rule, Operation *op, function_ref<void()> apply) {
    ++attempts;
    if (plan.probe && attempts == plan.probe->attempt && !trace.isStopped) {
      optimizer.tell(nullptr);
      if (!hasDanglingUse(module) && !optimizer.verifierError(module))
        run.result.probedIR = printIR(module);
      run.flush();
      trace.isStopped = true;
      resume();
    }
    if (trace.isStopped)
      return;
    TraceSite here = site;
    here.attempt = attempts;
    here.triggers = rule.sort == Rule::Sort::Fold ? triggersOf(op) : 0;
    trace.isStopped = !run.onAttempt(rule, op, here);
    if (trace.isStopped)
      return blameRunning();
    spend(10);
    {
      llvm::SaveAndRestore actor(running, {&rule, rule.op});
      llvm::SaveAndRestore place(runningSite, here);
      blameRunning();
      apply();
    }
    blameRunning();
  }

  void spend(int64_t ops) {
    bool hadSome = opsLeft > 0;
    opsLeft -= ops;
    if (!hadSome || opsLeft > 0)
      return;
    run.progress.enter(Phase::Pass);
    isJudging = false;
    leaveToWhole();
  }

  LogicalResult onFold(const Rule &rule, Operation *op,
                       const SmallVectorImpl<OpFoldResult> &results,
                       function_ref<LogicalResult()> fold) override {
    // Only the greedy driver is known to put the result in the op's place.
    bool isStep = isGreedy && isBetweenSteps();
    if (isStep && (folded.rule || isNewScan))
      endDriverStep();
    Actor actor = actorOf(rule, op);
    LogicalResult result = failure();
    // An analysis only asks the folder. It undoes a fold in place, and takes
    // any other answer to mean that the op is as it was.
    bool isAsked = isJudging && !isGreedy && isBetweenSteps() && actor.root &&
                   shadow.isUnchanged(op);
    attempt(rule, op, [&] { result = fold(); });
    if (isAsked && (failed(result) || !results.empty()) && !spoiler.rule &&
        !shadow.isUnchanged(op))
      spoiler = actor;
    if (isStep && succeeded(result))
      folded = actor;
    hasFolded |= isConverting && !running.rule && succeeded(result);
    settledAt = nullptr;
    return result;
  }

  void onPattern(const Rule &rule, Operation *op,
                 function_ref<void()> apply) override {
    if (isConverting && !running.rule && isJudging)
      return convert(rule, op, apply);
    if (!isBetweenSteps())
      return attempt(rule, op, apply);
    // Nothing happens between two patterns that fail on one op.
    if (std::exchange(settledAt, op) != op)
      endDriverStep();
    Actor actor = actorOf(rule, op);
    attempt(rule, op, apply);
    if (endStep(actor))
      settledAt = nullptr;
  }

  /// A conversion is one step, which is a pattern's if no other built anything.
  void convert(const Rule &rule, Operation *op, function_ref<void()> apply) {
    Actor actor = actorOf(rule, op);
    bool counts = !op->hasTrait<OpTrait::ConstantLike>() &&
                  !op->hasTrait<OpTrait::IsTerminator>();
    unsigned numOps = countOps(module);
    spend(numOps);
    attempt(rule, op, apply);
    if (counts && countOps(module) != numOps && converter.rule != &rule)
      converter = converter.rule ? Actor{&pass} : actor;
  }

  void onStretch(Stretch stretch, function_ref<void()> perform) override {
    if (!isBetweenSteps())
      return perform();
    endDriverStep();
    llvm::SaveAndRestore greedy(isGreedy, stretch == Stretch::GreedyScan);
    isNewScan = true;
    settledAt = nullptr;
    isConverting = stretch == Stretch::Conversion;
    perform();
    isConverting = false;
    if (bool didFold = std::exchange(hasFolded, false);
        converter.rule || didFold)
      endStep(converter.rule ? std::exchange(converter, {}) : Actor{&driver});
    else
      endDriverStep();
    settledAt = nullptr;
  }

  /// Makes a step of what happened since the last rule returned.
  void endDriverStep() {
    isNewScan = false;
    // What a folder did to an op that is gone cannot show.
    if (spoiler.rule && !holds(module, spoiler.liveRoot))
      spoiler = {};
    Actor actor = spoiler.rule ? spoiler : std::exchange(folded, {});
    endStep(actor.rule ? actor : Actor{isGreedy ? &driver : &pass});
    spoiler = {};
  }

  /// Returns whether anything has changed.
  bool endStep(const Actor &actor) {
    if (!isJudging || trace.isStopped)
      return false;
    run.progress.enter(Phase::Oracle);
    bool hasChanged = !shadow.isUpToDate();
    if (hasChanged) {
      // The oracles fold and run passes too.
      optimizer.tell(nullptr);
      trace.isChanged = true;
      judge(actor);
      optimizer.tell(this);
    }
    spend(run.result.ops * (hasChanged ? 10 : 1));
    blameRunning();
    return hasChanged;
  }

  void leaveToWhole() {
    trace.needsWhole = true;
    mayRelyOnOthers = true;
    run.lowerVerdicts(Verdict::Unsupported, "a step could not be judged");
  }

  void judge(const Actor &actor) {
    const Rule &rule = *actor.rule;
    bool isDangling = hasDanglingUse(module);
    if (isBroken) {
      run.progress.enter(Phase::Validate);
      isBroken = isDangling || optimizer.verifierError(module);
      if (!isBroken) {
        run.checkReadable(module);
        shadow.reset(module);
      }
      return;
    }
    auto amend = [&](Candidate &candidate) { weigh(candidate, actor); };
    llvm::SaveAndRestore<function_ref<void(Candidate &)>> amending(run.amend,
                                                                   amend);
    bool isOfRule = &rule != &pass && &rule != &driver;
    if (shadow.findErasedOps(actor.root) && shadow.isUpToDate())
      return;
    if (isDangling) {
      blame(actor, {.before = {shadow.module()}});
      Candidate found(Kind::Invalid, "an op uses a value that has been erased",
                      {cause::wrong});
      if (plan.rigor != Rigor::Quick)
        found.before = printIR(shadow.module());
      run.report(std::move(found));
      return markBroken();
    }
    if (!isOfRule && shadow.isUpToDateButForConstants())
      return shadow.reset(module);

    Change change = shadow.diff(actor.root, /*exhaustive=*/true);
    trace.isChangedByPass |= rule.sort != Rule::Sort::Fold && &rule != &driver;
    if (!isSelfContained(change, shadow)) {
      leaveToWhole();
      // A later step must start from valid IR.
      isBroken = true;
      return judge(actor);
    }
    blame(actor, change);
    if (--stepsLeft == 0)
      return reportEndless();
    ++numSteps[{&rule, actor.op}];
    Step step{rule,  actor.root, shadow.module(), module, change, shadow,
              false, {},         actor.liveRoot};
    OracleResult answer = run.judge({rule, step.before, step.after, &step});
    if (answer.verdict == Verdict::Failed)
      return markBroken();
    lowerVerdicts(change, answer);
    run.progress.enter(Phase::Oracle);
    shadow.commit(change);
  }

  void markBroken() {
    isBroken = true;
    leaveToWhole();
  }

  /// Of the function of the input that holds `op`, or -1.
  int indexOf(Operation *op) const {
    FunctionOpInterface function = op ? functionOf(op) : nullptr;
    auto isIt = [&](const FunctionVerdict &each) {
      return function && each.name == function.getName();
    };
    ArrayRef<FunctionVerdict> all = run.result.functions;
    return llvm::count_if(all, isIt) == 1
               ? llvm::find_if(all, isIt) - all.begin()
               : -1;
  }

  /// Without a rule, the op to blame is the first that has changed.
  void blame(const Actor &actor, const Change &change) {
    Operation *place =
        actor.op.empty() ? shadow.firstChanged(change) : actor.root;
    StringRef op = place ? place->getName().getStringRef() : actor.op;
    if (!place && !change.before.empty())
      place = change.before.front();
    TraceSite here = site;
    here.function = indexOf(place);
    FunctionOpInterface function = place ? functionOf(place) : nullptr;
    isInPublic = function && isExported(function);
    run.blame(*actor.rule, op, here);
  }

  /// What is not proved of a function is not proved of its callers either.
  void lowerVerdicts(const Change &change, const OracleResult &answer) {
    int index = run.progress.site.function;
    bool isOfOne = index >= 0 && (change.before.size() <= 1 ||
                                  !isa<FunctionOpInterface>(change.before[0]));
    if (!hasCalls)
      hasCalls =
          shadow.module()
              .walk([](CallOpInterface) { return WalkResult::interrupt(); })
              .wasInterrupted();
    if (isOfOne && !*hasCalls)
      run.lowerVerdict(index, answer.verdict, answer.note);
    else
      run.lowerVerdicts(answer.verdict, answer.note);
  }

  /// Decides whether the step that shows `candidate` had to be right by itself.
  void weigh(Candidate &candidate, const Actor &actor) {
    const Rule &rule = *actor.rule;
    bool isFold = rule.sort == Rule::Sort::Fold;
    bool isGreedyRule = isGreedy && candidate.kind != Kind::Hang &&
                        (isFold || rule.sort == Rule::Sort::Pattern);
    // No later step can make up for a broken promise.
    bool isAlone = (isGreedyRule || candidate.leavesValidIR) &&
                   !optimizer.verifierError(shadow.module());
    if (candidate.kind == Kind::Miscompile && isAlone && !isFold) {
      isAlone = isInPublic && !mayRelyOnOthers && !may.changeOwnership;
      // A pattern may use what an analysis found before the earlier steps,
      // which made the program more defined. It has to fail without those.
      bool isFirst = numSteps.size() == 1 && numSteps.front().second == 1;
      if (isAlone && !isFirst && candidate.slice.empty())
        candidate.slice = printIR(shadow.module());
    }
    candidate.standing = isAlone && candidate.slice.empty()
                             ? Standing::Alone
                             : Standing::Tentative;
    candidate.stepCause =
        candidate.kind == Kind::Invalid ? cause::invalid : candidate.key.cause;
    if (actor.rule == spoiler.rule)
      candidate.stepCause = cause::declined;
    candidate.stepBefore = candidate.before;
    trace.isStopped =
        isAlone && candidate.isFatal() && !candidate.leavesValidIR;
    if (candidate.standing == Standing::Tentative &&
        !std::exchange(hasSuspect, true)) {
      trace.needsWhole = true;
      trace.suspectPattern = candidate.pattern;
      trace.suspectOp = candidate.op;
    }
  }

  /// The rule that fired most is to blame, should the pass prove to be endless.
  void reportEndless() {
    auto [rule, op] = llvm::max_element(numSteps, llvm::less_second())->first;
    run.blame(*rule, op, site);
    run.report({Kind::Hang, "the pass goes on rewriting", {cause::crash}});
    leaveToWhole();
    trace.isStopped = true;
  }

  ModuleOp module;
  const Rule &pass;
  const Rule &driver = driverRule();
  const Permissions &may;
  Optimizer &optimizer;
  RunContext &run;
  const RunPlan &plan;
  /// That of the pass.
  const TraceSite site;
  PassTrace trace;
  Shadow shadow;

  TraceSite runningSite = site;
  /// Its upper half is the number of the pass, so that a probe can name both.
  uint64_t attempts;
  bool isJudging;
  uint64_t stepsLeft;
  int64_t opsLeft = mostOpsCompared;
  llvm::MapVector<std::pair<const Rule *, StringRef>, unsigned> numSteps;

  /// The innermost rule that is running; the fold whose result the greedy
  /// driver is putting in place; and who has done the conversion so far.
  Actor running, folded, converter;
  /// A folder that was only asked, and has changed its op without saying so.
  Actor spoiler;
  bool isGreedy = false, isNewScan = false, isConverting = false;
  /// The conversion has folded an op, which is no work of the pass's own.
  bool hasFolded = false;
  /// The op that the last pattern failed on.
  Operation *settledAt = nullptr;
  /// The IR is invalid, and the shadow waits for its repair.
  bool isBroken = false;
  /// The pass has made a change that no step accounts for, such as a new
  /// callee.
  bool mayRelyOnOthers = false;
  bool isInPublic = false, hasSuspect = false;
  std::optional<bool> hasCalls;
};

} // namespace

PassTrace tracePass(ModuleOp module, const Rule &pass, const Permissions &may,
                    const PassOptions &passes, RunContext &run) {
  return PassTracer(module, pass, may, run).perform(passes);
}

} // namespace foldfuzz
