// A program that works like `mlir-opt`, as the thing under test.
#pragma once

#include "lib/isolation/Tool.h"

#include <memory>
#include <unordered_set>
#include <vector>

namespace foldfuzz {

namespace agent {
class Agent;
} // namespace agent

/// What is asked of a program for each input.
struct Compilation {
  /// With none, the input is only parsed, verified and printed.
  StringRef pipeline;
  bool printGeneric = false;
  /// Processor time for one input.
  double seconds = 2;
  uint64_t bytes = UINT64_MAX;
  /// Give no results beyond the first input on which the program dies.
  bool untilDeath = false;
};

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
  /// The program, running with its agent. `run` does not use it.
  std::shared_ptr<const agent::Agent> agent;

  /// Looks for `name` as a shell would, and tries it on a trivial program. An
  /// error says why it is of no use.
  static Expected<OptProgram> find(StringRef name,
                                   ArrayRef<std::string> arguments);

  /// An error says why it cannot run `pipeline`.
  Error checkPipeline(StringRef pipeline) const;

  /// One result for each input. Input that does not parse, and a pass that
  /// declines, both end as Failed. The result of a pass is printed unverified.
  /// A death is sure only if the input was alone.
  std::vector<ToolRun> run(ArrayRef<std::string> inputs,
                           const Compilation &task) const;
};

/// The same as OptProgram::run, but quicker on many small inputs in the custom
/// form. `knownWords` is what it learns of the program from call to call.
std::vector<ToolRun> runGrouped(const OptProgram &program,
                                ArrayRef<std::string> inputs,
                                const Compilation &task,
                                std::unordered_set<uint64_t> &knownWords);

/// The frames that a program printed as it died, innermost first.
std::vector<std::string> stackOf(const ToolRun &run);

} // namespace foldfuzz
