// Asks every oracle about what one whole pass did to a program.
#pragma once

#include "lib/pipeline/Pipeline.h"
#include "oracles/Oracle.h"
#include "oracles/pipeline/Bridge.h"

namespace foldfuzz {

struct Judgement {
  /// One for each function of the input.
  std::vector<FunctionVerdict> functions;
  /// They have no op and no signature yet.
  std::vector<Finding> findings;
  /// There is valid output for a next pass.
  bool goesOn = false;
};

class PassJudge {
public:
  explicit PassJudge(const CheckOptions &options)
      : strictEncodings(options.strictEncodings), checker(options.refinement) {}

  /// `before` is null if we cannot read the input. `effort` is a query without
  /// functions; if it is null, meaning is not judged.
  Judgement judge(ModuleOp before, const Rewrite &rewrite, const Pass &pass,
                  const RefinementQuery *effort, Progress &progress);

private:
  void compare(ModuleOp before, ModuleOp after, const Pass &pass,
               const RefinementQuery *effort, Progress &progress,
               Judgement &judgement);

  bool strictEncodings;
  RefinementChecker checker;
};

/// Whether `found` fails as `wanted` does, as far as symptoms tell.
bool failsAlike(const Finding &found, const Finding &wanted);

/// Every function of `module`, which may be null, with one verdict.
std::vector<FunctionVerdict> allFunctions(ModuleOp module, Verdict verdict,
                                          const Twine &note = "");

} // namespace foldfuzz
