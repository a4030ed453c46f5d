#include "lib/tracing/Tracer.h"

#include "mlir/IR/Action.h"
#include "mlir/Rewrite/PatternApplicator.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

namespace foldfuzz {

namespace {

class Tracer : public RewriterBase::Listener, public FoldListener {
public:
  Tracer(ModuleOp module, RuleSet &rules, const TraceOptions &options,
         TraceObserver &observer)
      : module(module), rules(rules), options(options), observer(observer) {}

  TraceEnd run() {
    GreedyRewriteConfig config;
    config.setUseTopDownTraversal(options.topDown)
        .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal)
        .setMaxIterations(options.maxIterations)
        .enableFolding(false)
        .setListener(this);
    MLIRContext *context = module.getContext();
    context->registerActionHandler(
        [this](function_ref<void()> perform, const tracing::Action &action) {
          if (running)
            perform();
          else if (action.getActionID() == TypeID::get<ApplyPatternAction>())
            attempt(perform);
          else
            iterate(perform);
        });
    observer.onDriver();
    LogicalResult converged =
        applyPatternsGreedily(module, rules.patterns(this), config);
    context->registerActionHandler(nullptr);
    if (stopped)
      return TraceEnd::Stopped;
    return succeeded(converged) ? TraceEnd::Converged
                                : TraceEnd::OutOfIterations;
  }

private:
  /// One scan of the driver. Before it, constants were merged and hoisted, with
  /// no notice of the moves; at its end block arguments may go, again with
  /// none.
  void iterate(function_ref<void()> scan) {
    // The last scan mostly finds nothing, and comparing is cheaper than
    // copying.
    if (!stopped && (!shadow.module() || shadow.hasNotes() ||
                     !shadow.diff(nullptr, /*exhaustive=*/true).empty()))
      shadow.reset(module);
    scan();
    if (!stopped)
      flushDriverWork(/*endOfScan=*/true);
  }

  /// Makes a step of what the driver did since the last rule.
  void flushDriverWork(bool endOfScan) {
    if (shadow.hasNotes())
      shadow.dropDeadOps(
          [&](Operation *parent) { observer.onDeadCode(parent); });
    if (!endOfScan && !shadow.hasNotes())
      return;
    observer.onTracer();
    finishStep(rules.driver(), nullptr, /*declined=*/false,
               shadow.diff(nullptr, /*exhaustive=*/true));
  }

  void attempt(function_ref<void()> apply) {
    if (!stopped)
      flushDriverWork(/*endOfScan=*/false);
    if (stopped)
      return;
    const Rule &rule = rules.ruleOf(*offeredPattern, offeredOp);
    switch (observer.onAttempt(rule, offeredOp)) {
    case TraceObserver::Attempt::Stop:
      stopped = true;
      return;
    case TraceObserver::Attempt::Skip:
      return;
    case TraceObserver::Attempt::RunEdited:
      shadow.reset(module);
      break;
    case TraceObserver::Attempt::Run:
      break;
    }

    Operation *root = shadow.twin(offeredOp);
    running = &rule;
    apply();
    running = nullptr;

    bool rootChanged = matched || shadow.twin(offeredOp) != root ||
                       (root && !shadow.isUnchanged(offeredOp));
    if (!rootChanged && !shadow.hasNotes() && foldedTypes.empty())
      return observer.onDriver();
    observer.onTracer();
    finishStep(rule, root, !matched,
               shadow.diff(rootChanged ? root : nullptr, options.exhaustive));
  }

  void finishStep(const Rule &rule, Operation *root, bool declined,
                  const Change &change) {
    if (!change.empty() || !foldedTypes.empty())
      stopped = !observer.onStep({rule, root, shadow.module(), module, change,
                                  shadow, declined, foldedTypes, offeredOp});
    foldedTypes.clear();
    if (stopped)
      return;
    shadow.commit(change);
    observer.onDriver();
  }

  void notifyPatternBegin(const Pattern &pattern, Operation *op) override {
    if (running)
      return;
    offeredPattern = &pattern;
    offeredOp = op;
  }
  void notifyPatternEnd(const Pattern &, LogicalResult status) override {
    matched = succeeded(status);
  }
  void notifyMatchFailure(Location,
                          function_ref<void(Diagnostic &)> reason) override {
    if (running)
      observer.onMatchFailure(*running, reason);
  }
  void notifyFolded(ArrayRef<Type> types) override {
    foldedTypes.assign(types);
  }
  void notifyOperationInserted(Operation *op, OpBuilder::InsertPoint) override {
    shadow.noteChanged(op);
  }
  void notifyOperationModified(Operation *op) override {
    shadow.noteModified(op);
  }
  void notifyOperationErased(Operation *op) override { shadow.noteErased(op); }
  void notifyBlockInserted(Block *block, Region *previous,
                           Region::iterator) override {
    shadow.noteChanged(block->getParentOp());
    if (previous)
      shadow.noteChanged(previous->getParentOp());
  }
  void notifyBlockErased(Block *block) override { shadow.noteErased(block); }

  ModuleOp module;
  RuleSet &rules;
  const TraceOptions &options;
  TraceObserver &observer;
  Shadow shadow;

  const Pattern *offeredPattern = nullptr;
  Operation *offeredOp = nullptr;
  /// Whatever a rule does, even running a driver of its own, is one step.
  const Rule *running = nullptr;
  bool matched = false;
  bool stopped = false;
  SmallVector<Type, 2> foldedTypes;
};

} // namespace

TraceEnd trace(ModuleOp module, RuleSet &rules, const TraceOptions &options,
               TraceObserver &observer) {
  return Tracer(module, rules, options, observer).run();
}

bool isEnabled(const Rule &rule, const DriverSettings &driver) {
  if (rule.sort != Rule::Sort::Pattern)
    return true;
  if (driver.mode == Mode::OnePattern)
    return rule.name == driver.pattern && rule.op == driver.patternOp;
  return driver.mode != Mode::FoldsAlone;
}

} // namespace foldfuzz
