#include "oracles/identity/CoreSearch.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/reduce/Cuts.h"
#include "lib/reduce/Reducer.h"
#include "lib/support/IR.h"
#include "oracles/identity/CommonCause.h"
#include "oracles/identity/PassKey.h"
#include "oracles/identity/ProgramBlame.h"
#include "oracles/identity/StepBlame.h"

#include <set>

namespace foldfuzz {

/// Above this, there are too many cuts to try them all.
constexpr unsigned mostOpsToCut = 150;
/// The search is bounded by a count, so that its result repeats.
constexpr unsigned mostBatches = 100;

RunPlan planToSift(const Finding &wanted) {
  return {.target = wanted.target,
          .rigor = Rigor::Quick,
          .checkRefinement = wanted.kind == Kind::Miscompile,
          .concreteInputs = RefinementQuery().concreteInputs,
          .economy = 4,
          .patience = 0.1,
          .untilDeath = wanted.kind <= Kind::Hang};
}

std::vector<bool> sift(TargetExecutor &executor, ArrayRef<std::string> texts,
                       const Finding &wanted, bool tryGeneric, bool maySlip) {
  RunPlan plan = planToSift(wanted);
  plan.tryGeneric = tryGeneric;
  std::vector<bool> alike;
  executor.runAll(texts, plan, [&](StringRef, RunResult &result) {
    bool died = false;
    alike.push_back(
        llvm::any_of(result.candidates, [&](const Candidate &found) {
          died |= found.isDeath();
          return failsAlike(found, wanted) &&
                 (maySlip || !differsInOverlap(found, wanted));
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

/// The smallest text that passes `test`, starting from `module`.
static std::string shrink(ModuleOp module, const Reducer::Sieve &test,
                          CoreSearch::Depth depth, bool keepsMaps = false) {
  unsigned batches = 0;
  std::atomic<bool> isSpent = false;
  Reducer::Sieve sieve = [&](ArrayRef<std::string> texts) {
    isSpent = ++batches >= mostBatches;
    return test(texts);
  };
  std::string core = smallestCut(module, sieve);
  if (depth == CoreSearch::Depth::Cut)
    return core;
  if (core.empty())
    core = printIR(module);
  batches = 0;
  isSpent = false;
  auto reducer = llvm::expectedToOptional(
      Reducer::create(*module.getContext(), core,
                      [](StringRef) { return true; }, {.stop = &isSpent}));
  if (!reducer)
    return core;
  if (keepsMaps)
    reducer->keepAffineMaps();
  reducer->siftWith(sieve);
  reducer->run();
  return reducer->best();
}

struct CoreSearch::Request {
  Candidate candidate;
  Depth depth;
  int function;
  /// The finding's own text of it could not hold bytecode.
  Bytes program;
  bool isForStep = false;

  void mapFields(auto &fields) {
    fields.unnamed(candidate, depth, function, program, isForStep);
  }
};

/// The program of `wanted`, without the functions that it does not need.
OwningOpRef<ModuleOp> CoreSearch::read(const Finding &wanted, int function) {
  context.allowUnregisteredDialects(wanted.target.allowUnregistered);
  OwningOpRef<ModuleOp> module = tryParse(context, wanted.before);
  if (!module && !opaque)
    opaque = makeOpaqueContext();
  RunPlan inspection{
      .target = wanted.target, .targetParses = true, .probe = Probe{1}};
  if (!module)
    module =
        tryParse(*opaque, target->run({wanted.before}, inspection).probedIR);
  if (module && !wanted.function.empty())
    keepOnly(*module, wanted.function, function);
  return module;
}

/// How `text` fails as `wanted` does, if the same step is to blame. Without a
/// pattern, that is any step but a fold.
std::optional<Candidate> CoreSearch::showStep(StringRef text,
                                              const Candidate &wanted) {
  RunPlan plan = planToSift(wanted);
  RunResult result = target->run({text}, plan);
  auto isAlike = [&](const Candidate &found) {
    return failsAlike(found, wanted) && !differsInOverlap(found, wanted);
  };
  if (wanted.standing == Standing::Whole &&
      llvm::none_of(result.candidates, isAlike))
    return std::nullopt;
  blameSteps(result, *target, {text}, plan, wanted.pattern);
  for (Candidate &found : result.candidates)
    if (wanted.pattern.empty()
            ? isAlike(found) && !isFold(found.pattern)
            : (isAlike(found) || found.isFatal()) &&
                  std::tie(found.pattern, found.op, found.stepCause) ==
                      std::tie(wanted.pattern, wanted.op, wanted.stepCause))
      return std::move(found);
  return std::nullopt;
}

/// What the pipeline of `spec` makes of `text`.
std::string CoreSearch::outputOf(StringRef text, const TargetSpec &spec) {
  return target
      ->runConfirmed({text}, {.target = spec,
                              .checkRefinement = false,
                              .patience = 0.1,
                              .keepsOutput = true})
      .probedIR;
}

/// The cause that `core`, of `program`, has in common with many others, or
/// null.
const char *CoreSearch::commonCauseOf(ModuleOp core, ModuleOp program,
                                      const Candidate &wanted) {
  // The callers may have gone only in the reduction.
  if (std::string called = withoutUncalledFunctions(core);
      !called.empty() && wanted.kind != Kind::Hang &&
      !withoutUncalledFunctions(program).empty()) {
    RunResult result = target->runConfirmed({called}, planToSift(wanted));
    if (result.outcome == Outcome::Finished && result.candidates.empty())
      return cause::uncalled;
  }
  if (wanted.kind != Kind::Miscompile || !wanted.pattern.empty())
    return nullptr;
  auto output =
      tryParse(*core.getContext(), outputOf(printIR(core), wanted.target));
  return output && speculatesUnsafely(core, *output) ? cause::speculation
                                                     : nullptr;
}

/// Adds to the key the options that choose what the pass does to the core. A
/// number only tunes that.
void CoreSearch::addOptions(Finding &finding) {
  TargetSpec spec = guiltyPassOf(finding);
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(spec.pipeline));
  if (pipeline.passes.size() > 1)
    return;
  const Pass &pass = pipeline.passes.front();
  auto outputUnder = [&](std::string text) {
    spec.pipeline = std::move(text);
    return outputOf(finding.core, spec);
  };
  std::set<std::string> needed;
  for (StringRef option : pass.options()) {
    auto [name, value] = option.split('=');
    if (value.find_first_not_of("-,0123456789") != StringRef::npos ||
        value.empty())
      if (outputUnder(pass.without(option)) != outputUnder(pass.pipeline))
        needed.insert(("under " + (value == "true" ? name : option)).str());
  }
  llvm::append_range(finding.key.conditions, needed);
  finding.setKey(finding.key);
}

Finding CoreSearch::searchForStep(Candidate candidate, ModuleOp module) {
  Candidate wanted = candidate;
  wanted.target = guiltyPassOf(candidate);
  bool keepsMaps = hasSemiAffineMap(module);
  std::optional<Candidate> shown;
  if (!keepsMaps && !candidate.core.empty())
    shown = showStep(candidate.core, wanted);
  // Each try of a hang takes its whole time limit, and the step that is running
  // then is a matter of chance.
  if (!shown && (candidate.kind != Kind::Hang || candidate.core.empty())) {
    Reducer::Sieve sieve = [&](ArrayRef<std::string> texts) {
      std::vector<bool> alike;
      for (const std::string &text : texts)
        if (alike.emplace_back(showStep(text, wanted).has_value()))
          break;
      return alike;
    };
    candidate.core = shrink(module, sieve, Depth::Reduce, keepsMaps);
    shown = showStep(candidate.core, wanted);
  }
  // In a larger program, the step at fault may have held several changes.
  if (shown && wanted.pattern.empty())
    std::tie(candidate.pattern, candidate.op, candidate.stepCause) =
        std::tie(shown->pattern, shown->op, shown->stepCause);
  auto core = tryParse(*module.getContext(), candidate.core);
  nameAfterStep(candidate, core ? *core : module);
  if (const char *cause =
          core && shown ? commonCauseOf(*core, module, wanted) : nullptr)
    candidate.setKey({.cause = cause, .rule = candidate.rule});
  else
    addOptions(candidate);
  return std::move(candidate);
}

Finding CoreSearch::search(const Request &request) {
  if (!target)
    target.emplace(context, options);
  Candidate finding = request.candidate;
  finding.before = request.program;
  Finding wanted = finding;
  wanted.target = guiltyPassOf(finding);
  OwningOpRef<ModuleOp> module = read(wanted, request.function);
  if (!module)
    return std::move(finding);
  if (request.isForStep)
    return searchForStep(std::move(finding), *module);

  bool tryGeneric = request.depth == Depth::Cut || wentInAsGeneric(finding);
  finding.core = shrink(
      *module,
      [&](ArrayRef<std::string> texts) {
        return sift(*target, texts, wanted, tryGeneric,
                    /*maySlip=*/request.depth == Depth::Reduce);
      },
      request.depth);
  if (finding.core.empty())
    return std::move(finding);
  auto core = tryParse(*module->getContext(), finding.core);
  nameAfterCore(finding, core ? *core : *module);
  if (core && request.depth == Depth::Reduce && !finding.target.opt.empty() &&
      !options.target.hasAgent() && !finding.key.isShared) {
    wanted.core = finding.core;
    wanted.op = finding.op;
    finding.pattern = blameInProgram(wanted, *core, context, options);
  }
  return std::move(finding);
}

CoreSearch::CoreSearch(MLIRContext &context, const CheckOptions &options)
    : context(context), options(options),
      isolated(
          [this](StringRef bytes) {
            return encode(search(decode<Request>(bytes).value()));
          },
          // The target's executor is its child, and must fit within it.
          2 * options.target.memoryMegabytes) {}

Finding CoreSearch::call(const Request &request) {
  const Finding &finding = request.candidate;
  if (!options.findCores)
    return finding;
  auto reply = llvm::expectedToOptional(isolated(
      encode(request), /*seconds=*/120 + 60 * (finding.before.size() / 1e6)));
  return decode<Finding>(reply.value_or("")).value_or(finding);
}

Finding CoreSearch::run(const Finding &finding, Depth depth, int function) {
  Request request{{}, depth, function, {finding.before}};
  static_cast<Finding &>(request.candidate) = finding;
  // A name that rests on the result alone is as earlier releases gave it.
  if (BugKey key = finding.key;
      depth == Depth::Reduce && key.cause == cause::overlap) {
    key.cause = cause::wrong;
    request.candidate.setKey(key);
  }
  return call(request);
}

Finding CoreSearch::runForStep(const Candidate &candidate) {
  Finding named = call({candidate,
                        Depth::Reduce,
                        candidate.site.function,
                        {candidate.before},
                        /*isForStep=*/true});
  if (named.key == candidate.key)
    named.setKey(keyOfStep(candidate));
  return named;
}

} // namespace foldfuzz
