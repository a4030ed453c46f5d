#include "lib/semantics/Choices.h"

#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics {

using Role = Unknown::Role;

Term openChoice(State &state, const Term &condition, const Term &usual,
                const char *what) {
  if (condition.isFalse() || state.options().choosing != Choosing::Asked)
    return usual;
  if (!state.isSymbolic()) {
    // A run that reads no input would pass for the only one.
    state.inputs().get({Role::Choice, 0, 0, 1});
    return usual;
  }
  (void)state.release(condition, what);
  Unknown other{Role::Choice, llvm::xxh3_64bits(StringRef(what)), usual.width(),
                usual.width()};
  return ite(condition, state.inputs().get(other, usual), usual);
}

Scalar freeIf(State &state, const Term &condition, const Scalar &usual,
              const char *what) {
  return {openChoice(state, condition, usual.bits, what),
          usual.poison | state.release(condition, what)};
}

} // namespace foldfuzz::semantics
