// Searches for the core of a fault in a whole pass.
#pragma once

#include "oracles/TargetExecutor.h"

namespace foldfuzz {

/// A Reducer::Sieve: which of `texts` fail as `wanted` does, under its target.
std::vector<bool> sift(TargetExecutor &executor, ArrayRef<std::string> texts,
                       const Finding &wanted, bool tryGeneric);

/// Whether the target could read only the generic form of the program.
bool wentInAsGeneric(const Finding &finding);

/// The search parses and verifies IR, so it has an executor of its own.
class CoreSearch {
public:
  CoreSearch(MLIRContext &context, const CheckOptions &options);

  enum class Depth : uint8_t {
    /// Only cut out one op and what feeds it.
    Cut,
    Reduce,
  };
  /// `finding`, with its core and named after it if one is found. The
  /// index of its `function` tells that from others of the same name.
  Finding run(const Finding &finding, Depth depth, int function = -1);

private:
  struct Request;

  Finding search(Finding finding, Depth depth, int function);

  MLIRContext &context;
  const CheckOptions &options;
  IsolatedFunction isolated;
  /// In the executor: what runs the pass, and what reads ops we do not know.
  std::optional<TargetExecutor> target;
  std::unique_ptr<MLIRContext> opaque;
};

} // namespace foldfuzz
