// Judges many large steps of one function as one.
//
// A step that changes control flow, or an op with large regions, costs as much
// as all that it holds. Judging each of many would take quadratic time.
#pragma once

#include "lib/target/Target.h"

namespace foldfuzz {

/// Only a good verdict is taken from a merged step. For anything else the run
/// ends with `RunResult::isMerging` set, and is repeated step by step.
class Merging {
public:
  explicit Merging(RunContext &run) : run(run) {}

  /// `step`, which is in the function with this index, was judged alone.
  void noteSingle(const Step &step, int function);
  /// Whether any function has had a large step.
  bool isNear() const { return !costs.empty(); }
  /// Whether the function's steps are merged from now on.
  bool covers(int function);
  /// `rule` has fired unseen. Returns false if that seems to have no end.
  bool noteUnseen(const Rule &rule);

  bool hasUnseen() const { return numUnseen > 0; }
  /// Judges `step`, which holds what `function` went through unseen. Nothing if
  /// its steps must be judged one by one.
  std::optional<OracleResult> judge(const Step &step,
                                    FunctionOpInterface function);
  /// All that was merged has been judged.
  void end();

private:
  struct Cost {
    /// The ops of all large steps, and of the largest.
    uint64_t total = 0, largest = 0;
  };

  RunContext &run;
  DenseMap<int, Cost> costs;
  llvm::SmallPtrSet<const Rule *, 4> largeRules;
  DenseMap<const Rule *, uint64_t> unseen;
  uint64_t numUnseen = 0;
};

} // namespace foldfuzz
