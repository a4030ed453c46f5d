// Passes of the MLIR that foldfuzz was built with, run in this process.
#pragma once

#include "lib/target/PassTracer.h"
#include "lib/target/PipelineTarget.h"

namespace mlir {
class PassManager;
} // namespace mlir

namespace foldfuzz {

class PassTarget : public PipelineTarget {
public:
  explicit PassTarget(MLIRContext &context);
  ~PassTarget() override;

  bool seesInsidePasses() const override { return true; }
  void explain(const Death &death, Candidate &candidate) const override {
    if (poison.isBehindFence(death.address))
      candidate.message = FencedPoison::message;
  }

  /// Traces the plan's pipeline, as one pass, on a program that is in memory.
  /// The whole result is judged only as far as the steps leave it open. Unless
  /// the outcome is Finished, even destroying the program may then crash.
  PassTrace runInMemory(ModuleOp module, RunContext &run);

private:
  /// A pipeline that is ready to run again.
  struct Loaded {
    Rule rule;
    Permissions may;
    std::unique_ptr<PassManager> passes;
  };

  std::optional<Program> read(const Source &source, RunContext &run) override;
  PassOutput runPass(const Program &input, const Pass &pass,
                     RunContext &run) override;
  Loaded &load(const TargetSpec &spec);

  MLIRContext &context;
  PassHooks hooks;
  FencedPoison poison;
  llvm::StringMap<Loaded> loaded;
  llvm::StringMap<Rule> rules;
};

} // namespace foldfuzz
