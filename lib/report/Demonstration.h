// A program that shows a wrong value by running both sides of the step.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/report/Tools.h"

#include "mlir/IR/MLIRContext.h"

namespace foldfuzz {

struct Demonstration {
  /// The contents of run.mlir.
  std::string program;
  /// The shell command that lowers and runs that file.
  std::string command;
  /// What it printed: a line for each side, and they differ.
  std::string output;
};

/// Builds the program from the counterexample of `finding`, and runs it. The
/// error completes the sentence "There is no program to run, since ...".
Expected<Demonstration> demonstrate(MLIRContext &context, const Tools &tools,
                                    const Finding &finding);

} // namespace foldfuzz
