// ptr: a pointer is an address of 64 bits, which no op with semantics follows.
#include "lib/semantics/Elementwise.h"

#include "mlir/Dialect/Ptr/IR/PtrOps.h"

namespace foldfuzz::semantics {

void addPtrOps(Registry &r) {
  r.add<ptr::PtrAddOp>([](State &state, ptr::PtrAddOp op) {
    // What the flags promise is not documented.
    if (op.getFlags() != ptr::PtrAddFlags::none)
      return state.runOpaque(op);
    runElementwise(state, op, Traps::Never, [](Lane &lane) {
      return lane[0] + resize(lane[1], lane.width(), Sign::Signed);
    });
  });
}

} // namespace foldfuzz::semantics
