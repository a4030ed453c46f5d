#include "oracles/Convergence.h"

#include "oracles/Oracle.h"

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

bool Convergence::blamesGenericRule() const {
  SmallVector<Firing> firings = cycle();
  return !firings.empty() && firings.front().rule->servesSeveralOps;
}

Finding Convergence::finding() const {
  Finding finding{.kind = Kind::Hang, .rule = "driver", .cause = "cycle"};
  SmallVector<Firing> firings = cycle();
  if (!firings.empty()) {
    finding.rule = firings.front().rule->name;
    finding.op = firings.front().op;
    // The driver removes what such a rule leaves behind, and so scans again.
    if (firings.front().declined)
      finding.cause = changedAndDeclined;
  }
  auto names = llvm::map_to_vector(
      firings, [](Firing firing) -> StringRef { return firing.rule->name; });
  finding.message =
      isEndless()
          ? "rewriting has not ended after " + std::to_string(steps) + " steps"
          : "no fixed point after " + std::to_string(maxIterations) +
                " iterations of the driver";
  if (inUnreachableCode) {
    finding.message += ", in a block that has become unreachable";
    // The fault is that the driver visits ops that feed themselves.
    finding.cause = (sharedCause + "driver unreachable cycle").str();
  }
  if (!names.empty())
    finding.message += "; these repeat: " + llvm::join(names, ", ");
  return finding;
}

} // namespace foldfuzz
