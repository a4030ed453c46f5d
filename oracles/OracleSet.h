// Asks every oracle about a rewrite.
#pragma once

#include "oracles/CheckOptions.h"
#include "oracles/refinement/RefinementOracle.h"

namespace foldfuzz {

class OracleSet {
public:
  OracleSet(MLIRContext &context, const CheckOptions &options,
            VerdictCache &cache, SolverPolicy *policy = nullptr);

  /// The most certain candidate, or the first of several, and the verdict.
  OracleResult ask(const Rewrite &rewrite, RunContext &run);

private:
  /// In the order of their kinds.
  std::vector<std::unique_ptr<Oracle>> oracles;
  const Oracle *refinement;
};

} // namespace foldfuzz
