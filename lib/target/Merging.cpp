#include "lib/target/Merging.h"

#include "lib/support/IR.h"

#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz {

constexpr uint64_t largeStep = 60;
/// The ops that a function's large steps may take beyond two of its largest.
constexpr uint64_t allowance = 1000;
/// Up to this many ops in all, single steps are worth a stronger verdict.
constexpr uint64_t affordable = 20000;

void Merging::noteSingle(const Step &step, int function) {
  const RunPlan &plan = run.plan;
  if (!plan.mergesSteps || plan.rigor == Rigor::Quick || plan.probe ||
      !plan.onlyRule.empty() || !plan.checkRefinement || function < 0)
    return;
  uint64_t size = 0;
  for (Operation *unit : step.change.before)
    size += countOps(unit);
  if (size < largeStep)
    return;
  largeRules.insert(&step.rule);
  Cost &cost = costs[function];
  cost = {cost.total + size, std::max(cost.largest, size)};
}

bool Merging::covers(int function) {
  Cost cost = costs.lookup(function);
  if (cost.total <= allowance + 2 * cost.largest)
    return false;
  if (!std::exchange(run.result.isMerging, true))
    run.flush();
  return true;
}

bool Merging::noteUnseen(const Rule &rule) {
  ++unseen[&rule];
  return ++numUnseen <= 100 + 20 * run.result.ops;
}

std::optional<OracleResult> Merging::judge(const Step &step,
                                           FunctionOpInterface function) {
  auto before =
      dyn_cast_if_present<FunctionOpInterface>(step.shadow.twin(function));
  if (!before)
    return std::nullopt;
  // It stands for many, so it is not held to the economy of one of many.
  run.numLargeQueries = 0;
  OracleResult answer =
      run.askOracles({step.rule, step.before, step.after, &step});
  if (answer.candidate)
    return std::nullopt;

  // What a step's own op has lost shows only in the whole function now.
  llvm::SaveAndRestore refines(run.plan.checkRefinement, false);
  if (run.askOracles({.rule = step.rule,
                      .before = step.before,
                      .after = step.after,
                      .oldFunction = before,
                      .newFunction = function})
          .candidate)
    return std::nullopt;

  bool hidesSmallSteps = llvm::any_of(
      unseen, [&](auto entry) { return !largeRules.contains(entry.first); });
  if (answer.verdict > Verdict::Proved &&
      (numUnseen * countOps(before) <= affordable ||
       (answer.verdict > Verdict::Tested && hidesSmallSteps)))
    return std::nullopt;
  for (auto [rule, count] : unseen)
    run.result.fired[rule->key][answer.verdict] += count;
  unseen.clear();
  numUnseen = 0;
  return answer;
}

void Merging::end() {
  if (!hasUnseen() && std::exchange(run.result.isMerging, false))
    run.flush();
}

} // namespace foldfuzz
