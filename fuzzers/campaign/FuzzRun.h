// Counts and gives features to the steps of one program in a FuzzExecutor.
#pragma once

#include "fuzzers/campaign/FuzzExecutor.h"
#include "lib/feedback/RuleFeatures.h"

namespace foldfuzz {

class FuzzExecutor::Run : public RunContext {
public:
  Run(FuzzExecutor &owner, RunPlan plan, Progress &progress,
      MLIRContext *context, Random &random, Executor::Send send)
      : RunContext(std::move(plan), progress), owner(owner), context(context),
        random(random), send(send), features(owner.record.features),
        wantsFeatures(owner.options.feedback != Feedback::None) {}

  void flush() override;

  bool rewritten = false;
  /// A step was neither a fold, nor the driver's, nor canonicalization's.
  bool hasOwnStep = false;
  bool sentCandidate = false;
  bool hasEnded = false;

private:
  OracleResult askOracles(const Rewrite &rewrite) override;
  OracleResult askInFocus(const Rewrite &rewrite);
  bool onAttempt(const Rule &rule, Operation *op,
                 const TraceSite &site) override;
  void onMatchFailure(const Rule &rule,
                      function_ref<void(Diagnostic &)> reason) override;

  FuzzExecutor &owner;
  MLIRContext *context;
  Random &random;
  Executor::Send send;
  /// The program before the rewrite that the oracles were last asked about.
  ModuleOp judged;
  RuleFeatures features;
  bool wantsFeatures;
};

} // namespace foldfuzz
