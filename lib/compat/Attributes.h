// Attributes that an op has in only some releases, or has in different forms.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz::compat {

inline bool declares(Operation *op, StringRef name) {
  return llvm::any_of(op->getName().getAttributeNames(),
                      [&](StringAttr own) { return own == name; });
}

template <typename Op>
bool declares(StringRef name) {
  return llvm::is_contained(Op::getAttributeNames(), name);
}

/// Null if the op does not declare the attribute. One of that name would then
/// be discardable, and mean nothing.
inline Attribute getIfDeclared(Operation *op, StringRef name) {
  Attribute value = op->getAttr(name);
  return value && declares(op, name) ? value : Attribute();
}

/// Null unsets the attribute.
inline void setIfDeclared(Operation *op, StringRef name, Attribute value) {
  if (declares(op, name))
    op->setInherentAttr(StringAttr::get(op->getContext(), name), value);
}

/// The name of a case, whether the op keeps an enum or a string.
inline StringRef nameOfCase(StringRef name) { return name; }
template <typename Enum>
  requires std::is_enum_v<Enum>
StringRef nameOfCase(Enum value) {
  return stringifyEnum(value);
}

} // namespace foldfuzz::compat
