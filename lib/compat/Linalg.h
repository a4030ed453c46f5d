#pragma once

#include "mlir/Dialect/Linalg/IR/Linalg.h"

namespace foldfuzz::compat {

/// Whether the body of a linalg.map has an argument for the output.
inline bool mapTakesOutput(mlir::MLIRContext *context) {
  using namespace mlir;
  static const bool takes = [&] {
    OpBuilder builder(context);
    Location loc = builder.getUnknownLoc();
    Block holder;
    Value output =
        holder.addArgument(MemRefType::get({}, builder.getF32Type()), loc);
    OwningOpRef<linalg::MapOp> map =
        linalg::MapOp::create(builder, loc, ValueRange(), output,
                              [](OpBuilder &, Location, ValueRange) {});
    return map->getMapper().getNumArguments() == 1;
  }();
  return takes;
}

} // namespace foldfuzz::compat
