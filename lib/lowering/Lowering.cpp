// Runs the passes in a child, and takes the function back from its text.
#include "lib/lowering/Lowering.h"

#include "lib/agent/RemoteOptimizer.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Symbols.h"
#include "lib/lowering/RuleSwitch.h"
#include "lib/pipeline/ForeignDialects.h"
#include "lib/pipeline/OptProgram.h"
#include "lib/pipeline/Passes.h"
#include "lib/pipeline/Pipeline.h"
#include "lib/semantics/Registry.h"
#include "lib/support/IR.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

constexpr double loweringSeconds = 2;

static Error addPasses(StringRef text, PassManager &passes) {
  return loadPasses(TRY(Pipeline::parse(text)).text, passes);
}

Error prepareLowering(MLIRContext &context, StringRef pipeline) {
  PassManager passes(&context);
  TRY(addPasses(pipeline, passes));
  DialectRegistry needed;
  passes.getDependentDialects(needed);
  context.appendDialectRegistry(needed);
  for (StringRef name : needed.getDialectNames())
    context.getOrLoadDialect(name);
  return Error::success();
}

/// `function`, and then the symbols that it reaches.
static SetVector<Operation *> withSymbols(Operation *function) {
  SetVector<Operation *> ops;
  ops.insert(function);
  ops.set_union(symbolsReachedBy(function));
  return ops;
}

static SmallVector<Type> signatureOf(FunctionOpInterface function) {
  return llvm::to_vector_of<Type>(llvm::concat<const Type>(
      function.getArgumentTypes(), function.getResultTypes()));
}

bool needsLowering(FunctionOpInterface function) {
  auto isKnown = [](Operation *op) {
    if (isForeign(op))
      return false;
    return !op->isRegistered() || semantics::hasSemantics(op->getName()) ||
           isa<SymbolOpInterface>(op);
  };
  return !llvm::all_of(withSymbols(function),
                       [&](Operation *root) { return allOps(root, isKnown); });
}

/// That pass also takes patterns from whole dialects, which have no switch.
static void skipCanonicalizer(function_ref<void()> perform,
                              const tracing::Action &action) {
  const auto *run = dyn_cast<PassExecutionAction>(&action);
  if (!run || run->getPass().getArgument() != "canonicalize")
    perform();
}

/// Passes leave behind the ops that they only read, such as constant shapes.
static void eraseLeftovers(ModuleOp module) {
  module.walk<WalkOrder::PostOrder, ReverseIterator>([](Operation *op) {
    if (!semantics::hasSemantics(op->getName()) && isOpTriviallyDead(op))
      op->erase();
  });
}

namespace {

/// The child's side, from the text of a module to that of the lowered one.
struct Server {
  Expected<std::string> operator()(StringRef text) {
    OwningOpRef<ModuleOp> module = TRY(parseModule(context, text));
    if (!passes) {
      passes = std::make_shared<PassManager>(&context);
      llvm::cantFail(addPasses(pipeline, *passes));
      // This process may have been forked in the middle of a trace.
      context.registerActionHandler(nullptr);
      if (!keepsUpstreamFolds)
        context.registerActionHandler(skipCanonicalizer);
    }
    module->walk([&](Operation *op) {
      if (!semantics::hasSemantics(op->getName()))
        rules.turnOff(op->getName());
    });
    if (!keepsUpstreamFolds)
      rules.turnOffAll(context);
    FirstError complaint(&context);
    if (failed(passes->run(*module)))
      return makeError(complaint.text().empty() ? "a pass gives no reason"
                                                : complaint.text());
    eraseLeftovers(*module);
    return printGenericIR(*module);
  }

  MLIRContext &context;
  std::string pipeline;
  bool keepsUpstreamFolds;
  std::shared_ptr<PassManager> passes;
  RuleSwitch rules;
};

} // namespace

static double secondsFor(StringRef text) {
  return loweringSeconds + text.size() / 1e5;
}

/// `canonicalize` would apply the very rules under test.
static Expected<std::string> withoutCanonicalize(StringRef pipeline) {
  Pipeline all = TRY(Pipeline::parse(pipeline));
  SmallVector<StringRef> kept;
  for (const Pass &pass : all.passes)
    if (pass.name != "canonicalize")
      kept.push_back(StringRef(pass.pipeline).split('(').second.drop_back());
  return "builtin.module(" + llvm::join(kept, ",") + ")";
}

