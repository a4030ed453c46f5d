// Catches a rule that takes `#ub.poison` for another kind of constant.
//
// MLIR checks such a cast only where assertions are on. Without them the rule
// reads whatever lies after the attribute, so the same program crashes in one
// process and passes in the next.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Attributes.h"
#include "llvm/Support/Memory.h"

#include <memory>

namespace foldfuzz {

class ModelTable;

/// A copy of a context's poison attribute, at the very end of readable memory.
/// It does nothing if the context has not loaded the `ub` dialect.
class FencedPoison {
public:
  explicit FencedPoison(MLIRContext &context);

  /// While it lives, the op `ub.poison` folds to the copy. That is where an
  /// adaptor and a matcher both get a constant from. The op itself still holds
  /// the real attribute, even if it is built from the copy.
  class Scope {
  public:
    /// It does nothing for null.
    explicit Scope(const FencedPoison *poison);
    ~Scope();

  private:
    std::unique_ptr<ModelTable> table;
  };

  /// The copy for the context's poison, and anything else as it is.
  Attribute fence(Attribute constant) const {
    return constant == real ? copy : constant;
  }
  Attribute unfence(Attribute constant) const {
    return constant == copy ? real : constant;
  }
  /// Whether a fault at `address` was a read past the copy's end.
  bool isBehindFence(const void *address) const;
  /// Of the finding for such a fault.
  static constexpr StringLiteral message =
      "the folder casts #ub.poison to another kind of attribute, and reads "
      "past its end";

private:
  llvm::sys::OwningMemoryBlock pages;
  Attribute real;
  Attribute copy;
};

} // namespace foldfuzz
