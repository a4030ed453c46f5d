// A rule may build only the ops of dialects that its input or its pass loads.
// Our context has many loaded from the start, so there it would go unnoticed.
#include "oracles/Oracle.h"

#include "lib/pipeline/ForeignDialects.h"
#include "lib/pipeline/Passes.h"
#include "lib/support/IR.h"

namespace foldfuzz {

namespace {

class LoadingOracle : public Oracle {
public:
  LoadingOracle(MLIRContext &context, const std::optional<OptProgram> &program)
      : context(context), registry(context.getDialectRegistry()),
        program(program) {
    for (Dialect *dialect : context.getLoadedDialects())
      if (preloaded.size() < mostDialects && !isForeign(dialect))
        preloaded.try_emplace(dialect->getNamespace(), preloaded.size());
  }

  OracleResult ask(const Rewrite &rewrite, RunContext &run) override {
    if (!rewrite.step)
      return {};
    const Step &step = *rewrite.step;
    StringRef pipeline = run.plan.target.pipeline;
    if (pipeline.empty())
      pipeline = canonicalizePipeline;
    StringRef dialect = unloadedIn(step, pipeline);
    if (dialect.empty())
      return {};
    // A type, an attribute or two dialects together may load it too.
    if (run.plan.rigor != Rigor::Quick) {
      std::string text = printIR(step.before);
      if (program && !run.plan.target.opt.empty()
              ? programSurvives(text, pipeline)
              : survives(text, pipeline, "") ||
                    !survives(text, pipeline, dialect))
        return {};
    }
    // The mend is for the pass, or else the dialect, to declare it.
    bool isOfPass = run.plan.tracesPasses && step.rule.sort != Rule::Sort::Fold;
    StringRef owner =
        (isOfPass ? run.progress.rule : run.progress.op).str().split('.').first;
    Candidate found(Kind::Invalid,
                    ("it builds an op of the dialect '" + dialect +
                     "', which neither the input nor the pass loads")
                        .str(),
                    BugKey::shared(owner, "dependency on " + dialect));
    found.leavesValidIR = true;
    return {std::move(found)};
  }

private:
  /// A bit for each preloaded dialect.
  using DialectSet = uint64_t;
  static constexpr size_t mostDialects = 64;

  DialectSet setOf(StringRef dialect) const {
    auto entry = preloaded.find(dialect);
    return entry == preloaded.end() ? 0 : DialectSet(1) << entry->second;
  }

  DialectSet loadedWith(StringRef dialect) {
    auto entry = preloaded.find(dialect);
    // Nothing tells what a foreign dialect loads.
    if (entry == preloaded.end())
      return isForeign(context.getLoadedDialect(dialect)) ? ~DialectSet(0) : 0;
    std::atomic<DialectSet> &known = (*closures)[entry->second];
    if (!known) {
      MLIRContext scratch(registry, MLIRContext::Threading::DISABLED);
      scratch.getOrLoadDialect(dialect);
      DialectSet loaded = setOf(dialect);
      for (Dialect *each : scratch.getLoadedDialects())
        loaded |= setOf(each->getNamespace());
      known = loaded;
    }
    return known;
  }

  DialectSet loadedBy(StringRef pipeline) {
    auto [entry, isNew] = byPipeline.try_emplace(pipeline);
    if (isNew && pipeline != canonicalizePipeline) {
      PassManager passes(&context);
      // Nothing tells what a pass of another program depends on.
      if (llvm::errorToBool(loadPasses(pipeline, passes)))
        return entry->second = ~DialectSet(0);
      DialectRegistry needed;
      passes.getDependentDialects(needed);
      for (StringRef dialect : needed.getDialectNames())
        entry->second |= loadedWith(dialect);
    }
    return entry->second;
  }

  /// A dialect that `step` builds ops of, and that no op before it loads.
  StringRef unloadedIn(const Step &step, StringRef pipeline) {
    auto dialectOf = [](Operation *op) {
      return op->getName().getDialectNamespace();
    };
    DialectSet built = 0;
    StringRef own = step.root ? dialectOf(step.root) : "";
    for (Operation *unit : step.change.after)
      unit->walk([&](Operation *op) {
        if (dialectOf(op) != own && !step.shadow.twin(op))
          built |= setOf(dialectOf(op));
      });
    if (built && step.root)
      built &= ~loadedWith(own);
    if (built)
      built &= ~loadedBy(pipeline);
    step.before->walk<WalkOrder::PreOrder>([&](Operation *op) {
      if (built)
        built &= ~loadedWith(dialectOf(op));
      return built ? WalkResult::advance() : WalkResult::interrupt();
    });
    for (const auto &entry : preloaded)
      if (built && entry.second == unsigned(llvm::countr_zero(built)))
        return entry.first();
    return {};
  }

  /// Whether `pipeline` copes with `text` in a context like that of `mlir-opt`,
  /// in which `dialect` is loaded too.
  bool survives(StringRef text, StringRef pipeline, StringRef dialect) {
    IsolatedFunction runAfresh([&](StringRef) -> Expected<std::string> {
      MLIRContext fresh(registry, MLIRContext::Threading::DISABLED);
      fresh.getOrLoadDialect(dialect);
      ModuleOp module = tryParse(fresh, text).release();
      // Without assertions, such an op is mostly built as an unregistered one.
      if (module && !llvm::errorToBool(runPasses(module, pipeline)) &&
          verifierError(module))
        return makeError("invalid");
      return "";
    });
    return !llvm::errorToBool(runAfresh("", /*seconds=*/2).takeError());
  }

  /// Its agent has every dialect loaded, and did cope.
  bool programSurvives(const std::string &text, StringRef pipeline) {
    ToolRun ran = program->run(text, {pipeline}).front();
    return ran.succeeded() ? program->run(ran.output, {}).front().succeeded()
                           : !ran.died();
  }

  MLIRContext &context;
  const DialectRegistry &registry;
  const std::optional<OptProgram> &program;
  llvm::StringMap<unsigned> preloaded;
  /// What each loads. Finding out takes a context, so it outlasts the executor.
  Shared<std::array<std::atomic<DialectSet>, mostDialects>> closures;
  llvm::StringMap<DialectSet> byPipeline;
};

} // namespace

std::unique_ptr<Oracle>
makeLoadingOracle(MLIRContext &context,
                  const std::optional<OptProgram> &program) {
  return std::make_unique<LoadingOracle>(context, program);
}

} // namespace foldfuzz
