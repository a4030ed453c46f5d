// Varies the case of a finding, and judges what the guilty rule does to each
// variant.
#pragma once

#include "lib/explain/Variant.h"
#include "lib/reduce/Reducer.h"
#include "oracles/CheckOptions.h"

namespace foldfuzz {

struct Explanation {
  std::vector<Variant> variants;
  /// How many more there were when the limits were reached.
  size_t untried = 0;
  std::vector<std::string> boundary;
};

/// `finding` is as `text` shows it. The variants are built in `context`, and
/// rewritten in another process.
Explanation explain(MLIRContext &context, const CheckOptions &options,
                    StringRef text, const Finding &finding,
                    const ReduceLimits &limits = {});

/// What canonicalization makes of each text without the rule of `finding`.
/// Empty where that cannot be told.
std::vector<std::string> outputsWithoutRule(MLIRContext &context,
                                            const CheckOptions &options,
                                            ArrayRef<std::string> texts,
                                            const Finding &finding);

} // namespace foldfuzz
