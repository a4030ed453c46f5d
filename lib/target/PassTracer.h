// Cuts the run of a pass into steps, and has each judged.
//
// Nothing tells of a pass's changes. So at each point where a step may end, the
// IR is compared with a copy that lags behind.
#pragma once

#include "lib/target/Target.h"

namespace foldfuzz {

/// What the steps of one pass came to.
struct PassTrace {
  /// The reason that the pass gave, if it gave up.
  std::optional<std::string> declined;
  /// A fault or a probe ended the run. The IR may then be too broken to
  /// destroy.
  bool isStopped = false;
  bool isChanged = false;
  /// It did more than fold, merge constants and remove dead code.
  bool isChangedByPass = false;
  /// Some change was not judged, or looked wrong but may have been repaired.
  bool needsWhole = false;
  /// Of the first step that looked wrong.
  std::string suspectPattern, suspectOp;
};

/// Has the optimizer of `run` run `passes`, which are `pass`, and follows the
/// plan's `tracesPasses` and `probe`. `run` must be blaming the pass.
PassTrace tracePass(ModuleOp module, const Rule &pass, const Permissions &may,
                    const PassOptions &passes, RunContext &run);

} // namespace foldfuzz
