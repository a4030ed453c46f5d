// Traces one program in this process, and asks every oracle about every step.
#pragma once

#include "oracles/CheckOptions.h"
#include "oracles/Oracle.h"
#include "oracles/Trigger.h"
#include "oracles/meaning/Meaning.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

/// An experiment at one site, which ends the trace.
struct Probe {
  enum class Task : uint8_t {
    /// Give the sink the IR, and do not run the rule.
    Print,
    /// Give the sink the op's misreadConstant, and do not run the rule.
    Read,
    /// Replace the operands among `triggers`, and run the rule.
    Replace,
  };
  uint64_t attempt = 0;
  Task task = Task::Print;
  uint8_t triggers = 0;
  Stand stand = Stand::Argument;
};

struct Plan {
  DriverSettings driver;
  Rigor rigor = Rigor::Thorough;
  bool useSolver = true;
  /// Judge the meaning of only this rule's steps, if it is not empty.
  std::string onlyRule;
  bool judgeMeaning = true;
  /// Check the printed form of the final IR.
  bool reparseAtEnd = true;
  /// Functions to leave alone, by index.
  std::vector<int> skippedFunctions;
  std::optional<Probe> probe;
};

/// A finding as one trace shows it. Its cause is not yet narrowed to a trigger,
/// and it has no signature.
struct Sighting {
  Finding finding;
  TraceSite site;
  std::string lead;

  /// Whether it is a crash, a hang or invalid IR.
  bool isFatal() const { return finding.kind <= Kind::Invalid; }
};

class JudgeSink {
public:
  virtual ~JudgeSink() = default;
  virtual void onSighting(Sighting sighting) = 0;
  /// A step of `function` has its verdict. `step` is null for dead code.
  virtual void onVerdict(const Step *step, int function, Verdict verdict,
                         StringRef note) = 0;
  /// The driver came to `rule`, which may not be enabled. Returns whether the
  /// trace goes on.
  virtual bool onOffer(const Rule &, const TraceSite &) { return true; }
  virtual void onMatchFailure(const Rule &, function_ref<void(Diagnostic &)>) {}
  virtual void onProbe(StringRef) {}
};

enum class Outcome : uint8_t {
  Finished,
  /// A finding, a probe or the sink ended the trace.
  Stopped,
  /// The final IR is invalid, but no step was blamed: it takes Rigor::Thorough.
  Unexplained,
};

/// The functions with bodies, in the order that gives each its index.
SmallVector<FunctionOpInterface> functionsOf(ModuleOp module);

class Judge {
public:
  Judge(MLIRContext &context, const CheckOptions &options, VerdictCache &cache,
        SolverPolicy *policy = nullptr);

  /// Rewrites `module`. Unless the outcome is Finished, it may then be broken
  /// so badly that even destroying it crashes.
  Outcome run(ModuleOp module, const Plan &plan, Progress &progress,
              JudgeSink &sink);

  RuleSet &rules() { return ruleSet; }
  const FencedPoison &poison() const { return fencedPoison; }

private:
  class Trial;

  RuleSet ruleSet;
  FencedPoison fencedPoison;
  /// In the order of their kinds.
  std::vector<std::unique_ptr<Oracle>> oracles;
  const Oracle *meaningOracle;
};

} // namespace foldfuzz
