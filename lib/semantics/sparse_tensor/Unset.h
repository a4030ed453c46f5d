// What a new tensor holds, which depends on whether it is sparse.
#pragma once

#include "lib/semantics/Val.h"

#include "mlir/IR/BuiltinTypes.h"

namespace foldfuzz::semantics {

/// An element of a tensor that nothing has been written to. It is poison. But
/// a new sparse tensor has no entries, so a rewrite may rely on it being zero.
Val unsetElement(State &state, TensorType type);

} // namespace foldfuzz::semantics
