// What the shared semantics ask of the llvm dialect, without its large header.
#pragma once

#include "lib/semantics/Elementwise.h"

namespace foldfuzz::semantics::llvmir {

/// The flags of an op of this dialect, as arith::FastMathFlags.
uint32_t fastMathOf(Operation *op);

/// `result`, for a lane in which `count` operands hold some undef.
Scalar computedFromUndef(Lane &lane, Scalar result, unsigned count);

/// Runs the body of any function, under the attributes that LLVM gives it.
Yield runBody(State &state, FunctionOpInterface function,
              ArrayRef<Val> arguments);

/// The result of `op`, if it is a cast that a lowering to this dialect leaves
/// between two types for the same numbers.
std::optional<Val> convertedValue(State &state, Operation *op);

/// For the operands of an effect. Gives the objects of their pointers names
/// that two runs share, and appends a view of each stack object that the effect
/// can reach, or poison for a pointer to other memory.
void exposePointers(State &state, TypeRange types, Vals &contents);

/// A result of an effect, whose pointers may be ones that have got out before.
Val fromOutside(State &state, const Val &value, Type type);

} // namespace foldfuzz::semantics::llvmir
