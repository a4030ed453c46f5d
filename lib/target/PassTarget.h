// Passes that run on IR in memory: our own, or those of a program with an
// agent.
#pragma once

#include "lib/target/PassTracer.h"
#include "lib/target/PipelineTarget.h"

namespace foldfuzz {

class PassTarget : public PipelineTarget {
public:
  PassTarget(MLIRContext &context, Optimizer &optimizer)
      : context(context), optimizer(optimizer) {}

  bool seesInsidePasses() const override { return true; }

  /// Traces the plan's pipeline, as one pass, on a program that is in memory.
  /// The whole result is judged only as far as the steps leave it open. Unless
  /// the outcome is Finished, even destroying the program may then crash.
  PassTrace runInMemory(ModuleOp module, RunContext &run);

private:
  /// What is known of a pipeline.
  struct Loaded {
    Rule rule;
    Permissions may;
  };

  std::optional<Program> read(const Source &source, RunContext &run) override;
  PassOutput runPass(const Program &input, const Pass &pass,
                     RunContext &run) override;
  Loaded &load(const TargetSpec &spec);

  MLIRContext &context;
  Optimizer &optimizer;
  llvm::StringMap<Loaded> loaded;
  llvm::StringMap<Rule> rules;
};

} // namespace foldfuzz
