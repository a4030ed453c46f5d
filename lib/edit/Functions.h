// Changes to what a function takes and returns.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

/// The function that is `op` or whose values `op` can see, if its signature is
/// free to change because nothing outside refers to it. Otherwise null.
FunctionOpInterface editableFunction(Operation *op);

/// The ops that return from `function`.
SmallVector<Operation *> returnsOf(FunctionOpInterface function);

/// A value of which nothing is known, for use at `point`: a new argument where
/// the function can take one, and poison elsewhere.
Value unknownValue(Type type, Operation *point);
/// Gives the uses of `value`, if it has any, an `unknownValue` instead.
void replaceByUnknown(Value value, Operation *point);

/// Makes `value` one more result of its function. Fails if the function cannot
/// change, or if no return sees the value.
LogicalResult returnValue(Value value);

/// Drops `value` if it is an argument without uses, of an editable function.
void dropIfUnusedArgument(Value value);
/// `function` is editable.
void dropResult(FunctionOpInterface function, unsigned index);

/// Gives each function under `root` the type that its body has.
void updateSignatures(Operation *root);

} // namespace foldfuzz
