// Faults of a pass that its maintainers could fairly call none.
#pragma once

#include "lib/findings/Finding.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// Why that is so of `finding`, whose core has `root` as its guilty op. Empty
/// if there is no such reason.
StringRef doubtAboutCore(const Finding &finding, Operation *root);

} // namespace foldfuzz
