// A program that works like `mlir-opt`, as the thing under test.
#pragma once

#include "lib/pipeline/Compiler.h"

namespace foldfuzz {

struct OptProgram {
  /// As the user gave it, and as it was found.
  std::string name;
  std::string path;
  /// Passed on every run.
  std::vector<std::string> arguments;
  /// Of its MLIR, such as "19.1.7", or "unknown".
  std::string version;
  /// The processor time that it takes on an empty function.
  double startSeconds = 0;
  /// Whether one process can be given many inputs.
  bool takesBatches = false;

  /// Looks for `name` as a shell would, and tries it on a trivial program. An
  /// error says why it is of no use.
  static Expected<OptProgram> find(StringRef name,
                                   ArrayRef<std::string> arguments);

  /// An error says why it cannot run `pipeline`.
  Error checkPipeline(StringRef pipeline) const;
};

std::unique_ptr<Compiler> makeCompiler(const OptProgram &program,
                                       unsigned memoryMegabytes);

} // namespace foldfuzz
