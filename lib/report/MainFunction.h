// The `main` that calls two functions on one input and prints what they give.
#pragma once

#include "lib/findings/Finding.h"

#include "mlir/IR/BuiltinTypes.h"

namespace foldfuzz {

/// The text of `@main` and of the globals that it needs. It calls `@before` and
/// `@after`, both of `type`, and prints a line for each: its name, its results
/// and then the contents of its memref arguments. `floatBits` adds the bits of
/// each float, for values that print alike.
Expected<std::string> writeMain(FunctionType type,
                                ArrayRef<Counterexample::Argument> arguments,
                                bool floatBits);

} // namespace foldfuzz
