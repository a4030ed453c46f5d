// Runs another program on one input, within limits.
#pragma once

#include "lib/support/LLVM.h"

#include <cstdint>
#include <string>

namespace foldfuzz {

struct ToolLimits {
  /// Processor time, which unlike wall time does not call a busy machine a
  /// hang.
  double seconds = 2;
  uint64_t bytes = uint64_t{1} << 30;
  /// Refuse allocations beyond `bytes`, as `prlimit --data` does. Otherwise
  /// only touched memory counts, which a build with sanitizers needs.
  bool limitAllocation = true;
  /// The time starts again whenever the program writes this to standard error.
  StringRef heartbeat;
};

struct ToolRun {
  enum class End : uint8_t {
    Succeeded,
    /// It exited with another status than 0.
    Failed,
    Crashed,
    OutOfTime,
    OutOfMemory,
    /// It did not start, was stopped from outside, fell asleep or printed
    /// without end: this tells nothing of the input.
    Unknown,
  };
  End end = End::Unknown;
  std::string output;
  std::string errors;
  /// The signal that ended it, if one did.
  int signal = 0;
  double processorSeconds = 0;
  /// Its exit status, if it has Failed.
  int status = 0;
  /// For Unknown: what happened, such as "is killed by signal 9 (killed)".
  std::string cause;
  /// It was ended, for one of the two reasons that are its own.
  bool fellAsleep = false, flooded = false;

  bool succeeded() const { return end == End::Succeeded; }
  bool died() const { return end >= End::Crashed && end != End::Unknown; }
  /// The first error that it printed, without the place.
  std::string firstError() const;
};

/// Runs `program` without a shell, with `input` as its standard input.
ToolRun runTool(const std::string &program, ArrayRef<std::string> arguments,
                StringRef input, const ToolLimits &limits = {});

} // namespace foldfuzz
