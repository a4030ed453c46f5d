// Passes of the MLIR that foldfuzz was built with, run in this process.
#include "lib/pipeline/Passes.h"
#include "lib/support/IR.h"
#include "lib/target/PipelineTarget.h"
#include "lib/target/Targets.h"

namespace foldfuzz {

namespace {

class PassTarget : public PipelineTarget {
public:
  explicit PassTarget(MLIRContext &context) : context(context) {}

private:
  std::optional<Program> read(const Source &source, RunContext &run) override {
    if (OwningOpRef<ModuleOp> module = run.parse(context, source))
      return Program(source.text.str(), std::move(module));
    return std::nullopt;
  }

  PassOutput runPass(const Program &input, const Pass &pass,
                     RunContext &run) override {
    run.progress.enter(Phase::Pass);
    // A clone would list uses in another order than mlir-opt's parser does.
    auto module = parseModule(context, input.text);
    if (Error error = module ? foldfuzz::runPasses(**module, pass.pipeline)
                             : module.takeError())
      return {.declined = llvm::toString(std::move(error))};
    PassOutput output{printAnyIR(**module)};
    *module = nullptr;

    run.progress.enter(Phase::Validate);
    std::optional<ParseError> error =
        asParseError(parseModule(context, output.program.text)
                         .moveInto(*output.program.parsed));
    // What does not survive printing without the pass is not the pass's fault.
    if (error && input.module() && !reparseError(input.module()))
      output.fault = invalidOutput(error->diagnostic);
    return output;
  }

  MLIRContext &context;
};

} // namespace

std::unique_ptr<Target> makePassTarget(MLIRContext &context) {
  return std::make_unique<PassTarget>(context);
}

} // namespace foldfuzz
