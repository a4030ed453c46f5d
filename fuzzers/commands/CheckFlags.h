// The flags that set how programs are judged.
#pragma once

#include "fuzzers/commands/PluginFlags.h"
#include "oracles/Checker.h"

namespace foldfuzz {

struct TestSetup {
  std::unique_ptr<MLIRContext> context;
  /// Once for each `--opt`, or once if there is none.
  std::vector<CheckOptions> each;

  CheckOptions &options() { return each.front(); }
};

class CheckFlags {
public:
  /// An error names the flag that is at fault.
  Expected<TestSetup> prepare(const DialectRegistry &registry);

private:
  friend class TargetFlags;

  /// A flag that sets a field of `options`.
  template <typename T>
  using Flag = cl::opt<T, /*ExternalStorage=*/true>;

  CheckOptions options;
  Flag<bool> allowUnregistered{
      "allow-unregistered-dialect",
      cl::location(options.target.spec.allowUnregistered),
      cl::desc("Accept ops of unknown dialects, as opaque")};
  Flag<bool> strictEncodings{
      "strict-encodings", cl::location(options.strictEncodings),
      cl::desc("Count every change of encoding as definite")};
  Flag<double> ruleSeconds{"rule-seconds", cl::value_desc("seconds"),
                           cl::location(options.target.ruleSeconds),
                           cl::desc("Processor time for one rule before a hang "
                                    "is suspected (default 2)")};
  Flag<double> solverSeconds{
      "solver-seconds", cl::value_desc("seconds"),
      cl::location(options.solverSeconds),
      cl::desc("Processor time to check the refinement of one step, should "
               "--solver-steps not end it (default 20)")};
  Flag<unsigned> memoryMegabytes{
      "memory-limit", cl::value_desc("MB"),
      cl::location(options.target.memoryMegabytes),
      cl::desc("Memory for one program (default 1024)")};
  Flag<unsigned> solverSteps{
      "solver-steps", cl::value_desc("N"),
      cl::location(options.refinement.solverSteps),
      cl::desc("Z3's resource limit for one query (default 500000)")};
  Flag<unsigned> unroll{
      "unroll", cl::value_desc("N"), cl::location(options.refinement.unroll),
      cl::desc(
          "Trips that a loop of unknown length is checked for (default 4)")};
  Flag<bool> index32{"index32", cl::location(options.refinement.index32),
                     cl::desc("Check every dialect at a 32-bit index as well")};
  Flag<std::string> dumpSmt{
      "dump-smt", cl::value_desc("DIR"),
      cl::location(options.refinement.dumpSmt),
      cl::desc("Write each solver query to DIR as SMT-LIB")};
  Flag<std::string> lowerWith{
      "lower-with", cl::value_desc("PIPELINE"),
      cl::location(options.refinement.lowerWith),
      cl::desc("Give your ops their meaning by these passes, which "
               "lower them to upstream's dialects")};
  PluginFlags pluginFlags;
};

} // namespace foldfuzz
