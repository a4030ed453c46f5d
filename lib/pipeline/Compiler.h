// What runs pass pipelines, from text to text: our MLIR, or another program.
#pragma once

#include "lib/isolation/Tool.h"
#include "lib/pipeline/Pipeline.h"

#include "mlir/IR/MLIRContext.h"
#include "mlir/Pass/PassManager.h"

#include <memory>
#include <vector>

namespace foldfuzz {

/// What is asked of a compiler for each input.
struct Compilation {
  /// With none, the input is only parsed, verified and printed.
  StringRef pipeline;
  bool printGeneric = false;
  /// Processor time for one input.
  double seconds = 2;
  /// Give no results beyond the first input on which the compiler dies.
  bool untilDeath = false;
};

class Compiler {
public:
  virtual ~Compiler() = default;

  /// One result for each input. Input that does not parse, and a pass that
  /// declines, both end as Failed. The result of a pass is printed unverified.
  /// A death is sure only if the input was alone.
  virtual std::vector<ToolRun> run(ArrayRef<std::string> inputs,
                                   const Compilation &task) = 0;

  /// The frames of the last death, which is that of `run`, innermost first.
  virtual std::vector<std::string> stackOf(const ToolRun &run) = 0;
};

/// The MLIR that foldfuzz was built with, in a child process.
std::unique_ptr<Compiler> makeOwnCompiler(MLIRContext &context,
                                          unsigned memoryMegabytes);

/// The same as `inner`, but quicker on many small inputs in the custom form.
std::unique_ptr<Compiler> withGrouping(std::unique_ptr<Compiler> inner);

/// Makes upstream's passes known by name. It may be called again.
void registerUpstreamPasses();

/// An error says why our MLIR cannot run `pipeline`.
Error checkOwnPipeline(const Pipeline &pipeline, MLIRContext &context);

/// Makes `passes` those of `pipeline`, which is anchored on the module.
Error loadPasses(StringRef pipeline, PassManager &passes);

} // namespace foldfuzz
