// The flags that say what is under test, and how it is judged.
#pragma once

#include "fuzzers/commands/CheckFlags.h"
#include "lib/pipeline/Passes.h"

namespace foldfuzz {

class TargetFlags {
public:
  /// An error names the plugin, the program or the pipeline that is of no use.
  Expected<TestSetup> prepare(const DialectRegistry &registry,
                              bool takesSeveralPrograms = false);
  void allowUnregistered() { judging.allowUnregistered = true; }

private:
  Expected<CheckOptions> withProgram(CheckOptions options, size_t index);
  Error findAgent(TargetOptions &target, size_t index);

  CheckFlags judging;
  cl::opt<std::string> pipeline{
      "pass-pipeline", cl::value_desc("PIPELINE"),
      cl::init(canonicalizePipeline.str()),
      cl::desc("Test these passes in place of canonicalization")};
  cl::list<std::string> passes{
      "passes", cl::value_desc("simplify|PASS,..."), cl::CommaSeparated,
      cl::desc("Test the passes that fold or simplify, or some of them, each "
               "in turn and with varied options")};
  cl::list<std::string> programs{
      "opt", cl::value_desc("PROGRAM"),
      cl::desc(
          "Test this mlir-opt-like program in place of the built-in MLIR")};
  cl::list<std::string> arguments{
      "opt-arg", cl::value_desc("ARGUMENT"),
      cl::desc("An argument for each run of PROGRAM; may repeat")};
  cl::list<std::string> agents{
      "agent", cl::value_desc("PLUGIN"), cl::ValueOptional,
      cl::desc("Work inside PROGRAM, through the agent that was built for its "
               "MLIR; without a value, for foldfuzz's own")};
  cl::opt<bool> claims{
      "claims", cl::desc("Test what ops say about themselves, such as their "
                         "ranges and effects, in place of canonicalization")};
  cl::opt<bool> noCores{"no-cores",
                        cl::desc("Name a finding of a whole pass by the pass "
                                 "alone, which is quicker")};
};

} // namespace foldfuzz
