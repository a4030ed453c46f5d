// The flags that say what is under test, and how it is judged.
#pragma once

#include "fuzzers/commands/CheckFlags.h"

namespace foldfuzz {

struct TestSetup {
  std::unique_ptr<MLIRContext> context;
  /// Once for each `--opt`, or once if there is none.
  std::vector<CheckOptions> each;

  const CheckOptions &options() const { return each.front(); }
};

class TargetFlags {
public:
  TargetFlags();

  /// An error names the plugin, the program or the pipeline that is of no use.
  Expected<TestSetup> prepare(const DialectRegistry &registry,
                              bool takesSeveralPrograms = false) const;

private:
  Error addPrograms(CheckOptions options, TestSetup &setup) const;

  CheckFlags judging;
  cl::opt<std::string> pipeline;
  cl::list<std::string> programs;
  cl::list<std::string> arguments;
  cl::opt<bool> noCores;
};

} // namespace foldfuzz
