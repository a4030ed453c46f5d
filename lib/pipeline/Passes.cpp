#include "lib/pipeline/Passes.h"

#include "lib/isolation/Executor.h"
#include "lib/support/IR.h"
#include "lib/tracing/LocalOptimizer.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

namespace foldfuzz {

void registerUpstreamPasses() {
  if (!PassInfo::lookup("sccp"))
    registerAllPasses();
}

Error loadPasses(StringRef pipeline, PassManager &passes) {
  registerUpstreamPasses();
  return parsePasses(pipeline, passes);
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
  TRY(loadPasses(pipeline.text, passes));
  for (StringRef anchor : pipeline.anchors)
    if (anchor != "any" && !RegisteredOperationName::lookup(anchor, &context) &&
        !isKnownOp(anchor, context))
      return makeError("there is no op '" + anchor + "' to run passes on");
  // Only a run tells whether each pass is nested under an op that it takes.
  IsolatedFunction tryOn([&](StringRef text) -> Expected<std::string> {
    TRY(runPasses(*tryParse(context, text), pipeline.text));
    return "";
  });
  std::string error = llvm::toString(
      tryOn("func.func @f() { return }", /*seconds=*/2).takeError());
  return StringRef(error).contains("schedule") ? makeError(error)
                                               : Error::success();
}

Error runPasses(ModuleOp module, StringRef pipeline) {
  PassManager passes(module.getContext());
  TRY(loadPasses(pipeline, passes));
  return runPasses(module, passes);
}

} // namespace foldfuzz
