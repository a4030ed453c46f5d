// The verifier, made fit for IR that an edit may have broken.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// Whether `op` and what it holds pass the verifier, and avoid what is known
/// to pass it but not to parse again.
bool isWellFormed(Operation *op);

/// Whether `attribute` would give the loop `op` a step below 1. The documents
/// forbid that, but not every verifier does.
bool isIllegalStep(Operation *op, NamedAttribute attribute);

/// A tensor type, with `encoding` unless that rejects the shape or element.
RankedTensorType tensorType(ArrayRef<int64_t> shape, Type element,
                            Attribute encoding);

/// Whether each encoding in `op` and what it holds accepts its tensor type. The
/// parser asks that, but the verifier does not.
bool hasValidEncodings(Operation *op);

} // namespace foldfuzz
