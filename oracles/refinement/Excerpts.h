// Copies of functions that leave ops out.
#pragma once

#include "lib/support/Erase.h"
#include "oracles/refinement/Refinement.h"

#include "mlir/IR/IRMapping.h"
#include "llvm/ADT/BitVector.h"

namespace foldfuzz::refinement {

/// A copy that stands after its original for as long as it lives, so that it
/// sees the same symbols.
class Excerpt {
public:
  explicit Excerpt(FunctionOpInterface original);

  FunctionOpInterface function() const {
    return cast<FunctionOpInterface>(copy.get());
  }
  /// Makes the uses of the original's `value` those of a new, last argument.
  void cutAt(Value value);
  /// Returns poison at `position`, which any value refines.
  void hideResult(unsigned position);
  /// Erases the copy of each op that is not `kept`, but for terminators. What
  /// still uses its results gets poison.
  void keepOnly(function_ref<bool(Operation *)> kept);
  /// Makes an argument without uses an `i1`, which has neither memory nor size.
  void neutralize(unsigned argument);
  void setResultType(Type type);

private:
  FunctionOpInterface original;
  IRMapping mapping;
  OwnedNest<Operation *> copy;
};

struct ExcerptPair {
  explicit ExcerptPair(const RefinementQuery &whole);
  /// Neutralizes the arguments that neither side uses, and returns the others.
  llvm::BitVector keepUsedArguments();

  Excerpt before, after;
  /// The question of `whole`, asked of the two.
  RefinementQuery query;
};

/// The ops that return from `function`.
SmallVector<Operation *> returnOps(FunctionOpInterface function);

} // namespace foldfuzz::refinement
