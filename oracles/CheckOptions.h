// What is under test, and how it is judged.
#pragma once

#include "lib/plugins/Plugins.h"
#include "lib/target/Targets.h"
#include "oracles/refinement/Refinement.h"

namespace foldfuzz {

struct CheckOptions {
  TargetOptions target;
  /// Report as definite the encoding changes that upstream makes on purpose.
  bool strictEncodings = false;
  /// Processor time for the refinement of one rewrite: a backstop, for work
  /// that the solver's own limit does not count.
  double solverSeconds = 20;
  RefinementLimits refinement;
  /// Without this, rewrites are `Unsupported` unless they fail.
  bool checkRefinement = true;
  /// Those that the context was made with, for the commands in reports.
  Plugins plugins;
  /// Name a finding of a whole pass after its core.
  bool findCores = true;
};

/// The flags without which `foldfuzz check` could miss a finding that was made
/// under `options`, with `target`.
std::vector<std::string> flagsOf(const CheckOptions &options,
                                 const TargetSpec &target);

} // namespace foldfuzz
