// Rations the solver in a fuzz loop, and counts what it settles.
#pragma once

#include "fuzzers/campaign/SharedState.h"
#include "oracles/refinement/RefinementOracle.h"

namespace foldfuzz {

struct FuzzOptions;
struct RunRecord;

class SolverBudget : public SolverPolicy {
public:
  SolverBudget(const FuzzOptions &options, Counters &counters,
               RunRecord &record)
      : options(options), counters(counters), record(record) {}

  /// Gives the solver its share of time that has passed.
  void earn(double seconds);
  void charge(double seconds);
  /// The time in queries since this was last called.
  double takeQuerySeconds() { return std::exchange(querySeconds, 0); }

  /// If not, the solver is asked whenever it is needed.
  bool isRationed = true;

private:
  bool mayAsk(const Rule &rule) override;
  bool wantsContext() override;
  unsigned solverEconomy() override;
  void noteQuery(bool usedSolver, double seconds) override;
  void noteStep(const OracleResult &result, bool settled, bool cached) override;

  const FuzzOptions &options;
  Counters &counters;
  RunRecord &record;
  double querySeconds = 0;
};

} // namespace foldfuzz
