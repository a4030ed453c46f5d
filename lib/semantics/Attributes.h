// Between values and their constants and text.
#pragma once

#include "lib/semantics/Val.h"

#include "mlir/IR/Attributes.h"

#include <string>

namespace foldfuzz::semantics {

/// The value of a constant of `type`, or nothing if its data cannot be read. A
/// complex number is an array of its two parts.
std::optional<Val> valueOf(State &state, Attribute attribute, Type type);

// What follows is for concrete runs, and reads a memref's elements as they are
// at the time of the call.

/// Null if the value is large, holds poison, or has no constant. A memref gives
/// its elements as a tensor.
Attribute attributeOf(State &state, const Val &value, Type type);
/// For a person. A large array gives only its sizes.
std::string describe(State &state, const Val &value, Type type);
/// Such as "[1, 2]".
std::string describe(ArrayRef<Term> indices);

} // namespace foldfuzz::semantics
