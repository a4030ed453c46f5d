// A libFuzzer target over the engine.
#pragma once

#include "lib/findings/Finding.h"

namespace foldfuzz {

/// Runs libFuzzer with the flags in `argv`, tracing in `mode`, and aborts on a
/// definite finding. Two flags are its own: `--known=FILE` (or FOLDFUZZ_KNOWN
/// in the environment) names the findings to pass over, and `--dialects=a,b`
/// chooses the recipes.
int fuzzTargetMain(int argc, char **argv, Mode mode);

} // namespace foldfuzz
