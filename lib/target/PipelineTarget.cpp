#include "lib/target/PipelineTarget.h"

namespace foldfuzz {

Permissions PipelineTarget::permissionsOf(const Pass &whole,
                                          const TargetSpec &spec) {
  constexpr StringLiteral deallocators[] = {
      "buffer-deallocation", "buffer-deallocation-pipeline",
      "buffer-deallocation-simplification", "bufferization-lower-deallocations",
      "ownership-based-buffer-deallocation"};
  Permissions may{.relyOnCallers = true,
                  .removeFunctions = true,
                  .callLibraries = true,
                  .knowOtherOps = !spec.opt.empty()};
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(whole.pipeline));
  for (const Pass &pass : pipeline.passes) {
    may.changeOwnership |= llvm::is_contained(deallocators, pass.name);
    may.turnEncodingsIntoSpaces |= pass.has("use-encoding-for-memory-space");
  }
  return may;
}

Candidate PipelineTarget::invalidOutput(StringRef diagnostic) {
  diagnostic = diagnostic.split('\n').first;
  Candidate fault(Kind::Invalid, (invalidOutputPrefix + diagnostic).str(),
                  {cause::wrong});
  fault.diagnostic = diagnostic;
  return fault;
}

Outcome PipelineTarget::runPasses(Program program, ArrayRef<Pass> passes,
                                  unsigned attempts, RunContext &run) {
  for (auto [index, pass] : llvm::enumerate(passes)) {
    Rule rule{Rule::Sort::Pass, pass.name};
    run.blame(
        rule, "",
        {.attempt = ++attempts, .step = unsigned(index + 1), .isPass = true});
    if (run.plan.probe && run.plan.probe->attempt == attempts) {
      run.result.probedIR = inspect(program, run);
      return Outcome::Stopped;
    }
    PassOutput output = runPass(program, pass, run);
    if (output.isStopped)
      return Outcome::Stopped;
    run.progress.enter(Phase::Oracle);
    if (output.fault) {
      output.fault->before = program.text;
      output.fault->after = output.program.text;
      run.report(std::move(*output.fault));
    }
    if (output.fault || !run.result.internalError.empty())
      return Outcome::Stopped;
    if (output.declined) {
      run.result.declined = true;
      run.lowerVerdicts(Verdict::Unsupported,
                        pass.name + " declines the input" +
                            (output.declined->empty() ? "" : ": ") +
                            *output.declined);
      break;
    }
    if (!program.module() || !output.program.module()) {
      run.result.isUncompared = true;
      run.lowerVerdicts(Verdict::Unsupported,
                        "foldfuzz cannot read the output of " + pass.name);
    } else if (!run.plan.probe && !run.plan.tracesPasses) {
      Rewrite rewrite{.rule = rule,
                      .before = program.module(),
                      .after = output.program.module(),
                      .may = permissionsOf(pass, run.plan.target),
                      .beforeText = program.text,
                      .afterText = output.program.text};
      run.judgeFunctions(rewrite, run.judge(rewrite).note);
    }
    program = std::move(output.program);
  }
  return Outcome::Finished;
}

void PipelineTarget::run(const Source &source, RunContext &run) {
  std::optional<Program> input = read(source, run);
  if (!input)
    return;
  run.begin(input->module());
  Pipeline pipeline = llvm::cantFail(Pipeline::parse(run.plan.target.pipeline));
  if (run.plan.rigor == Rigor::Quick)
    pipeline.passes = {pipeline.whole()};
  RunResult &result = run.result;
  result.outcome = runPasses(*input, pipeline.passes, 0, run);
  if (pipeline.passes.size() == 1 || result.outcome != Outcome::Finished ||
      run.numReported || run.plan.tracesPasses)
    return;
  // Passes also reach each other through analyses, and the order of uses.
  CheckReport apart = result;
  result.outcome =
      runPasses(*input, pipeline.whole(), pipeline.passes.size(), run);
  if (result.outcome == Outcome::Finished && !run.numReported) {
    result.functions = apart.functions;
    result.declined = apart.declined;
  }
}

} // namespace foldfuzz
