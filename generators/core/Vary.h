// Small changes to the value of an attribute, whatever its op.
#pragma once

#include "lib/support/LLVM.h"
#include "lib/support/Random.h"

#include "mlir/IR/Attributes.h"

namespace foldfuzz {

/// Another flag, number, list or constant of the same type; the same attribute
/// if there is no way to vary it.
Attribute varyAttribute(Random &random, Attribute attribute);

} // namespace foldfuzz
