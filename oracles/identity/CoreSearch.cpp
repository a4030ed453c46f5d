#include "oracles/identity/CoreSearch.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/reduce/Cuts.h"
#include "lib/reduce/Reducer.h"
#include "lib/support/IR.h"
#include "oracles/identity/PassKey.h"

namespace foldfuzz {

/// Above this, there are too many cuts to try them all.
constexpr unsigned mostOpsToCut = 150;
/// The search is bounded by a count, so that its result repeats.
constexpr unsigned mostBatches = 100;

std::vector<bool> sift(TargetExecutor &executor, ArrayRef<std::string> texts,
                       const Finding &wanted, bool tryGeneric) {
  RunPlan plan{.target = wanted.target,
               .rigor = Rigor::Quick,
               .checkRefinement = wanted.kind == Kind::Miscompile,
               .concreteInputs = RefinementQuery().concreteInputs,
               .economy = 4,
               .patience = 0.1,
               .untilDeath = wanted.kind <= Kind::Hang,
               .tryGeneric = tryGeneric};
  std::vector<bool> alike;
  executor.runAll(texts, plan, [&](StringRef, RunResult &result) {
    bool died = false;
    alike.push_back(
        llvm::any_of(result.candidates, [&](const Candidate &found) {
          died |= found.isDeath();
          return failsAlike(found, wanted);
        }));
    return !alike.back() && !(died && plan.untilDeath);
  });
  return alike;
}

bool wentInAsGeneric(const Finding &finding) {
  return StringRef(finding.before).contains("\"func.func\"");
}

/// Leaves the other functions only as far as the one with this name may need
/// them. `index` chooses among several.
static void keepOnly(ModuleOp module, StringRef name, size_t index) {
  DenseSet<Attribute> used;
  module.walk([&](Operation *op) {
    op->getAttrDictionary().walk(
        [&](SymbolRefAttr symbol) { used.insert(symbol.getLeafReference()); });
  });
  SmallVector<FunctionOpInterface> all = functionsOf(module);
  Operation *chosen =
      index < all.size() && all[index].getName() == name ? all[index] : nullptr;
  module.walk([&](FunctionOpInterface function) {
    if ((chosen ? function != chosen : function.getName() != name) &&
        !used.contains(function.getNameAttr()))
      function.erase();
  });
}

/// Empty if no cut of `module` passes `sieve`.
static std::string smallestCut(ModuleOp module, const Reducer::Sieve &sieve) {
  if (countOps(module) > mostOpsToCut)
    return "";
  std::vector<std::string> cuts = cutsOf(module);
  for (ArrayRef<std::string> rest = cuts; !rest.empty();) {
    std::vector<bool> alike = sieve(rest.take_front(20));
    if (alike.back())
      return rest[alike.size() - 1];
    rest = rest.drop_front(alike.size());
  }
  return "";
}

Finding CoreSearch::search(Finding finding, Depth depth, int function) {
  if (!target)
    target.emplace(context, options);
  Finding wanted = finding;
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(finding.target.pipeline));
  if (finding.rule != pipeline.whole().name)
    wanted.target.pipeline = pipeline.passes[finding.step - 1].pipeline;

  context.allowUnregisteredDialects(finding.target.allowUnregistered);
  OwningOpRef<ModuleOp> module = tryParse(context, finding.before);
  if (!module && !opaque)
    opaque = makeOpaqueContext();
  RunPlan inspection{
      .target = wanted.target, .targetParses = true, .probe = Probe{1}};
  if (!module)
    module =
        tryParse(*opaque, target->run({finding.before}, inspection).probedIR);
  if (!module)
    return finding;
  if (!finding.function.empty())
    keepOnly(*module, finding.function, function);

  bool tryGeneric = depth == Depth::Cut || wentInAsGeneric(finding);
  unsigned batches = 0;
  std::atomic<bool> isSpent = false;
  Reducer::Sieve sieve = [&](ArrayRef<std::string> texts) {
    isSpent = ++batches >= mostBatches;
    return sift(*target, texts, wanted, tryGeneric);
  };
  MLIRContext &home = *module->getContext();
  finding.core = smallestCut(*module, sieve);
  if (depth == Depth::Reduce) {
    if (finding.core.empty())
      finding.core = printIR(*module);
    batches = 0;
    isSpent = false;
    if (auto reducer = llvm::expectedToOptional(
            Reducer::create(home, finding.core, [](StringRef) { return true; },
                            {.stop = &isSpent}))) {
      reducer->siftWith(sieve);
      reducer->run();
      finding.core = reducer->best();
    }
  }
  if (auto core = tryParse(home, finding.core); !finding.core.empty())
    nameAfterCore(finding, core ? *core : *module);
  return finding;
}

struct CoreSearch::Request {
  Finding finding;
  Depth depth;
  int function;
  /// The finding's own text of it could not hold bytecode.
  Bytes program;

  void mapFields(auto &fields) {
    fields.unnamed(finding, depth, function, program);
  }
};

CoreSearch::CoreSearch(MLIRContext &context, const CheckOptions &options)
    : context(context), options(options),
      isolated(
          [this](StringRef bytes) {
            Request request = decode<Request>(bytes).value();
            request.finding.before = request.program;
            return encode(
                search(request.finding, request.depth, request.function));
          },
          // The target's executor is its child, and must fit within it.
          2 * options.target.memoryMegabytes) {}

Finding CoreSearch::run(const Finding &finding, Depth depth, int function) {
  if (!options.findCores)
    return finding;
  auto reply = llvm::expectedToOptional(
      isolated(encode(Request{finding, depth, function, {finding.before}}),
               /*seconds=*/120 + 60 * (finding.before.size() / 1e6)));
  return decode<Finding>(reply.value_or("")).value_or(finding);
}

} // namespace foldfuzz
