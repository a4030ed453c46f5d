// Shrinks the program of a finding, and keeps its signature.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/reduce/Reducer.h"
#include "oracles/Checker.h"

namespace foldfuzz {

/// A program, and a finding as it shows on that program.
struct ReducedFinding {
  std::string text;
  Finding finding;
};

/// Starts from `finding.before` where that shows the fault as well as `text`
/// does. It moves to a mode nearer to plain `-canonicalize` as soon as one
/// shows the fault, so a disputed finding may come back definite; a definite
/// one never comes back disputed. No step makes the input more degenerate, and
/// each result has its `input`.
///
/// `onImprovement` gets the starting point and then each better result.
/// Returns the last of those, or nothing if neither program shows the fault.
/// Candidates are parsed and verified in `context`, but never rewritten.
std::optional<ReducedFinding> reduceFinding(
    MLIRContext &context, Checker &checker, StringRef text,
    const Finding &finding, const ReduceLimits &limits = {},
    function_ref<void(const ReducedFinding &)> onImprovement = nullptr);

/// Changes `best` in one way at a time, for as long as that makes its input
/// less degenerate and keeps its fault. Sets its `input`, and returns whether
/// its program has changed.
bool makeOrdinary(MLIRContext &context, Checker &checker, ReducedFinding &best,
                  const ReduceLimits &limits);

} // namespace foldfuzz
