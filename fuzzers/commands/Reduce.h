// How `reduce` and `explain` come by the one finding that they work on.
#pragma once

#include "oracles/Checker.h"

namespace foldfuzz {

/// Checks `source` only as far as it takes to see `signature` or, if that is
/// empty, a definite finding.
CheckReport checkUntilFound(MLIRContext &context, const CheckOptions &options,
                            const Source &source, StringRef signature);

/// The finding with `signature` or, if that is empty, the first definite one.
Expected<const Finding *> chooseFinding(ArrayRef<Finding> findings,
                                        StringRef signature, StringRef path);

} // namespace foldfuzz
