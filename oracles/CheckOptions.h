// How programs are rewritten and judged.
#pragma once

#include "lib/pipeline/OptProgram.h"
#include "lib/plugins/Plugins.h"
#include "oracles/refinement/Refinement.h"

namespace foldfuzz {

struct CheckOptions {
  bool allowUnregistered = false;
  /// Report as definite the encoding changes that upstream makes on purpose.
  bool strictEncodings = false;
  /// Processor time that one rule may take before a hang is suspected.
  double ruleSeconds = 2;
  /// Processor time for judging the meaning of one step: a backstop, for work
  /// that the solver's own limit does not count.
  double solverSeconds = 20;
  /// Memory that one program may take.
  unsigned memoryMegabytes = 1024;
  RefinementLimits refinement;
  /// Without this, steps are `Unsupported` unless they fail.
  bool judgeMeaning = true;
  /// Those that the context was made with, for the commands in reports.
  Plugins plugins;

  /// The passes to test in place of canonicalization, if not empty.
  std::string pipeline;
  /// The program to test in place of our own MLIR, and the arguments that the
  /// user gave for it.
  std::optional<OptProgram> opt;
  std::vector<std::string> optArguments;
  /// Name a finding of a pipeline after its core.
  bool findCores = true;

  bool testsPipeline() const { return opt || !pipeline.empty(); }
  /// The first way in which a program is rewritten. A `recorded` pipeline, of
  /// a crash reproducer, stands in for that of the options.
  DriverSettings driver(StringRef recorded = "") const;
};

/// The flags without which `foldfuzz check` could miss a finding that was made
/// under `options`, with `driver`.
std::vector<std::string> flagsOf(const CheckOptions &options,
                                 const DriverSettings &driver);

} // namespace foldfuzz
