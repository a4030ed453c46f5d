// What an executor is doing, kept where its parent can read it after a crash.
#pragma once

#include "lib/isolation/SharedMemory.h"

namespace foldfuzz {

/// Whose code is running, and so who is to blame if it dies.
enum class Phase : uint8_t {
  /// Parsing, verifying or building the input.
  Input,
  /// MLIR's driver, between rules.
  Driver,
  Rule,
  /// A whole pass.
  Pass,
  /// MLIR's verifier, printer or parser, on the result of a step.
  Validate,
  /// foldfuzz's own code.
  Oracle,
  Solver,
  /// The driver, running out after a finding stopped it.
  Teardown,
};

/// The place in a trace where a rule was tried.
struct TraceSite {
  /// Counts the rules tried, from 1. A rerun reaches the same place at the same
  /// count.
  uint64_t attempt = 0;
  /// The number that the step has or would have had.
  unsigned step = 0;
  /// The index of the function in the module, or -1.
  int function = -1;
  /// A set of Trigger bits: what was unusual about the op's operands.
  unsigned triggers = 0;
  /// As Rule::servesSeveralOps.
  bool ruleIsGeneric = false;
  /// The rule is a pass, and `step` its number.
  bool isPass = false;

  void mapFields(auto &fields) {
    fields.unnamed(attempt, step, function, triggers, ruleIsGeneric, isPass);
  }
};

struct Progress {
  /// Changes whenever the phase is entered anew.
  std::atomic<uint64_t> beat;
  std::atomic<Phase> phase;
  /// The rule that was tried last, and on which op.
  TraceSite site;
  FixedString<120> rule;
  FixedString<120> op;
  /// If the rule is a pass: the pattern or fold of it that is running.
  FixedString<120> pattern;
  /// The op whose verifier is running, if the step only gave it another operand
  /// of the same type.
  FixedString<120> bystander;

  void enter(Phase next) {
    phase.store(next, std::memory_order_relaxed);
    beat.store(beat.load(std::memory_order_relaxed) + 1,
               std::memory_order_relaxed);
  }
};

} // namespace foldfuzz
