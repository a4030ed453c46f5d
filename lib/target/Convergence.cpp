#include "lib/target/Convergence.h"

#include "mlir/IR/Dominance.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

namespace foldfuzz {

static bool isUnreachable(Operation *op) {
  for (; op && op->getBlock(); op = op->getParentOp())
    if (!DominanceInfo().isReachableFromEntry(op->getBlock()))
      return true;
  return false;
}

void Convergence::note(const Step &step) {
  recent[steps++ % recent.size()] = {
      &step.rule, step.root ? step.root->getName().getStringRef() : "",
      step.declined};
  if (isEndless())
    inUnreachableCode = isUnreachable(step.root);
}

SmallVector<Convergence::Firing> Convergence::cycle() const {
  // By name, so that the blame does not depend on where the cycle was cut.
  // Patterns go first: a fold in a cycle mostly undoes what a pattern did.
  std::map<std::pair<Rule::Sort, StringRef>, Firing> sorted;
  for (Firing firing : recent)
    if (firing.rule)
      sorted[{firing.rule->sort, firing.rule->key}] = firing;
  return llvm::to_vector(llvm::make_second_range(sorted));
}

Convergence::Firing Convergence::culprit(const Rule &driver) const {
  SmallVector<Firing> firings = cycle();
  return firings.empty() ? Firing{&driver} : firings.front();
}

Candidate Convergence::candidate(const Firing &culprit) const {
  // The driver removes what a declining rule leaves behind, and so scans again.
  Candidate hang(Kind::Hang,
                 isEndless()
                     ? "rewriting has not ended after " +
                           std::to_string(steps) + " steps"
                     : "no fixed point after " + std::to_string(maxIterations) +
                           " iterations of the driver",
                 {culprit.declined ? cause::declined : "cycle"});
  if (inUnreachableCode) {
    hang.message += ", in a block that has become unreachable";
    // The fault is that the driver visits ops that feed themselves.
    hang.key = BugKey::shared("driver", "unreachable cycle");
  }
  for (Firing firing : cycle())
    hang.cycle.push_back(firing.rule->name);
  if (!hang.cycle.empty())
    hang.message += "; these repeat: " + llvm::join(hang.cycle, ", ");
  return hang;
}

} // namespace foldfuzz
