// Finds, from a patch's tests, the rules that it changes.
#pragma once

#include "lib/pipeline/OptProgram.h"
#include "oracles/CheckOptions.h"

namespace foldfuzz {

struct ChangedRules {
  /// As `--focus` takes them.
  std::vector<std::string> names;
  /// Of the tests' functions: all, and those that the baseline rewrites in
  /// another way or cannot read.
  unsigned functions = 0, differing = 0, unreadByBaseline = 0;
  /// The tests' parts that are not valid and are not meant to be.
  std::vector<std::string> errors;
};

/// `tests` are the texts of modules. Without a `baseline`, every rule that
/// fires on them counts as changed. Where the target shows no rules, the ops
/// that it rewrites stand for them.
ChangedRules findChangedRules(MLIRContext &context, const CheckOptions &options,
                              const OptProgram *baseline,
                              ArrayRef<Source> tests);

/// The names of the patterns that `context` has, and upstream's MLIR has not.
std::vector<std::string> addedPatterns(MLIRContext &context);

} // namespace foldfuzz
