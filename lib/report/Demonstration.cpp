#include "lib/report/Demonstration.h"

#include "lib/report/MainFunction.h"
#include "lib/report/Quoting.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/SymbolTable.h"

namespace foldfuzz {
namespace {

/// A pass, and the text of a program that needs it.
struct Lowering {
  StringLiteral pass;
  StringLiteral neededFor = "";
};

constexpr Lowering lowerings[] = {
    {"-convert-shape-to-std", " shape."},
    {"-convert-spirv-to-llvm", " spirv."},
    {"-convert-elementwise-to-linalg", "tensor<"},
    {"-lower-vector-mask", "vector.mask"},
    {"-one-shot-bufferize=bufferize-function-boundaries", "tensor<"},
    {"-convert-linalg-to-loops", "tensor<"},
    {"-convert-linalg-to-loops", "linalg."},
    {"-lower-vector-multi-reduction", "vector.multi_reduction"},
    {"-convert-vector-to-scf", "vector<"},
    {"-expand-strided-metadata", "tensor<"},
    {"-expand-strided-metadata", "memref<"},
    {"-affine-expand-index-ops", "linearize_index"},
    {"-lower-affine"},
    {"-convert-scf-to-cf"},
    {"-convert-complex-to-standard", "complex."},
    {"-arith-expand", "arith.ceildiv"},
    {"-arith-expand", "arith.floordiv"},
    {"-convert-vector-to-llvm=force-32bit-vector-indices=false"},
    {"-convert-math-to-libm", "math."},
    {"-convert-to-llvm"},
    {"-reconcile-unrealized-casts"},
};

/// How hard the program tries to keep the difference visible.
struct Attempt {
  bool hideValues = false;
  bool floatBits = false;
};

} // namespace

static std::vector<std::string> passesFor(StringRef program) {
  std::vector<std::string> passes;
  for (const Lowering &lowering : lowerings)
    if (program.contains(lowering.neededFor) &&
        !llvm::is_contained(passes, lowering.pass))
      passes.push_back(lowering.pass.str());
  return passes;
}

/// Passes the results in `function` through calls. Lowering passes fold too,
/// and would otherwise make the faulty step on their own.
static void hideValues(func::FuncOp function, SymbolTable &symbols) {
  SmallVector<Value> values;
  function.walk([&](Operation *op) {
    // Other ops put rules on what their regions hold.
    if (isa<func::FuncOp, scf::ForOp, scf::IfOp, scf::WhileOp>(
            op->getParentOp()))
      llvm::append_range(values, op->getResults());
  });
  DenseMap<Type, func::FuncOp> identities;
  OpBuilder builder(function.getContext());
  Location at = function.getLoc();
  for (Value value : values) {
    Type type = value.getType();
    func::FuncOp &identity = identities[type];
    if (!identity) {
      identity = func::FuncOp::create(at, "opaque",
                                      builder.getFunctionType(type, type));
      builder.setInsertionPointToEnd(identity.addEntryBlock());
      func::ReturnOp::create(builder, at, identity.getArgument(0));
      symbols.insert(identity);
    }
    builder.setInsertionPointAfterValue(value);
    auto call = func::CallOp::create(builder, at, identity, value);
    value.replaceAllUsesExcept(call.getResult(0), call);
  }
}

static func::FuncOp findFunction(ModuleOp module, StringRef name) {
  auto function = module.lookupSymbol<func::FuncOp>(name);
  return function && !function.isExternal() ? function : nullptr;
}

static Expected<std::string> buildProgram(MLIRContext &context,
                                          const Finding &finding,
                                          const Counterexample &counterexample,
                                          Attempt attempt) {
  auto module = tryParse(context, finding.before);
  auto other = tryParse(context, finding.after);
  func::FuncOp before, after;
  if (module && other) {
    before = findFunction(*module, finding.function);
    after = findFunction(*other, finding.function);
  }
  if (!module || !before || !after)
    return makeError("the step is not in a top-level function");
  for (auto global : module->getOps<memref::GlobalOp>())
    if (!global.getConstant())
      return makeError("the two sides would share a global that may change");

  SymbolTable symbols(*module);
  for (StringRef taken : {"before", "after", "main"})
    if (Operation *op = symbols.lookup(taken))
      (void)symbols.renameToUnique(op, {});
  (void)symbols.rename(before, "before");
  after = after.clone();
  after.setName("after");
  symbols.insert(after);
  if (attempt.hideValues) {
    hideValues(before, symbols);
    hideValues(after, symbols);
  }
  std::string main = TRY(writeMain(
      before.getFunctionType(), counterexample.arguments, attempt.floatBits));
  auto whole = tryParse(context, printAnyIR(*module) + main);
  if (!whole)
    return makeError("the function cannot be called from a `main`");
  return printIR(*whole);
}

static Expected<Demonstration> run(const Tools &tools, StringRef program) {
  std::vector<std::string> passes = tools.optArguments;
  llvm::append_range(passes, passesFor(program));
  std::vector<std::string> flags = tools.runnerFlags();
  ToolRun lowered = runTool(tools.opt, passes, program);
  ToolRun ran = lowered.succeeded()
                    ? runTool(tools.runner, flags, lowered.output)
                    : ToolRun{ToolRun::End::Failed};
  if (ran.end == ToolRun::End::Failed)
    return makeError("its ops or types cannot be lowered to LLVM");
  if (!ran.succeeded())
    return makeError("the lowered program does not run to its end");
  auto [first, second] = StringRef(ran.output).rtrim().split('\n');
  if (!first.consume_front("before:") || !second.consume_front("after:") ||
      first.trim() == second.trim())
    return makeError("both sides print the same once they are lowered");
  // What changes from run to run comes from memory that was never written.
  if (runTool(tools.runner, flags, lowered.output).output != ran.output)
    return makeError("the lowered program prints other values on each run");
  std::string command = shellWords(commandNameOf(tools.opt, "mlir-opt")) +
                        " run.mlir " + shellWords(passes) + " | " +
                        shellWords(commandNameOf(tools.runner, "mlir-runner")) +
                        " " + shellWords(flags);
  return Demonstration{("// " + command + "\n\n" + program).str(), command,
                       ran.output};
}

Expected<Demonstration> demonstrate(MLIRContext &context, const Tools &tools,
                                    const Finding &finding) {
  if (!finding.counterexample)
    return makeError("the finding has no counterexample");
  const Counterexample &counterexample = *finding.counterexample;
  StringRef after = counterexample.after;
  if (after.contains("poison"))
    return makeError("only poison differs, which may run as any value");
  if (after.contains("undefined"))
    return makeError("only undefined behaviour differs, which need not show");
  if (tools.opt.empty() || tools.runnerLibrary.empty())
    return makeError("`mlir-opt` and `mlir-runner` were not both found");

  std::string firstReason, previous;
  for (Attempt attempt :
       {Attempt{false, false}, Attempt{true, false}, Attempt{true, true}}) {
    Expected<std::string> program =
        buildProgram(context, finding, counterexample, attempt);
    if (program && std::exchange(previous, *program) == *program)
      continue;
    Expected<Demonstration> shown =
        program ? run(tools, *program) : program.takeError();
    if (shown)
      return shown;
    std::string reason = llvm::toString(shown.takeError());
    if (firstReason.empty())
      firstReason = reason;
  }
  return makeError(firstReason);
}

} // namespace foldfuzz
