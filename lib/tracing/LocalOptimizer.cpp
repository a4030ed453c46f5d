#include "lib/tracing/LocalOptimizer.h"

#include "lib/support/IR.h"

#include "mlir/Pass/PassRegistry.h"

namespace foldfuzz {

Error parsePasses(StringRef pipeline, PassManager &passes) {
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

Error runPasses(ModuleOp module, PassManager &passes) {
  passes.enableVerifier(false);
  FirstError error(module.getContext());
  if (succeeded(passes.run(module)))
    return Error::success();
  return makeError(StringRef(error.text()).split('\n').first);
}

Expected<OwningOpRef<ModuleOp>>
LocalOptimizer::parse(StringRef text, StringRef name, unsigned firstLine) {
  return parseModule(context, text, name, firstLine);
}

std::optional<std::string> LocalOptimizer::verifierError(Operation *op) {
  return foldfuzz::verifierError(op);
}

std::optional<std::string> LocalOptimizer::reparseError(ModuleOp module) {
  std::optional<ParseError> error = foldfuzz::reparseError(module);
  return error ? std::optional(error->diagnostic) : std::nullopt;
}

std::string LocalOptimizer::print(ModuleOp module) {
  return printAnyIR(module);
}

Error LocalOptimizer::runPasses(ModuleOp module, const PassOptions &options) {
  std::unique_ptr<PassManager> once;
  auto &passes = options.mayReuse ? loaded[options.pipeline] : once;
  if (!passes) {
    auto made = std::make_unique<PassManager>(&context);
    TRY(parsePasses(options.pipeline, *made));
    passes = std::move(made);
  }
  hooks.skippedRules = options.skippedRules;
  FencedConstants::Scope fenced(driver.constants);
  return foldfuzz::runPasses(module, *passes);
}

} // namespace foldfuzz
