// What linalg's ops do alike to tensors and memrefs.
#pragma once

#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

/// The elements of a tensor, or those that a memref has now.
inline Array loadWhole(State &state, const Val &operand) {
  return operand.isView() ? state.memory().loadAll(operand.view())
                          : operand.array();
}

} // namespace foldfuzz::semantics
