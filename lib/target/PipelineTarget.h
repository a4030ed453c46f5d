// What the targets that run whole passes, from text to text, have in common.
#pragma once

#include "lib/pipeline/Pipeline.h"
#include "lib/target/Target.h"

namespace foldfuzz {

/// Runs one pass at a time, so that one can be blamed, and then all together.
class PipelineTarget : public Target {
public:
  void run(const Source &source, RunContext &run) final;

protected:
  /// Text that the compiler reads.
  struct Program {
    std::string text;
    /// What it means, or null if only the compiler can read it.
    std::shared_ptr<OwningOpRef<ModuleOp>> parsed;

    Program(std::string text = "", OwningOpRef<ModuleOp> module = nullptr)
        : text(std::move(text)),
          parsed(std::make_shared<OwningOpRef<ModuleOp>>(std::move(module))) {}
    ModuleOp module() const { return **parsed; }
  };

  /// What one pass did to one program.
  struct PassOutput {
    Program program;
    /// The pass died, or the compiler cannot read what it printed.
    std::optional<Candidate> fault;
    /// The pass gave up: the reason that it gave, if any.
    std::optional<std::string> declined;
    /// A step inside it ended the run.
    bool isStopped = false;
  };

  /// Nothing, with the reason in the result, if the compiler cannot read it.
  virtual std::optional<Program> read(const Source &source,
                                      RunContext &run) = 0;
  virtual PassOutput runPass(const Program &input, const Pass &pass,
                             RunContext &run) = 0;
  /// What a probe gets: `input` in a form that the reducer can read.
  virtual std::string inspect(const Program &input, RunContext &) {
    return input.text;
  }

  static Candidate invalidOutput(StringRef diagnostic);
  static Permissions permissionsOf(const Pass &whole, const TargetSpec &spec);

private:
  Outcome runPasses(Program program, ArrayRef<Pass> passes, unsigned attempts,
                    RunContext &run);
};

} // namespace foldfuzz
