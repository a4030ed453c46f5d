// The one order in which a program is simpler than another.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

#include <compare>

namespace foldfuzz {

/// Less is simpler, and an earlier field decides before a later one.
struct Complexity {
  unsigned ops = 0;
  unsigned blocks = 0;
  /// From a terminator to a block.
  unsigned edges = 0;
  /// Results and block arguments.
  unsigned values = 0;
  unsigned operands = 0;
  /// The sum of `weightOf` over the types of the values.
  uint64_t types = 0;
  /// The same over the attributes.
  uint64_t attributes = 0;

  auto operator<=>(const Complexity &) const = default;
};

Complexity complexityOf(Operation *root);

/// Small and ordinary things weigh least: `i8` less than `i32` or `i3`, and
/// `f32` less than `f16`.
uint64_t weightOf(Type type);
uint64_t weightOf(Attribute attribute);

} // namespace foldfuzz
