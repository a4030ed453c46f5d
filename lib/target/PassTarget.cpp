#include "lib/target/PassTarget.h"

#include "lib/pipeline/Passes.h"
#include "lib/support/IR.h"

#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz {

static Rule ruleOf(const Pass &pass) {
  return makeRule(Rule::Sort::Pass, pass.name, "", pass.name);
}

PassTarget::PassTarget(MLIRContext &context)
    : context(context), hooks(context), poison(context) {}

PassTarget::~PassTarget() = default;

std::optional<PassTarget::Program> PassTarget::read(const Source &source,
                                                    RunContext &run) {
  if (OwningOpRef<ModuleOp> module = run.parse(context, source))
    return Program(source.text.str(), std::move(module));
  return std::nullopt;
}

PassTarget::PassOutput PassTarget::runPass(const Program &input,
                                           const Pass &pass, RunContext &run) {
  run.progress.enter(Phase::Pass);
  // A clone would list uses in another order than mlir-opt's parser does.
  auto module = parseModule(context, input.text);
  if (!module)
    return {.declined = llvm::toString(module.takeError())};
  FencedPoison::Scope fenced(&poison);
  auto perform = [&] { return foldfuzz::runPasses(**module, pass.pipeline); };
  if (run.plan.tracesPasses || !run.plan.skippedRules.empty()) {
    // The run goes on blaming it.
    const Rule &rule = rules.try_emplace(pass.name, ruleOf(pass)).first->second;
    PassTrace trace =
        tracePass(**module, rule, permissionsOf(pass, run.plan.target), perform,
                  hooks, run);
    if (trace.isStopped)
      module->release();
    if (trace.isStopped || trace.declined)
      return {.declined = trace.declined, .isStopped = trace.isStopped};
  } else if (Error error = perform()) {
    return {.declined = llvm::toString(std::move(error))};
  }
  PassOutput output{printAnyIR(**module)};
  *module = nullptr;
  if (run.plan.keepsOutput)
    run.result.probedIR = output.program.text;

  run.progress.enter(Phase::Validate);
  std::optional<ParseError> error =
      asParseError(parseModule(context, output.program.text)
                       .moveInto(*output.program.parsed));
  // What does not survive printing without the pass is not the pass's fault.
  if (error && input.module() && !reparseError(input.module()))
    output.fault = invalidOutput(error->diagnostic);
  return output;
}

PassTarget::Loaded &PassTarget::load(const TargetSpec &spec) {
  auto [entry, isNew] = loaded.try_emplace(spec.pipeline);
  if (isNew) {
    Pass whole = llvm::cantFail(Pipeline::parse(spec.pipeline)).whole();
    entry->second = {ruleOf(whole), permissionsOf(whole, spec),
                     std::make_unique<PassManager>(&context)};
    llvm::cantFail(loadPasses(spec.pipeline, *entry->second.passes));
  }
  return entry->second;
}

PassTrace PassTarget::runInMemory(ModuleOp module, RunContext &run) {
  Loaded &pass = load(run.plan.target);
  run.begin(module);
  run.blame(pass.rule, "", {.attempt = 1, .step = 1, .isPass = true});
  run.progress.enter(Phase::Oracle);
  OwningOpRef<ModuleOp> input = module.clone();
  FencedPoison::Scope fenced(&poison);
  PassTrace trace = tracePass(
      module, pass.rule, pass.may,
      [&] { return foldfuzz::runPasses(module, *pass.passes); }, hooks, run);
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
  std::optional<std::string> error = verifierError(module);
  if (!error && (run.plan.reparseAtEnd || trace.needsWhole))
    if (auto unparsable = reparseError(module);
        unparsable && !reparseError(*input))
      error = unparsable->diagnostic;
  run.progress.enter(Phase::Oracle);
  if (error) {
    run.report(invalidOutput(*error));
    result.verdict = Verdict::Failed;
    return trace;
  }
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
