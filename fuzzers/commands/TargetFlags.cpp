#include "fuzzers/commands/TargetFlags.h"

#include "fuzzers/campaign/Shipped.h"
#include "lib/lowering/Lowering.h"
#include "lib/pipeline/ForeignDialects.h"
#include "lib/pipeline/PassSets.h"

namespace foldfuzz {

/// The passes must be ours or a program's. The first program that has them is
/// the one that lowers.
static Error findLowering(TestSetup &setup, StringRef text) {
  Pipeline pipeline = TRY(Pipeline::parse(text));
  bool isOurs = !llvm::errorToBool(prepareLowering(*setup.context, text));
  std::string complaint;
  for (const CheckOptions &each : setup.each) {
    const std::optional<OptProgram> &program = each.target.opt;
    if (!program)
      continue;
    complaint = llvm::toString(program->checkPipeline(pipeline.text));
    if (complaint.empty()) {
      setLoweringProgram(*setup.context, *program);
      return Error::success();
    }
  }
  return isOurs ? Error::success() : makeError(complaint);
}

/// One `--agent` serves all programs, and several serve one each. A program
/// that has the agent linked in needs none.
Error TargetFlags::findAgent(TargetOptions &target, size_t index) {
  OptProgram &program = *target.opt;
  if (!agents.empty())
    target.agentFlag = agents[agents.size() == 1 ? 0 : index];
  std::string plugin = target.agentFlag.value_or("");
  if (plugin == "none")
    return Error::success();
  TRY(startAgent(program, plugin));
  if (program.agent || !target.agentFlag)
    return Error::success();
  if (majorOf(program.version) != majorOf(mlirVersion()))
    return makeError("the agent that comes with foldfuzz is for MLIR " +
                     mlirVersion() + ", but '" + program.name + "' has " +
                     program.version +
                     "; build one for it with foldfuzz-build-agent");
  return startAgent(program, Shipped::agent());
}

Expected<CheckOptions> TargetFlags::withProgram(CheckOptions options,
                                                size_t index) {
  const std::string &name = programs[index];
  TargetOptions &target = options.target;
  std::vector<std::string> passed = target.optArguments = arguments;
  if (target.spec.allowUnregistered)
    passed.emplace_back("--allow-unregistered-dialect");
  target.opt = TRY(OptProgram::find(name, passed));
  // A plugin is built for one release, and a program may have it linked in.
  if (!options.plugins.empty() && target.opt->version == mlirVersion()) {
    std::vector<std::string> with = options.plugins.flags();
    llvm::append_range(with, passed);
    if (auto loaded = llvm::expectedToOptional(OptProgram::find(name, with)))
      target.opt = loaded;
  }
  TRY(target.opt->checkPipeline(target.spec.pipeline));
  TRY(findAgent(target, index));
  target.spec.opt = name;
  target.spec.optVersion = target.opt->version;
  if (target.hasAgent() && !target.isPipelineGiven)
    target.spec = target.spec.inMode(Mode::Canonicalize);
  return options;
}

Expected<TestSetup> TargetFlags::prepare(const DialectRegistry &registry,
                                         bool takesSeveralPrograms) {
  if (programs.size() > 1 && !takesSeveralPrograms)
    return makeError("--opt: only 'check' takes several programs");
  if (programs.empty() && !arguments.empty())
    return makeError("--opt-arg needs --opt");
  if (agents.size() > programs.size() ||
      (agents.size() > 1 && agents.size() < programs.size()))
    return makeError(programs.empty()
                         ? "--agent needs --opt"
                         : "--agent: give it once, or once for each --opt");
  if (claims && (pipeline.getNumOccurrences() || !programs.empty()))
    return makeError("--claims asks the ops of the built-in MLIR, so it takes "
                     "no --pass-pipeline or --opt");
  // Its passes cannot be looked up before the programs have been found.
  bool defersLowering =
      !programs.empty() && judging.lowerWith.getNumOccurrences();
  std::string lowering = judging.lowerWith;
  if (defersLowering)
    judging.lowerWith.reset();
  TestSetup setup = TRY(judging.prepare(registry));
  setup.options().refinement.lowerWith = lowering;
  CheckOptions options = setup.options();
  if (claims)
    options.target.spec.mode = Mode::Claims;
  options.findCores = !noCores;
  options.target.isPipelineGiven = pipeline.getNumOccurrences();
  if (options.target.isPipelineGiven || !programs.empty()) {
    constexpr StringLiteral flag = "--pass-pipeline: ";
    Pipeline parsed = TRY(withPrefix(flag, Pipeline::parse(pipeline)));
    if (programs.empty())
      TRY(withPrefix(flag, checkOwnPipeline(parsed, *setup.context)));
    options.target.spec.mode = Mode::Pipeline;
    options.target.spec.pipeline = parsed.text;
  }
  if (!passes.empty()) {
    if (options.target.spec.mode != Mode::Canonicalize)
      return makeError("--passes: give it without --pass-pipeline and --opt");
    options.target.passes =
        TRY(withPrefix("--passes: ", passesNamed(passes, *setup.context)));
    options.target.spec.mode = Mode::Pipeline;
    options.target.spec.pipeline = options.target.passes.front().front();
  }
  setup.each.assign(programs.empty(), options);
  for (size_t index : llvm::seq(programs.size()))
    setup.each.push_back(
        TRY(withPrefix("--opt: ", withProgram(options, index))));
  for (const CheckOptions &each : setup.each)
    if (each.target.opt)
      admitProgram(*setup.context, *each.target.opt);
  if (defersLowering)
    TRY(withPrefix("--lower-with: ", findLowering(setup, lowering)));
  return setup;
}

} // namespace foldfuzz
