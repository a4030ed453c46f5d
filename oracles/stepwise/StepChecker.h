// Checks a program under the tracer, in one mode or in all.
#pragma once

#include "oracles/stepwise/CarefulTracer.h"

namespace foldfuzz {

/// The methods are those of Checker, for every mode but Mode::Pipeline.
class StepChecker {
public:
  StepChecker(MLIRContext &context, const CheckOptions &options)
      : options(options), tracer(context, options) {}

  CheckReport check(const Source &source, const Plan &plan);
  CheckReport checkEveryMode(const Source &source);
  std::optional<Finding> reproduce(StringRef text, const Finding &wanted);
  void restart() { tracer.restart(); }

private:
  void record(const Source &source, const Plan &plan, const Sighting &sighting,
              CheckReport &report);
  TraceReply runMode(const Source &source, Plan plan, CheckReport &report);

  const CheckOptions &options;
  CarefulTracer tracer;
  /// Of the input that is being checked.
  llvm::StringSet<> identified;
  std::map<int, std::string> refutations;
};

} // namespace foldfuzz
