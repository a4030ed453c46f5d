// ptr: a pointer is an address of 64 bits, which no op with semantics follows.
#include "lib/semantics/Elementwise.h"

#include "mlir/Dialect/Ptr/IR/PtrOps.h"
#include "mlir/Interfaces/DataLayoutInterfaces.h"

namespace foldfuzz::semantics {
namespace {

/// Whether a data layout around `op` gives some pointer another width.
bool hasOtherWidth(Operation *op) {
  auto isOther = [](DataLayoutEntryInterface entry) {
    auto spec = dyn_cast<ptr::SpecAttr>(entry.getValue());
    return spec && (spec.getSize() != 64 ||
                    (spec.getIndex() != 64 &&
                     spec.getIndex() != ptr::SpecAttr::kOptionalSpecValue));
  };
  for (; op; op = op->getParentOp())
    if (auto layout =
            op->getAttrOfType<DataLayoutSpecInterface>("dlti.dl_spec");
        layout && llvm::any_of(layout.getEntries(), isOther))
      return true;
  return false;
}

} // namespace

void addPtrOps(Registry &r) {
  r.add<ptr::PtrAddOp>([](State &state, ptr::PtrAddOp op) {
    // What the flags promise is not documented.
    if (op.getFlags() != ptr::PtrAddFlags::none || hasOtherWidth(op))
      return state.runOpaque(op);
    runElementwise(state, op, Traps::Never, [](Lane &lane) {
      return lane[0] + resize(lane[1], lane.width(), Sign::Signed);
    });
  });
}

} // namespace foldfuzz::semantics
