// Unusual operands, which tell apart the faults of one rule.
//
// A rule that mishandles such an operand may crash, hang or leave invalid IR
// from run to run, so the symptom cannot name the fault. The operand can, once
// it is shown that the fault goes away without it.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

enum class Trigger : uint8_t {
  Poison = 1,
  /// The index that MLIR also uses to mark a size as dynamic.
  DynamicMarker = 2,
  NegativeIndex = 4,
  Resource = 8,
};
constexpr Trigger allTriggers[] = {Trigger::Poison, Trigger::DynamicMarker,
                                   Trigger::NegativeIndex, Trigger::Resource};

/// The cause that a fault which needs it has in its key.
const char *causeOf(Trigger trigger);

/// The set of triggers among the operands of `op`.
unsigned triggersOf(Operation *op);

/// What an unusual operand is replaced with.
enum class Substitute : uint8_t { Argument, ConstantOne };

/// Replaces the operands of `op` that are among `triggers`.
void neutralize(Operation *op, unsigned triggers, Substitute substitute);

/// The kind of a constant operand of `op` that MLIR's own accessors misread,
/// giving elements of another width than their type's. Empty if there is none,
/// or if `op` is not elementwise, and so may read in a way of its own.
StringRef misreadConstant(Operation *op);

} // namespace foldfuzz
