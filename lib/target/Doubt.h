// Ops on which a failure says little about the rule that failed.
#pragma once

#include "lib/findings/Finding.h"

#include "mlir/IR/Operation.h"

namespace foldfuzz {

/// Why a maintainer could call `op`, which verifies, unfit to be rewritten.
/// Empty if there is no such reason.
StringRef doubtAbout(Operation *op);

/// Makes `finding` disputed, unless `doubt` is empty.
void dispute(Finding &finding, StringRef doubt);

} // namespace foldfuzz
