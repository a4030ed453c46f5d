// Lowers programs in batches, links them, and halves a batch that fails.
#include "test/unit/jit/Runner.h"

#include "lib/report/Tools.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz::jit {
namespace {

constexpr const char *passes[] = {
    "-shape-to-shape-lowering",
    "-convert-shape-to-std",
    "-convert-elementwise-to-linalg",
    "-lower-vector-multi-reduction",
    "-lower-vector-mask",
    "-one-shot-bufferize=bufferize-function-boundaries",
    "-convert-bufferization-to-memref",
    "-convert-linalg-to-loops",
    "-convert-vector-to-scf=full-unroll",
    "-expand-realloc",
    "-memref-expand",
    "-expand-strided-metadata",
    "-affine-expand-index-ops",
    "-lower-affine",
    "-convert-complex-to-standard",
    "-convert-math-to-funcs",
    "-convert-scf-to-cf",
    "-arith-expand",
    "-convert-vector-to-llvm=force-32bit-vector-indices=false",
    "-convert-math-to-llvm",
    "-convert-math-to-libm",
    "-convert-vector-to-llvm=force-32bit-vector-indices=false",
    "-convert-to-llvm",
    "-reconcile-unrealized-casts",
};

/// These passes cannot be named by flags, since they run on any function.
constexpr const char *tosaPipeline =
    "--pass-pipeline=builtin.module(func.func(tosa-optional-decompositions,"
    "tosa-to-scf,tosa-to-linalg-named,tosa-to-linalg,tosa-to-tensor,"
    "tosa-to-arith{include-apply-rescale},canonicalize))";

bool isLowered(ModuleOp module) {
  bool lowered = module.lookupSymbol("entry");
  module.getBody()->walk([&](Operation *op) {
    lowered &= isa_and_nonnull<LLVM::LLVMDialect>(op->getDialect());
  });
  return lowered;
}

bool isDeclaration(Operation *op) {
  auto function = dyn_cast<LLVM::LLVMFuncOp>(op);
  return function && function.isExternal();
}

struct Job {
  StringRef program;
  OwningOpRef<ModuleOp> lowered;
  Run *run;
};

class Runner {
public:
  explicit Runner(MLIRContext &context) : context(context) {}

  void lower(MutableArrayRef<Job> jobs) {
    constexpr StringLiteral marker = "// -----\n";
    std::vector<std::string> arguments(std::begin(passes), std::end(passes));
    // That pass would also fold the ops of other dialects.
    if (jobs.front().program.contains(" spirv."))
      arguments.insert(arguments.begin(), "-convert-spirv-to-llvm");
    arguments.insert(arguments.end(),
                     {"--split-input-file", "--mlir-disable-threading"});
    auto texts = llvm::map_range(jobs, [](Job &job) { return job.program; });
    std::string text = llvm::join(texts, marker);
    if (StringRef(text).contains("tosa."))
      text =
          runTool(tools.opt, {tosaPipeline, "--split-input-file"}, text).output;
    ToolRun run = runTool(tools.opt, arguments, text);
    SmallVector<StringRef> chunks;
    StringRef(run.output).split(chunks, marker);
    if (chunks.size() != jobs.size() ||
        (!run.succeeded() && run.end != ToolRun::End::Failed))
      return inHalves(jobs, &Runner::lower);
    for (auto [job, chunk] : llvm::zip(jobs, chunks))
      if (auto module = llvm::expectedToOptional(parseModule(context, chunk));
          module && isLowered(**module)) {
        job.lowered = std::move(*module);
        job.run->end = Run::End::Failed;
      }
  }

  void execute(MutableArrayRef<Job> jobs) {
    std::vector<std::string> flags = tools.runnerFlags();
    flags.emplace_back("-O0");
    ToolRun run = runTool(tools.runner, flags, link(jobs));
    if (!run.succeeded())
      return inHalves(jobs, &Runner::execute);
    SmallVector<StringRef> outputs;
    StringRef(run.output).split(outputs, ')');
    for (auto [job, output] : llvm::zip(jobs, outputs)) {
      if (!job.lowered)
        continue;
      job.run->end = Run::End::Finished;
      SmallVector<StringRef> calls;
      output.split(calls, ',');
      for (StringRef call : llvm::drop_end(calls)) {
        SmallVector<APInt> &numbers = job.run->calls.emplace_back();
        SmallVector<StringRef> words;
        llvm::SplitString(call, words);
        for (StringRef word : words)
          numbers.emplace_back(/*numBits=*/128, word, /*radix=*/10);
      }
    }
  }

private:
  void inHalves(MutableArrayRef<Job> jobs,
                void (Runner::*step)(MutableArrayRef<Job>)) {
    if (jobs.size() < 2)
      return;
    (this->*step)(jobs.take_front(jobs.size() / 2));
    (this->*step)(jobs.drop_front(jobs.size() / 2));
  }

  /// One module, whose `main` prints a ")" after each job.
  std::string link(ArrayRef<Job> jobs) {
    OwningOpRef<ModuleOp> all = llvm::cantFail(parseModule(
        context, "llvm.func @printClose()\nllvm.func @main() { llvm.return }"));
    SymbolTable symbols(*all);
    auto builder = OpBuilder::atBlockTerminator(
        &symbols.lookup<LLVM::LLVMFuncOp>("main").front());
    auto call = [&](const std::string &name) {
      LLVM::CallOp::create(builder, all->getLoc(),
                           symbols.lookup<LLVM::LLVMFuncOp>(name),
                           ValueRange());
    };
    for (auto [i, job] : llvm::enumerate(jobs)) {
      if (job.lowered) {
        std::string suffix = "_" + std::to_string(i);
        OwningOpRef<ModuleOp> part = job.lowered.get().clone();
        SymbolTable own(*part);
        for (Operation &op : *part->getBody())
          if (!isDeclaration(&op))
            (void)own.rename(&op,
                             SymbolTable::getSymbolName(&op).str() + suffix);
        for (Operation &op : *part->getBody())
          if (!symbols.lookup(SymbolTable::getSymbolName(&op)))
            symbols.insert(op.clone());
        call("entry" + suffix);
      }
      call("printClose");
    }
    return printIR(*all);
  }

  MLIRContext &context;
  Tools tools = findTools();
};

} // namespace

std::vector<Run> runAll(MLIRContext &context, ArrayRef<std::string> programs) {
  constexpr size_t batchSize = 32;
  std::vector<Run> runs(programs.size());
  Runner runner(context);
  for (size_t first = 0; first < programs.size(); first += batchSize) {
    std::vector<Job> jobs;
    for (size_t i = first; i < std::min(first + batchSize, runs.size()); ++i)
      jobs.push_back({programs[i], {}, &runs[i]});
    runner.lower(jobs);
    runner.execute(jobs);
  }
  return runs;
}

} // namespace foldfuzz::jit
