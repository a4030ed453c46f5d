// How values flow through the regions of an op.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"

namespace foldfuzz::compat {

/// The block arguments and results that each operand is passed on to.
using RegionFlow = DenseMap<OpOperand *, SmallVector<Value>>;

template <typename Branch = RegionBranchOpInterface,
          typename Terminator = RegionBranchTerminatorOpInterface,
          typename Successor = RegionSuccessor>
RegionFlow flowOf(Branch branch) {
  RegionFlow flow;
  if constexpr (requires { branch.getSuccessorOperandInputMapping(flow); }) {
    branch.getSuccessorOperandInputMapping(flow);
  } else {
    auto follow = [&](auto from, Operation *sender, auto operandsFor) {
      SmallVector<Successor> successors;
      branch.getSuccessorRegions(from, successors);
      for (Successor &to : successors) {
        OperandRange sent = operandsFor(to);
        for (auto [i, input] : llvm::enumerate(to.getSuccessorInputs()))
          if (i < sent.size())
            flow[&sender->getOpOperand(sent.getBeginOperandIndex() + i)]
                .push_back(input);
      }
    };
    follow(RegionBranchPoint::parent(), branch,
           [&](Successor to) { return branch.getEntrySuccessorOperands(to); });
    for (Region &region : branch->getRegions())
      for (Terminator last : region.getOps<Terminator>())
        follow(&region, last,
               [&](Successor to) { return last.getSuccessorOperands(to); });
  }
  return flow;
}

} // namespace foldfuzz::compat
