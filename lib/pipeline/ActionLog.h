// What a stock opt program tells of the patterns that it tries, and the counter
// that makes it stop trying them.
#pragma once

#include "lib/pipeline/OptProgram.h"

#include <optional>

namespace foldfuzz {

struct ActionLog {
  /// The pattern of each attempt in turn, whether it matched or not.
  std::vector<std::string> patterns;
  /// The index of the innermost attempt that did not end, if there is one.
  std::optional<size_t> unfinished;
  /// Whether the last pass that began also ended.
  bool isComplete = false;

  /// Reads what `--log-actions-to` wrote. Nothing if no pass ran in it.
  static std::optional<ActionLog> parse(StringRef text);
  /// Runs `task` on `input`. Nothing if the program lacks the log or the
  /// counter, or never gets the flags.
  static std::optional<ActionLog> record(const OptProgram &program,
                                         const std::string &input,
                                         const Compilation &task);
};

/// `program`, but it tries no pattern after its first `attempts`. It still
/// folds.
OptProgram stoppingAfter(OptProgram program, size_t attempts);

} // namespace foldfuzz
