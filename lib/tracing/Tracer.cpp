#include "lib/tracing/Tracer.h"

#include "lib/edit/Ops.h"
#include "lib/support/Erase.h"
#include "lib/tracing/Fold.h"

#include "mlir/IR/Action.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

#include <cstring>

namespace foldfuzz {

/// What a rule finds in stack memory that it never wrote would otherwise be
/// left by our own code, and decide whether and how its fault shows.
[[gnu::noinline]] static void poisonStack() {
  char below[4096];
  std::memset(below, 0xaa, sizeof(below));
  asm volatile("" : : "r"(below) : "memory");
}

/// Whether an opt-in dialect has put `rule` on the op of another, and `module`
/// does not use that dialect. Then only an earlier program has loaded it, and
/// mlir-opt would not have the rule.
static bool isStray(const Rule &rule, Operation *op, ModuleOp module) {
  static constexpr StringRef optIn[] = {
#include "DialectOptInNames.inc"
  };
  auto isOfAnother = [&](Operation *other) {
    return other->getName().getDialectNamespace() != rule.dialect;
  };
  return isOfAnother(op) && llvm::is_contained(optIn, rule.dialect) &&
         allOps(module, isOfAnother);
}

namespace {

/// The driver's only pattern, which hands each op that it visits to the tracer.
///
/// Left to itself the driver folds the op and then tries the patterns. But it
/// tells nobody which op it is about to fold, hides the raw result, and cannot
/// be stopped. So the tracer does the same two things, at the same point.
class Relay : public RewritePattern {
public:
  using Visit = function_ref<LogicalResult(Operation *, PatternRewriter &)>;
  Relay(MLIRContext *context, Visit visit)
      : RewritePattern(MatchAnyOpTypeTag(), 1, context), visit(visit) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    return visit(op, rewriter);
  }

private:
  Visit visit;
};

class Tracer : public RewriterBase::Listener {
public:
  Tracer(ModuleOp module, RuleSet &rules, const TraceOptions &options,
         TraceObserver &observer)
      : module(module), rules(rules), patterns(rules.applicator()),
        options(options), observer(observer) {}

  TraceEnd run() {
    GreedyRewriteConfig config;
    config.setUseTopDownTraversal(options.topDown)
        .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal)
        .setMaxIterations(options.maxIterations)
        .enableFolding(false)
        .setListener(this);
    MLIRContext *context = module.getContext();
    FencedPoison::Scope fenced(options.poison);
    context->registerActionHandler([this](function_ref<void()> perform,
                                          const tracing::Action &action) {
      if (running && options.poisonsStack)
        poisonStack();
      if (running || action.getActionID() == TypeID::get<ApplyPatternAction>())
        perform();
      else
        iterate(perform);
    });
    auto visitor = [this](Operation *op, PatternRewriter &rewriter) {
      return visit(op, rewriter);
    };
    RewritePatternSet relay(context);
    relay.add<Relay>(context, visitor);
    observer.onDriver();
    LogicalResult converged =
        applyPatternsGreedily(module, std::move(relay), config);
    context->registerActionHandler(nullptr);
    if (stopped)
      return TraceEnd::Stopped;
    if (shadow.module())
      eraseNested(shadow.module());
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
    bool wasMerging = std::exchange(merging, nullptr);
    if (shadow.hasNotes() && !wasMerging)
      shadow.dropDeadOps(
          [&](Operation *parent) { observer.onDeadCode(parent); });
    if (!endOfScan && !wasMerging && !shadow.hasNotes())
      return;
    observer.onTracer();
    finishStep(rules.driver(), nullptr, /*declined=*/false,
               shadow.diff(nullptr, /*exhaustive=*/true));
  }

  LogicalResult visit(Operation *op, PatternRewriter &rewriter) {
    if (!stopped && (!merging || !merging->isAncestor(op))) {
      flushDriverWork(/*endOfScan=*/false);
      merging = stopped ? nullptr : observer.mergesWithin(op);
    }
    if (begin(rules.foldOf(op->getName()), op) &&
        succeeded(
            end(foldAndReplace(op, rewriter, foldedTypes, options.poison))))
      return success();
    if (stopped)
      return failure();
    return patterns.matchAndRewrite(
        op, rewriter,
        [&](const Pattern &pattern) {
          const Rule &rule = rules.ruleOf(pattern);
          return !isStray(rule, op, module) && begin(rule, op);
        },
        [&](const Pattern &) { (void)end(failure()); },
        [&](const Pattern &) { return end(success()); });
  }

  /// Returns whether to try `rule`. If so, `end` must follow.
  bool begin(const Rule &rule, Operation *op) {
    if (stopped)
      return false;
    TraceObserver::Attempt attempt = observer.onAttempt(rule, op);
    stopped = attempt == TraceObserver::Attempt::Stop;
    if (stopped || attempt == TraceObserver::Attempt::Skip)
      return false;
    if (attempt == TraceObserver::Attempt::RunEdited)
      shadow.reset(module);
    if (options.poisonsStack)
      poisonStack();
    running = &rule;
    liveRoot = op;
    shadowRoot = shadow.twin(op);
    return true;
  }

  LogicalResult end(LogicalResult result) {
    const Rule &rule = *std::exchange(running, nullptr);
    if (merging) {
      foldedTypes.clear();
      stopped = succeeded(result) && !observer.onMerged(rule);
      if (!stopped)
        observer.onDriver();
      return result;
    }
    bool rootChanged = succeeded(result) ||
                       shadow.twin(liveRoot) != shadowRoot ||
                       (shadowRoot && !shadow.isUnchanged(liveRoot));
    if (!rootChanged && !shadow.hasNotes() && foldedTypes.empty()) {
      observer.onDriver();
      return result;
    }
    observer.onTracer();
    finishStep(
        rule, shadowRoot, failed(result),
        shadow.diff(rootChanged ? shadowRoot : nullptr, options.exhaustive));
    return result;
  }

  void finishStep(const Rule &rule, Operation *root, bool declined,
                  const Change &change) {
    if (!change.empty() || !foldedTypes.empty())
      stopped = !observer.onStep({rule, root, shadow.module(), module, change,
                                  shadow, declined, foldedTypes, liveRoot});
    foldedTypes.clear();
    if (stopped)
      return;
    shadow.commit(change);
    observer.onDriver();
  }

  void notifyMatchFailure(Location,
                          function_ref<void(Diagnostic &)> reason) override {
    if (running)
      observer.onMatchFailure(*running, reason);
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
  PatternApplicator &patterns;
  const TraceOptions &options;
  TraceObserver &observer;
  Shadow shadow;

  /// Whatever a rule does, even running a driver of its own, is one step.
  const Rule *running = nullptr;
  Operation *liveRoot = nullptr;
  Operation *shadowRoot = nullptr;
  Operation *merging = nullptr;
  bool stopped = false;
  SmallVector<Type, 2> foldedTypes;
};

} // namespace

TraceEnd trace(ModuleOp module, RuleSet &rules, const TraceOptions &options,
               TraceObserver &observer) {
  return Tracer(module, rules, options, observer).run();
}

bool isEnabled(const Rule &rule, const TargetSpec &target) {
  if (rule.sort != Rule::Sort::Pattern)
    return true;
  if (target.mode == Mode::OnePattern)
    return rule.name == target.pattern && rule.op == target.patternOp;
  return target.mode != Mode::FoldsAlone;
}

} // namespace foldfuzz
