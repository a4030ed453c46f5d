// The flags that name a build to compare with.
#pragma once

#include "fuzzers/campaign/Baseline.h"
#include "fuzzers/commands/CheckFlags.h"

namespace foldfuzz {

class BaselineFlags {
public:
  /// Null without `--baseline`. It refers to `setup`.
  Expected<std::unique_ptr<Baseline>> prepare(TestSetup &setup) const {
    if (!program.getNumOccurrences()) {
      if (!arguments.empty())
        return makeError("--baseline-arg needs --baseline");
      return nullptr;
    }
    if (setup.each.size() > 1)
      return makeError("--baseline goes with at most one --opt");
    std::vector<std::string> passed(arguments.begin(), arguments.end());
    if (setup.options().target.spec.allowUnregistered)
      passed.emplace_back("--allow-unregistered-dialect");
    OptProgram base =
        TRY(withPrefix("--baseline: ", OptProgram::find(program, passed)));
    return std::make_unique<Baseline>(*setup.context, setup.options(), base);
  }

private:
  cl::opt<std::string> program{
      "baseline", cl::value_desc("PROGRAM"),
      cl::desc("The mlir-opt of the base build; faults that it has too do not "
               "fail the run")};
  cl::list<std::string> arguments{
      "baseline-arg", cl::value_desc("ARGUMENT"),
      cl::desc("An argument for each run of the baseline; may repeat")};
};

} // namespace foldfuzz
