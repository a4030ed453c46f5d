// The values of an enumeration of any dialect.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/Attributes.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

/// The attributes that differ from `model` in its last word. Empty if it is no
/// enumeration.
SmallVector<Attribute, 0> findEnumerators(Attribute model);

inline bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }

} // namespace foldfuzz
