// The death of an executor, as a finding.
#pragma once

#include "lib/isolation/Executor.h"
#include "oracles/Judge.h"

namespace foldfuzz {

/// The cause of a crash or a spin that nothing tells more about.
constexpr const char *plainCrash = "crash";

/// Whether MLIR's code was at work on IR that no oracle had yet condemned.
bool isMLIRsFault(const Death &death);

/// Blames the rule that was running, or whose result was being read.
Sighting sightingOf(const Death &death);

} // namespace foldfuzz
