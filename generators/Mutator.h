// Structural mutation and crossover of any valid IR.
#pragma once

#include "generators/Generator.h"

namespace foldfuzz {

class Mutator {
public:
  Mutator(MLIRContext &context, Generator &generator,
          const GeneratorOptions &options);
  ~Mutator();

  /// What `mutate` and `crossOver` may add last to their contributors, or if
  /// `focused`, what `mutateAround` may.
  static std::vector<StringRef> names(bool focused = false);

  /// Changes `module` in one way, without folding. Fails, leaving it as it was,
  /// if no mutation applies. The result is nearly always valid; the caller
  /// verifies it, and counts those that are not.
  LogicalResult mutate(ModuleOp module, Random &random,
                       Contributors &contributors);

  /// The same at or near an op named `root`, in more and finer ways.
  LogicalResult mutateAround(ModuleOp module, StringRef root, Random &random,
                             Contributors &contributors);

  /// Splices part of `donor` into `module`, on the same terms. They are two
  /// modules of one context.
  LogicalResult crossOver(ModuleOp module, ModuleOp donor, Random &random,
                          Contributors &contributors);

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace foldfuzz
