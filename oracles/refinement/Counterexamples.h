// Confirms, shrinks and describes an input that refutes a rewrite.
#pragma once

#include "oracles/refinement/Comparison.h"

namespace foldfuzz::refinement {

/// The refutation, if `seen` shows one that `confirm` accepts. `seen` compared
/// the two on `inputs`.
std::optional<RefinementResult> refute(const RefinementQuery &query,
                                       const Comparison &seen, Inputs &inputs,
                                       const RunOptions &options);

/// Adds the arguments to `example`, and what else is to say of them to `notes`.
void describeArguments(const RefinementQuery &query, Inputs &inputs,
                       const RunOptions &options, Counterexample &example,
                       SmallVectorImpl<std::string> &notes);

} // namespace foldfuzz::refinement
