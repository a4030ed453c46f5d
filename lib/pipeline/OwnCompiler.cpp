// Runs pipelines with our own MLIR. The executor's reply is "+" and the output,
// or "-" and the error.
#include "lib/pipeline/Compiler.h"

#include "lib/isolation/Executor.h"
#include "lib/isolation/Stack.h"
#include "lib/support/IR.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

#include <csignal>

namespace foldfuzz {

void registerUpstreamPasses() {
  if (!PassInfo::lookup("sccp"))
    registerAllPasses();
}

Error loadPasses(StringRef pipeline, PassManager &passes) {
  registerUpstreamPasses();
  std::string errors;
  llvm::raw_string_ostream os(errors);
  FailureOr<OpPassManager> parsed = parsePassPipeline(pipeline, os);
  if (succeeded(parsed)) {
    static_cast<OpPassManager &>(passes) = std::move(*parsed);
    return Error::success();
  }
  StringRef line = StringRef(errors).split('\n').first;
  return makeError(line.contains("error: ") ? line.split("error: ").second
                                            : line);
}

/// Asks the dialect of `name` without loading it into `context`, where its
/// patterns would join the others.
static bool isKnownOp(StringRef name, MLIRContext &context) {
  MLIRContext scratch(context.getDialectRegistry(),
                      MLIRContext::Threading::DISABLED);
  scratch.getOrLoadDialect(name.split('.').first);
  return RegisteredOperationName::lookup(name, &scratch).has_value();
}

Error checkOwnPipeline(const Pipeline &pipeline, MLIRContext &context) {
  PassManager passes(&context);
  if (Error error = loadPasses(pipeline.text, passes))
    return error;
  for (StringRef anchor : pipeline.anchors)
    if (anchor != "any" && !RegisteredOperationName::lookup(anchor, &context) &&
        !isKnownOp(anchor, context))
      return makeError("there is no op '" + anchor + "' to run passes on");
  // Only a run tells whether each pass is nested under an op that it takes.
  std::string error =
      makeOwnCompiler(context, /*memoryMegabytes=*/1024)
          ->run(std::string("func.func @f() { return }"), {pipeline.text})
          .front()
          .firstError();
  return StringRef(error).contains("schedule") ? makeError(error)
                                               : Error::success();
}

static Error runPasses(ModuleOp module, StringRef pipeline) {
  PassManager passes(module.getContext());
  if (Error error = loadPasses(pipeline, passes))
    return error;
  passes.enableVerifier(false);
  FirstError error(module.getContext());
  if (succeeded(passes.run(module)))
    return Error::success();
  return makeError(error.text().empty() ? "" : "error: " + error.text());
}

namespace {

class OwnCompiler : public Compiler {
public:
  OwnCompiler(MLIRContext &context, unsigned memoryMegabytes)
      : context(context),
        executor([this](StringRef request, Progress &,
                        Executor::Send) { return serve(request); },
                 memoryMegabytes) {}

  std::vector<ToolRun> run(ArrayRef<std::string> inputs,
                           const Compilation &task) override {
    std::vector<ToolRun> runs;
    for (const std::string &input : inputs) {
      runs.push_back(runOne(input, task));
      if (runs.back().died() && !lastDeath.wasFresh && inputs.size() == 1)
        runs.back() = runOne(input, task);
      if (runs.back().died() && task.untilDeath)
        break;
    }
    return runs;
  }

  std::vector<std::string> stackOf(const ToolRun &) override {
    return namer.name(lastDeath.stack);
  }

private:
  std::string serve(StringRef request) {
    bool generic = request.front() == 'g';
    auto [pipeline, text] = request.drop_front().split('\0');
    auto module = parseModule(context, text);
    Error error = module.takeError();
    if (!error && !pipeline.empty())
      error = runPasses(**module, pipeline);
    if (error)
      return "-" + llvm::toString(std::move(error));
    return "+" + (generic ? printGenericIR(**module) : printAnyIR(**module));
  }

  ToolRun runOne(StringRef input, const Compilation &task) {
    std::string request(1, task.printGeneric ? 'g' : 'c');
    request.append(task.pipeline).append(1, '\0').append(input);
    auto replies = llvm::expectedToOptional(
        executor.ask(request, {.other = task.seconds}));
    if (!replies)
      return {};
    auto &[messages, death] = *replies;
    if (!death) {
      std::string text = messages.back().substr(1);
      return messages.back().starts_with('+')
                 ? ToolRun{ToolRun::End::Succeeded, std::move(text)}
                 : ToolRun{ToolRun::End::Failed, "", std::move(text)};
    }
    lastDeath = std::move(*death);
    ToolRun run{.end = ToolRun::End::Crashed, .errors = lastDeath.lastWords};
    if (lastDeath.cause == Death::Cause::OutOfTime)
      run.end = ToolRun::End::OutOfTime;
    else if (lastDeath.cause == Death::Cause::OutOfMemory)
      run.end = ToolRun::End::OutOfMemory;
    else if (lastDeath.cause == Death::Cause::Signal)
      run.signal = lastDeath.code;
    return run.signal == SIGKILL ? ToolRun() : run;
  }

  MLIRContext &context;
  Executor executor;
  Death lastDeath;
  StackNamer namer;
};

} // namespace

std::unique_ptr<Compiler> makeOwnCompiler(MLIRContext &context,
                                          unsigned memoryMegabytes) {
  return std::make_unique<OwnCompiler>(context, memoryMegabytes);
}

} // namespace foldfuzz
