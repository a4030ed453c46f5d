// Changes a type along a whole chain of ops.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

using Chain = llvm::SmallSetVector<Value, 8>;

/// The values that ops link to `seed`, through values whose types are
/// `related`.
Chain chainOf(Value seed, function_ref<bool(Type)> related);
/// The ops that define or use the values, each once.
SmallVector<Operation *> opsTouching(ArrayRef<Value> values);

/// Gives each value the type that `change` makes of its own, with the constant
/// or global that it comes from. Signatures are left to `updateSignatures`.
void retype(ArrayRef<Value> values, function_ref<Type(Type)> change);

/// The constant of `type` that is most like `constant`: a number that does not
/// fit keeps its high bits, so that an extreme stays one. Null if none is.
TypedAttr convertConstant(TypedAttr constant, Type type);

/// What is left of `type` without its containers and complex pairs.
Type scalarOf(Type type);
/// `type` with `scalar` in the place of `scalarOf(type)`.
Type withScalar(Type type, Type scalar);

/// The bits in which an attribute holds an integer, an index or a float.
unsigned storedWidth(Type scalar);

/// The encoding of a tensor or the memory space of a memref, or null.
Attribute encodingOrSpaceOf(Type type);
/// Leaves a type that can have neither as it is.
Type withEncodingOrSpace(Type type, Attribute attribute);

/// The product of sizes that are not negative, or INT64_MAX once it overflows.
int64_t elementCount(ArrayRef<int64_t> sizes);

} // namespace foldfuzz
