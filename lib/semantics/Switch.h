// The switch of `cf` and of `llvm`.
#pragma once

#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

template <typename SwitchOp>
void runSwitch(State &state, SwitchOp op, const Term &flag) {
  Term unmatched = Term::boolean(true);
  for (auto [i, block] : llvm::enumerate(op.getCaseDestinations())) {
    APInt value = op.getCaseValues()->template getValues<APInt>()[i];
    Term matches = flag == Term(value.sextOrTrunc(flag.width()));
    state.unspecifiedIf(matches & !unmatched, "two cases match the flag");
    state.jump(unmatched & matches, block, state.get(op.getCaseOperands(i)));
    unmatched &= !matches;
  }
  state.jump(unmatched, op.getDefaultDestination(),
             state.get(op.getDefaultOperands()));
}

} // namespace foldfuzz::semantics