Expected<Lowered> Lowerer::runInProgram(ModuleOp source) {
  std::string passes = TRY(withoutCanonicalize(pipeline));
  if (remote) {
    Lowered lowered{source.clone()};
    if (llvm::errorToBool(
            remote->runPasses(*lowered.module, {passes, "::fold"}))) {
      lowered = {.module = source.clone(), .folded = true};
      TRY(remote->runPasses(*lowered.module, {passes}));
    }
    if (std::string why = remote->whyUnreadable(*lowered.module); !why.empty())
      return makeError(why);
    eraseLeftovers(*lowered.module);
    return lowered;
  }
  const OptProgram &program = *loweringProgram(context);
  std::string text = printGenericIR(source);
  ToolRun run = program
                    .run(text, {.pipeline = passes,
                                .printGeneric = true,
                                .seconds = secondsFor(text)})
                    .front();
  if (std::string why = whyBroken(run, {passes}); !why.empty())
    return makeError(program.name + " " + why);
  if (run.succeeded())
    return Lowered{TRY(parseModule(context, run.output))};
  std::string why = run.firstError();
  return makeError(why.empty() ? program.name + " does not get through it"
                               : why);
}

Expected<Lowered> Lowerer::runHere(ModuleOp source) {
  std::string text = printGenericIR(source);
  std::optional<std::string> output =
      llvm::expectedToOptional(withoutFolds(text, secondsFor(text)));
  bool folded = !output;
  if (folded)
    output = TRY(withUpstreamFolds(text, secondsFor(text)));
  return Lowered{.module = TRY(parseModule(context, *output)),
                 .folded = folded};
}

Lowerer::Lowerer(MLIRContext &context, const std::string &pipeline)
    : context(context), pipeline(pipeline),
      withoutFolds(Server{context, pipeline, false}),
      withUpstreamFolds(Server{context, pipeline, true}) {
  PassManager unused(&context);
  const OptProgram *program = loweringProgram(context);
  hasPasses = !program || !llvm::errorToBool(addPasses(pipeline, unused));
  if (program && program->agent)
    remote = std::make_unique<agent::RemoteOptimizer>(context, program->agent,
                                                      loweringSeconds);
}

Expected<Lowered> Lowerer::lower(FunctionOpInterface function) {
  OpBuilder builder(&context);
  OwningOpRef<ModuleOp> source = ModuleOp::create(builder.getUnknownLoc());
  builder.setInsertionPointToEnd(source->getBody());
  for (Operation *op : withSymbols(function))
    builder.clone(*op);
  auto original = cast<FunctionOpInterface>(source->getBody()->front());
  // A private function would be erased as unused.
  original.setPublic();
  bool isForProgram = loweringProgram(context) &&
                      (!hasPasses || !allOps(*source, [](Operation *op) {
                        return !isForeign(op);
                      }));
  // Its passes may read the target and the data layout there.
  if (auto parent = function->getParentOfType<ModuleOp>();
      parent && isForProgram)
    (*source)->setDiscardableAttrs(parent->getDiscardableAttrDictionary());
  Lowered lowered =
      TRY(withPrefix("the lowering fails: ",
                     isForProgram ? runInProgram(*source) : runHere(*source)));
  lowered.function =
      lowered.module->lookupSymbol<FunctionOpInterface>(original.getName());
  if (!lowered.function || lowered.function.isExternal())
    return makeError("the lowering changes the signature");
  SmallVector<Type> was = signatureOf(original),
                    is = signatureOf(lowered.function);
  if (lowered.function.getNumArguments() != original.getNumArguments() ||
      (was != is &&
       (lowered.function->getName().getStringRef() != "llvm.func" ||
        llvm::any_of(was, llvm::IsaPred<TensorType, BaseMemRefType>))))
    return makeError("the lowering changes the signature");
  lowered.retyped =
      was != is && llvm::any_of(was, [](Type type) {
        return isa<OpaqueType>(type) ||
               !llvm::is_contained<StringRef>({"builtin", "llvm"},
                                              type.getDialect().getNamespace());
      });
  return lowered;
}

} // namespace foldfuzz
