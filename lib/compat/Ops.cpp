#include "lib/compat/Ops.h"

#include "mlir/IR/BuiltinOps.h"

/// Only cmake/leave-out defines this.
extern "C" [[gnu::weak]] const char foldfuzzIsIncomplete;

namespace foldfuzz::compat {

Operation *create(OpBuilder &builder, const OperationState &state) {
  if (state.name.isRegistered())
    return builder.create(state);
  if (state.types.size() == 1)
    return builder.create(
        OperationState(state.location, "ub.poison", {}, state.types));
  return UnrealizedConversionCastOp::create(builder, state.location,
                                            state.types, state.operands);
}

bool isAnythingLeftOut() { return &foldfuzzIsIncomplete != nullptr; }

} // namespace foldfuzz::compat
