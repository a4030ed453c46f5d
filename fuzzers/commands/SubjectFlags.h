// The flags that put something else under test than our canonicalization.
#pragma once

#include "fuzzers/commands/Command.h"

namespace foldfuzz {

class SubjectFlags {
public:
  SubjectFlags();

  /// `options` once for each `--opt`, or once if there is none. An error names
  /// the program or the pipeline that is of no use. Plugins must be loaded.
  Expected<std::vector<CheckOptions>> each(CheckOptions options) const;
  /// The same, where several programs are bad usage.
  Expected<CheckOptions> one(CheckOptions options) const;

private:
  cl::opt<std::string> pipeline;
  cl::list<std::string> programs;
  cl::list<std::string> arguments;
  cl::opt<bool> noCores;
};

} // namespace foldfuzz
