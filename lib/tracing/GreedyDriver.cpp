#include "lib/tracing/GreedyDriver.h"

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

/// The fields of the configuration have become private, and gained setters.
template <typename Config = GreedyRewriteConfig>
static Config configFor(const DriverOptions &options,
                        DriverListener &listener) {
  Config config;
  if constexpr (requires { config.enableFolding(false); }) {
    config.setUseTopDownTraversal(options.topDown)
        .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal)
        .setMaxIterations(options.maxIterations)
        .enableFolding(false)
        .setListener(&listener);
  } else {
    config.useTopDownTraversal = options.topDown;
    config.enableRegionSimplification = GreedySimplifyRegionLevel::Normal;
    config.maxIterations = options.maxIterations;
    config.fold = false;
    config.listener = &listener;
  }
  return config;
}

namespace {

/// The driver's only pattern, which hands on each op that it visits.
///
/// Left to itself the driver folds the op and then tries the patterns. But it
/// tells nobody which op it is about to fold, hides the raw result, and cannot
/// be stopped. So the visitor does the same two things, at the same point.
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

} // namespace

class GreedyDriver::Visitor {
public:
  Visitor(GreedyDriver &driver, ModuleOp module, const DriverOptions &options,
          DriverListener &listener, StringRef onlyKey = "")
      : driver(driver), patterns(driver.rules.applicator()), module(module),
        options(options), listener(listener), onlyKey(onlyKey),
        fenced(driver.constants) {
    module.getContext()->registerActionHandler(
        [this](function_ref<void()> perform, const tracing::Action &action) {
          handle(perform, action);
        });
  }
  Visitor(const Visitor &) = delete;
  Visitor &operator=(const Visitor &) = delete;
  ~Visitor() { module.getContext()->registerActionHandler(nullptr); }

  LogicalResult operator()(Operation *op, PatternRewriter &rewriter) {
    isSkipped = llvm::any_of(options.skipped, [&](Operation *outer) {
      return outer->isAncestor(op);
    });
    if (begin(driver.rules.foldOf(op->getName()), op) &&
        succeeded(
            end(foldAndReplace(op, rewriter, foldedTypes, driver.constants))))
      return success();
    if (isStopped)
      return failure();
    return patterns.matchAndRewrite(
        op, rewriter,
        [&](const Pattern &pattern) {
          const Rule &rule = driver.rules.ruleOf(pattern);
          return !isStray(rule, op) && begin(rule, op);
        },
        [&](const Pattern &) { (void)end(failure()); },
        [&](const Pattern &) { return end(success()); });
  }

private:
  /// Whatever a rule does, even running a driver of its own, is one step.
  void handle(function_ref<void()> perform, const tracing::Action &action) {
    if (isRunning && options.poisonsStack)
      poisonStack();
    if (isRunning || action.getActionID() == TypeID::get<ApplyPatternAction>())
      perform();
    else
      listener.onScan(perform);
  }

  bool isStray(const Rule &rule, Operation *op) const {
    auto isOfIt = [&](Operation *other) {
      return other->getName().getDialectNamespace() == rule.dialect;
    };
    return !isOfIt(op) && driver.optionalDialects.contains(rule.dialect) &&
           !module
                ->walk([&](Operation *other) {
                  return WalkResult(failure(isOfIt(other)));
                })
                .wasInterrupted();
  }

  bool isEnabled(const Rule &rule) const {
    if (!onlyKey.empty())
      return rule.key == onlyKey;
    const auto &only = options.onlyPattern;
    return !isSkipped &&
           (rule.sort == Rule::Sort::Fold || !only ||
            (rule.name == only->first && rule.op == only->second));
  }

  /// Returns whether to try `rule`. If so, `end` must follow.
  bool begin(const Rule &rule, Operation *op) {
    if (isStopped)
      return false;
    bool runs = isEnabled(rule);
    isStopped = listener.onAttempt(rule, op, runs) == Attempt::Stop;
    isRunning = runs && !isStopped;
    // For a pattern, `handle` does it.
    if (isRunning && options.poisonsStack && rule.sort == Rule::Sort::Fold)
      poisonStack();
    return isRunning;
  }

  LogicalResult end(LogicalResult result) {
    isRunning = false;
    isStopped = !listener.onResult(result, foldedTypes);
    foldedTypes.clear();
    return result;
  }

  GreedyDriver &driver;
  PatternApplicator &patterns;
  ModuleOp module;
  const DriverOptions &options;
  DriverListener &listener;
  StringRef onlyKey;
  FencedConstants::Scope fenced;

  bool isRunning = false, isStopped = false;
  /// Of the op that is being visited.
  bool isSkipped = false;
  SmallVector<Type, 2> foldedTypes;
};

bool GreedyDriver::run(ModuleOp module, const DriverOptions &options,
                       DriverListener &listener) {
  Visitor visitor(*this, module, options, listener);
  RewritePatternSet relay(module.getContext());
  relay.add<Relay>(module.getContext(), visitor);
  return succeeded(applyPatternsGreedily(module, std::move(relay),
                                         configFor(options, listener)));
}

void GreedyDriver::runOnce(ModuleOp module, Operation *op, StringRef key,
                           const DriverOptions &options,
                           DriverListener &listener) {
  PatternRewriter rewriter(module.getContext());
  rewriter.setListener(&listener);
  rewriter.setInsertionPoint(op);
  (void)Visitor(*this, module, options, listener, key)(op, rewriter);
}

} // namespace foldfuzz
