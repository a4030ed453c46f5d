// Searches for the core of a fault in a whole pass.
#pragma once

#include "oracles/TargetExecutor.h"

namespace foldfuzz {

/// The cheapest run that tells whether a program fails as `wanted` does.
RunPlan planToSift(const Finding &wanted);
/// A Reducer::Sieve: which of `texts` fail as `wanted` does, under its target.
/// If it `maySlip`, also those that differ in whether they need overlap.
std::vector<bool> sift(TargetExecutor &executor, ArrayRef<std::string> texts,
                       const Finding &wanted, bool tryGeneric,
                       bool maySlip = false);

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
  /// For a candidate of a traced pass: it with a core in which the same step is
  /// at fault, and named after both. The `core` that it has is tried first.
  Finding runForStep(const Candidate &candidate);

private:
  struct Request;

  Finding call(const Request &request);
  Finding search(const Request &request);
  OwningOpRef<ModuleOp> read(const Finding &wanted, int function);
  Finding searchForStep(Candidate candidate, ModuleOp module);
  std::optional<Candidate> showStep(StringRef text, const Candidate &wanted);
  std::string outputOf(StringRef text, const TargetSpec &spec);
  const char *commonCauseOf(ModuleOp core, ModuleOp program,
                            const Candidate &wanted);
  void addOptions(Finding &finding);

  MLIRContext &context;
  const CheckOptions &options;
  IsolatedFunction isolated;
  /// In the executor: what runs the pass, and what reads ops we do not know.
  std::optional<TargetExecutor> target;
  std::unique_ptr<MLIRContext> opaque;
};

} // namespace foldfuzz
