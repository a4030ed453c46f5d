#include "lib/target/PassTarget.h"

#include "lib/support/IR.h"
#include "lib/target/Death.h"

#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz {

static Rule ruleOf(const Pass &pass) {
  return makeRule(Rule::Sort::Pass, pass.name, "", pass.name);
}

void PassTarget::explain(const Death &death, Candidate &candidate) const {
  explainOverread(optimizer.overreadAt(death.address), candidate);
}

std::optional<PassTarget::Program> PassTarget::read(const Source &source,
                                                    RunContext &run) {
  run.optimizer = &optimizer;
  OwningOpRef<ModuleOp> module = run.parse(context, source);
  if (!module)
    return std::nullopt;
  if (Error refusal = optimizer.admit(*module)) {
    run.begin(*module);
    run.skip(llvm::toString(std::move(refusal)));
    return std::nullopt;
  }
  run.checkReadable(*module);
  return Program(source.text.str(), std::move(module));
}

PassTarget::PassOutput PassTarget::runPass(const Program &input,
                                           const Pass &pass, RunContext &run) {
  run.progress.enter(Phase::Pass);
  // A clone would list uses in another order than mlir-opt's parser does.
  auto module = optimizer.parse(input.text);
  if (Error error = module ? optimizer.admit(**module) : module.takeError())
    return {.declined = llvm::toString(std::move(error))};
  PassOptions passes{pass.pipeline, run.plan.skippedRules};
  if (run.plan.tracesPasses || !run.plan.skippedRules.empty()) {
    // The run goes on blaming it.
    const Rule &rule = rules.try_emplace(pass.name, ruleOf(pass)).first->second;
    PassTrace trace = tracePass(
        **module, rule, permissionsOf(pass, run.plan.target), passes, run);
    if (trace.isStopped)
      module->release();
    if (trace.isStopped || trace.declined)
      return {.declined = trace.declined, .isStopped = trace.isStopped};
  } else if (Error error = optimizer.runPasses(**module, passes)) {
    return {.declined = llvm::toString(std::move(error))};
  }
  PassOutput output{optimizer.print(**module)};
  if (run.plan.keepsOutput)
    run.result.probedIR = output.program.text;

  run.progress.enter(Phase::Validate);
  std::optional<std::string> error;
  if (auto unread = asParseError(optimizer.parse(output.program.text)
                                     .moveInto(*output.program.parsed)))
    error = unread->diagnostic;
  // That text was printed by us, and not by the other program.
  if (!run.plan.target.opt.empty())
    error = optimizer.reparseError(**module);
  // What does not survive printing without the pass is not the pass's fault.
  if (error && input.module() && !optimizer.reparseError(input.module()))
    output.fault = invalidOutput(*error);
  else if (output.program.module())
    run.checkReadable(output.program.module());
  return output;
}

PassTarget::Loaded &PassTarget::load(const TargetSpec &spec) {
  auto [entry, isNew] = loaded.try_emplace(spec.pipeline);
  if (isNew) {
    Pass whole = llvm::cantFail(Pipeline::parse(spec.pipeline)).whole();
    entry->second = {ruleOf(whole), permissionsOf(whole, spec)};
  }
  return entry->second;
}

PassTrace PassTarget::runInMemory(ModuleOp module, RunContext &run) {
  Loaded &pass = load(run.plan.target);
  run.optimizer = &optimizer;
  run.begin(module);
  if (Error refusal = optimizer.admit(module)) {
    run.skip(llvm::toString(std::move(refusal)));
    return {};
  }
  run.blame(pass.rule, "", {.attempt = 1, .step = 1, .isPass = true});
  run.progress.enter(Phase::Oracle);
  OwningOpRef<ModuleOp> input = module.clone();
  PassTrace trace =
      tracePass(module, pass.rule, pass.may,
                {.pipeline = run.plan.target.pipeline, .mayReuse = true}, run);
  RunResult &result = run.result;
  result.declined = trace.declined.has_value();
  if (trace.isStopped || trace.declined) {
    result.verdict = trace.isStopped ? Verdict::Failed : Verdict::Unsupported;
    return trace;
  }
  if (!trace.isChanged) {
    result.outcome = Outcome::Finished;
    return trace;
  }

  auto amend = [&](Candidate &candidate) {
    candidate.pattern = trace.suspectPattern;
    candidate.op = trace.suspectOp;
  };
  llvm::SaveAndRestore<function_ref<void(Candidate &)>> amending(run.amend,
                                                                 amend);
  run.progress.enter(Phase::Validate);
  std::optional<std::string> error = optimizer.verifierError(module);
  if (!error && (run.plan.reparseAtEnd || trace.needsWhole))
    if (auto unparsable = optimizer.reparseError(module);
        unparsable && !optimizer.reparseError(*input))
      error = unparsable;
  run.progress.enter(Phase::Oracle);
  if (error) {
    run.report(invalidOutput(*error));
    result.verdict = Verdict::Failed;
    return trace;
  }
  run.checkReadable(module);
  result.outcome = Outcome::Finished;
  Verdict ofSteps = std::exchange(result.verdict, Verdict::Unchanged);
  if (trace.isChangedByPass) {
    llvm::SaveAndRestore refines(run.plan.checkRefinement, trace.needsWhole);
    Rewrite whole{
        .rule = pass.rule, .before = *input, .after = module, .may = pass.may};
    run.judge(whole);
    run.judgeFunctions(whole);
  }
  if (!trace.needsWhole)
    result.verdict = weakest(ofSteps, Verdict::Proved);
  return trace;
}

} // namespace foldfuzz
