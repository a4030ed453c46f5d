// Runs any target and the oracles in an executor, and again until what it tells
// can be believed.
#pragma once

#include "lib/isolation/Stack.h"
#include "oracles/OracleSet.h"

namespace foldfuzz {

/// Whether the target's code was at work, on IR that no oracle had condemned.
bool isTargetsFault(const Death &death);

/// What takes the place of `step`, which was seen only on its slice. `ofSlice`
/// is what rewriting that slice, as a program of its own, has shown.
std::optional<Candidate> confirmSlice(const Candidate &step,
                                      std::vector<Candidate> ofSlice);

class TargetExecutor {
public:
  TargetExecutor(MLIRContext &context, const CheckOptions &options);

  /// One run, with a death made into a candidate or an error.
  RunResult run(const Source &source, RunPlan plan);
  /// Runs each text until `tell` returns false. It may change the plan.
  void runAll(ArrayRef<std::string> texts, const RunPlan &plan,
              function_ref<bool(StringRef text, RunResult &)> tell);

  struct Reply : RunResult {
    std::optional<Death> death;
  };
  /// One run that may end in a death. That has then happened in a fresh process
  /// and, unless the plan is impatient, a hang has outlasted a longer limit.
  Reply runConfirmed(const Source &source, const RunPlan &plan);

  /// Makes the next run start a fresh process.
  void restart() { executor.stop(); }

  Targets targets;
  /// Hears of each run's result as it grows, with the candidates that are new.
  std::function<void(const RunResult &)> onProgress;

private:
  struct Request;

  Reply call(const Request &request, double patience);
  std::string serve(StringRef bytes, Progress &progress, Executor::Send send);
  std::vector<std::string> stackOf(const Death &death);
  void settleDeath(const Source &source, RunPlan plan, Reply &reply);

  MLIRContext &context;
  const CheckOptions &options;
  Shared<VerdictCache> cache;
  OracleSet oracles;
  Executor executor;
  StackNamer namer;
  /// A hash of the last request, if that made the executor load dialects. Their
  /// patterns must not reach an input for which mlir-opt would not load them.
  std::optional<uint64_t> inputThatLoadedDialects;
};

} // namespace foldfuzz
