// The attributes of an op, whether it is registered or not.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// One attribute that holds them all, to walk or to compare. The dictionary of
/// an unregistered op leaves out its properties.
inline Attribute allAttributesOf(Operation *op) {
  Attribute properties =
      op->isRegistered() ? nullptr : op->getPropertiesAsAttribute();
  if (!properties)
    return op->getAttrDictionary();
  return ArrayAttr::get(op->getContext(),
                        {op->getAttrDictionary(), properties});
}

} // namespace foldfuzz
