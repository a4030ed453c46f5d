#include "fuzzers/campaign/SolverBudget.h"

#include "fuzzers/campaign/FuzzExecutor.h"

namespace foldfuzz {

/// The most solver time that can be saved up.
constexpr double mostCredit = 0.25;
constexpr double focusedSolverShare = 0.45;

bool SolverBudget::wantsContext() { return record.focus.isRunning(); }

/// Each rule has a claim to the same time. One that has had much of it gets
/// only what credit is to spare, so rare rules and easy queries come first.
bool SolverBudget::mayAsk(const Rule &rule) {
  record.askingRule = rule.id;
  if (options.isGuided())
    return false;
  if (!isRationed || options.solverShare >= 1 || record.focus.isRunning())
    return true;
  // The few rules of a pass are not to share it with the many folds.
  if (options.runsPasses() && rule.sort == Rule::Sort::Fold)
    return false;
  double fairShare = counters.secondsIn(Stage::Solver) / 200 + 0.01;
  double spent = counters.rules[rule.id].solverSeconds;
  return counters.solverCredit >
         0.95 * mostCredit * spent / (spent + fairShare);
}

/// Every step in focus goes to the solver. Once that has had its share of the
/// time, it must be brief, or else hard proofs would starve the search.
unsigned SolverBudget::solverEconomy() {
  bool hasHadItsShare = counters.secondsIn(Stage::Solver) >
                        std::max(focusedSolverShare, options.solverShare) *
                            llvm::sum_of(counters.seconds);
  return record.focus.isRunning() && hasHadItsShare ? 30 : 1;
}

void SolverBudget::noteQuery(bool usedSolver, double seconds) {
  querySeconds += seconds;
  record.seconds += seconds;
  if (usedSolver)
    charge(seconds);
  else
    counters.secondsIn(Stage::Concrete) += seconds;
}

void SolverBudget::earn(double seconds) {
  counters.solverCredit = std::min(
      mostCredit, counters.solverCredit + options.solverShare * seconds);
}

void SolverBudget::charge(double seconds) {
  counters.secondsIn(Stage::Solver) += seconds;
  if (!record.focus.isRunning())
    counters.solverCredit -= seconds;
  counters.rules[record.askingRule].solverSeconds += seconds;
}

void SolverBudget::noteStep(const OracleResult &result, bool settled,
                            bool cached) {
  ++counters.steps;
  ++counters.stepVerdicts[result.verdict];
  counters.noteReason(result.verdict, result.note);
  counters.solverSteps += settled;
  counters.cacheHits += settled && cached;
}

} // namespace foldfuzz
