// The modes of tosa's ops, which are enums in some releases and strings in
// others.
#pragma once

#include "lib/compat/Attributes.h"

#include "mlir/Dialect/Tosa/IR/TosaOps.h"

namespace foldfuzz::compat {

using NanModeAttr = decltype(tosa::ClampOp().getNanModeAttr());
using ResizeModeAttr = decltype(tosa::ResizeOp().getModeAttr());
using RoundingModeAttr = decltype(tosa::RescaleOp().getRoundingModeAttr());

template <typename Attr>
Attr tosaMode(MLIRContext *context, StringRef name) {
  using Mode = decltype(Attr().getValue());
  if constexpr (std::is_enum_v<Mode>)
    return Attr::get(context, *tosa::symbolizeEnum<Mode>(name));
  else
    return Attr::get(context, name);
}

} // namespace foldfuzz::compat
