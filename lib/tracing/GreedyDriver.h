// Runs MLIR's greedy driver, and tells a listener of each rule that it tries.
#pragma once

#include "lib/tracing/FencedConstants.h"
#include "lib/tracing/Optimizer.h"

namespace foldfuzz {

class GreedyDriver {
public:
  /// The patterns that `optionalDialects` put on the ops of others run only
  /// where a program uses them, as in mlir-opt, which would not load them else.
  GreedyDriver(MLIRContext &context, llvm::StringSet<> optionalDialects)
      : rules(context), constants(context),
        optionalDialects(std::move(optionalDialects)) {}

  /// Returns whether it came to a fixed point.
  bool run(ModuleOp module, const DriverOptions &options,
           DriverListener &listener);
  /// Tries only the rule with this key, and only on `op`.
  void runOnce(ModuleOp module, Operation *op, StringRef key,
               const DriverOptions &options, DriverListener &listener);

  RuleSet rules;
  FencedConstants constants;

private:
  class Visitor;

  llvm::StringSet<> optionalDialects;
};

} // namespace foldfuzz
