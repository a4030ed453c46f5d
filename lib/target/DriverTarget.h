// MLIR's greedy driver as a target: each fold and pattern is a rewrite.
#pragma once

#include "lib/target/Target.h"

namespace foldfuzz {

class DriverTarget : public Target {
public:
  DriverTarget(MLIRContext &context, Optimizer &optimizer)
      : context(context), optimizer(optimizer) {}

  void run(const Source &source, RunContext &run) override;
  /// Rewrites a program that is in memory. Unless the outcome is Finished, it
  /// may then be broken so badly that even destroying it crashes.
  void run(ModuleOp module, RunContext &run);

  void explain(const Death &death, Candidate &candidate) const override;

private:
  MLIRContext &context;
  Optimizer &optimizer;
  /// The last input, which most runs share.
  std::pair<std::string, bool> loadedSource;
  OwningOpRef<ModuleOp> loaded;
};

} // namespace foldfuzz
