// Catches a rule that takes a constant without a number, such as `#ub.poison`,
// for another kind.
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

/// The constant past whose end a rule has read, if any.
enum class Overread : uint8_t { None, Poison, OfLLVM };

/// Copies of those attributes of a context, each at the very end of readable
/// memory.
class FencedConstants {
public:
  explicit FencedConstants(MLIRContext &context);

  /// While it lives, the ops of those constants fold to the copies. That is
  /// where an adaptor and a matcher both get a constant from. An op itself
  /// still holds the real attribute, even if it is built from the copy.
  class Scope {
  public:
    explicit Scope(FencedConstants &constants);
    ~Scope();

  private:
    SmallVector<std::unique_ptr<ModelTable>, 4> tables;
  };

  /// The copy for such an attribute, and anything else as it is.
  Attribute fence(Attribute constant) const;
  Attribute unfence(Attribute constant) const;
  /// For a fault at `address`.
  Overread overreadAt(const void *address) const;

  /// How the message of the finding for such a fault ends.
  static constexpr StringLiteral misreading =
      " to another kind of attribute, and reads past its end";

private:
  struct Fenced {
    /// Null until its dialect is loaded.
    Attribute real;
    Attribute copy;
  };

  MLIRContext &context;
  /// They are laid out before any fork, so that a parent can tell an address.
  llvm::sys::OwningMemoryBlock pages;
  SmallVector<Fenced, 4> all;
};

} // namespace foldfuzz
