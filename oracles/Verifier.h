// Does each function of one program refine its namesake in another?
#pragma once

#include "oracles/CheckOptions.h"
#include "oracles/CheckReport.h"

namespace foldfuzz {

/// Parses and judges in a child process, within the limits of `options`. `tell`
/// gets each verdict as it comes, with its finding if it is a refutation.
CheckReport
verifyPair(MLIRContext &context, const CheckOptions &options,
           const Source &before, const Source &after,
           function_ref<void(const FunctionVerdict &, const Finding *)> tell);

} // namespace foldfuzz
