// The flags that set how programs are judged.
#pragma once

#include "fuzzers/commands/Command.h"
#include "fuzzers/commands/PluginFlags.h"
#include "oracles/Checker.h"

namespace foldfuzz {

class CheckFlags {
public:
  CheckFlags();
  CheckOptions options() const;
  /// A context for these flags, or an error that names the one at fault.
  Expected<std::unique_ptr<MLIRContext>>
  makeContext(const DialectRegistry &registry) const;

private:
  cl::opt<bool> allowUnregistered;
  cl::opt<bool> strictEncodings;
  cl::opt<double> ruleSeconds;
  cl::opt<double> solverSeconds;
  cl::opt<unsigned> memoryMegabytes;
  cl::opt<unsigned> solverSteps;
  cl::opt<unsigned> unroll;
  cl::opt<bool> index32;
  cl::opt<std::string> dumpSmt;
  cl::opt<std::string> lowerWith;
  PluginFlags pluginFlags;
};

} // namespace foldfuzz
