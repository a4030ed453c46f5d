// Does the rewritten function refine the one before?
#pragma once

#include "oracles/Oracle.h"
#include "oracles/refinement/VerdictCache.h"

namespace foldfuzz {

/// Decides when a campaign can afford the solver, and hears what it cost.
class SolverPolicy {
public:
  virtual ~SolverPolicy() = default;
  virtual bool mayAsk(const Rule &rule) = 0;
  /// Whether even a quick run should try on the whole function what was refuted
  /// on a slice.
  virtual bool wantsContext() = 0;
  /// RefinementQuery::solverEconomy for the next query of a quick run.
  virtual unsigned solverEconomy() = 0;
  virtual void noteQuery(bool usedSolver, double seconds) = 0;
  /// The step has its verdict. It is `settled` if that is all that the solver
  /// can say, and `cached` if no query was needed.
  virtual void noteStep(const OracleResult &result, bool settled,
                        bool cached) = 0;
};

/// Without a `policy`, the solver is asked whenever it is needed.
std::unique_ptr<Oracle> makeRefinementOracle(const RefinementLimits &limits,
                                             VerdictCache &cache,
                                             SolverPolicy *policy);

} // namespace foldfuzz
