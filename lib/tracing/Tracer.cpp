#include "lib/tracing/Tracer.h"

namespace foldfuzz {
namespace {

class Tracer : public DriverListener {
public:
  Tracer(ModuleOp module, const TraceOptions &options, TraceObserver &observer)
      : module(module), options(options), observer(observer) {}

  bool stopped = false;

private:
  /// Before a scan, constants were merged and hoisted, with no notice of the
  /// moves; at its end block arguments may go, again with none.
  void onScan(function_ref<void()> scan) override {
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
    finishStep(driverRule(), nullptr, /*declined=*/false, {},
               shadow.diff(nullptr, /*exhaustive=*/true));
  }

  Attempt onAttempt(const Rule &rule, Operation *op, bool isEnabled) override {
    if (!stopped && rule.sort == Rule::Sort::Fold)
      flushDriverWork(/*endOfScan=*/false);
    Attempt attempt =
        stopped ? Attempt::Stop : observer.onAttempt(rule, op, isEnabled);
    stopped = attempt == Attempt::Stop;
    if (stopped || !isEnabled)
      return attempt;
    if (attempt == Attempt::RunEdited)
      shadow.reset(module);
    running = &rule;
    liveRoot = op;
    shadowRoot = shadow.twin(op);
    return attempt;
  }

  bool onResult(LogicalResult result, ArrayRef<Type> foldedTypes) override {
    const Rule &rule = *std::exchange(running, nullptr);
    bool rootChanged = succeeded(result) ||
                       shadow.twin(liveRoot) != shadowRoot ||
                       (shadowRoot && !shadow.isUnchanged(liveRoot));
    if (!rootChanged && !shadow.hasNotes() && foldedTypes.empty()) {
      observer.onDriver();
      return true;
    }
    observer.onTracer();
    finishStep(
        rule, shadowRoot, failed(result), foldedTypes,
        shadow.diff(rootChanged ? shadowRoot : nullptr, options.exhaustive));
    return !stopped;
  }

  void finishStep(const Rule &rule, Operation *root, bool declined,
                  ArrayRef<Type> foldedTypes, const Change &change) {
    if (!change.empty() || !foldedTypes.empty())
      stopped = !observer.onStep({rule, root, shadow.module(), module, change,
                                  shadow, declined, foldedTypes, liveRoot});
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
  const TraceOptions &options;
  TraceObserver &observer;
  Shadow shadow;

  const Rule *running = nullptr;
  Operation *liveRoot = nullptr;
  Operation *shadowRoot = nullptr;
};

} // namespace

Expected<TraceEnd> trace(ModuleOp module, Optimizer &optimizer,
                         const TraceOptions &options, TraceObserver &observer) {
  Tracer tracer(module, options, observer);
  observer.onDriver();
  bool converged = TRY(optimizer.canonicalize(module, options, tracer));
  if (tracer.stopped)
    return TraceEnd::Stopped;
  return converged ? TraceEnd::Converged : TraceEnd::OutOfIterations;
}

} // namespace foldfuzz
