#include "lib/target/Targets.h"

#include "lib/input/Hints.h"
#include "lib/pipeline/Passes.h"

namespace foldfuzz {

Targets::Targets(MLIRContext &context, const TargetOptions &options)
    : context(context), options(options), own(context, std::nullopt),
      program(makeProgramTarget(context, options)),
      pair(makePairTarget(context, options.rewritten)),
      claims(makeClaimTarget(context, options)) {
  if (options.hasAgent())
    remote.emplace(context, options.opt);
}

Target &Targets::operator[](const TargetSpec &spec) {
  if (spec.mode == Mode::Pair)
    return *pair;
  if (spec.mode == Mode::Claims)
    return *claims;
  if (!spec.opt.empty() && !remote)
    return *program;
  InMemory &targets = spec.opt.empty() ? own : *remote;
  return spec.isStepwise() ? static_cast<Target &>(targets.driver)
                           : targets.pass;
}

Error Targets::checkRunnable(const TargetSpec &spec, bool isStored) {
  Pipeline pipeline = TRY(Pipeline::parse(spec.pipeline));
  // A pass that is not there is the better thing to be told, and needs no run.
  PassManager unused(&context);
  TRY(spec.opt.empty() ? loadPasses(pipeline.text, unused) : Error::success());
  for (const Pass &each : pipeline.passes)
    if (!isAllowed(each) && !(isStored && isAllowedIfStored(each)))
      return makeError(
          each.name +
          " is not on the allow-list of passes that touch no files" +
          ", so it is run only if it is given as --pass-pipeline");
  return spec.opt.empty() ? checkOwnPipeline(pipeline, context)
                          : options.opt->checkPipeline(pipeline.text);
}

std::vector<TargetSpec> Targets::specsFor(StringRef text,
                                          std::string &ignored) {
  const TargetSpec &given = options.spec;
  std::optional<std::string> recorded = reproducerPipeline(text);
  if (!options.passes.empty()) {
    std::vector<TargetSpec> specs;
    for (ArrayRef<std::string> pipelines : options.passes)
      for (const std::string &pipeline : pipelines)
        specs.emplace_back(given).pipeline = pipeline;
    return specs;
  }
  if (!recorded || options.isPipelineGiven || given.mode > Mode::Pipeline)
    return {given};
  Expected<Pipeline> pipeline = Pipeline::parse(*recorded);
  // The driver can blame a rule.
  if (pipeline && given.isStepwise() && pipeline->onlyCanonicalizes())
    return {given};
  TargetSpec spec = given;
  spec.mode = Mode::Pipeline;
  spec.pipeline = pipeline ? pipeline->text : "";
  ignored = llvm::toString(pipeline ? checkRunnable(spec, /*isStored=*/false)
                                    : pipeline.takeError());
  if (!ignored.empty())
    return {given};
  return given.isStepwise() ? std::vector{spec, given} : std::vector{spec};
}

Expected<TargetSpec> Targets::resolve(TargetSpec stored) {
  const TargetSpec &given = options.spec;
  if (!stored.opt.empty()) {
    if (!options.opt)
      return makeError("it needs --opt, since it was found with " + stored.opt);
    if (stored.isStepwise() && !remote)
      return makeError("it needs --agent, since it was found through one");
    stored.opt = given.opt;
    stored.optVersion = given.optVersion;
  }
  std::pair which(stored.opt, stored.pipeline);
  if (stored.mode != Mode::Pipeline ||
      which == std::pair(given.opt, given.pipeline) || runnable.contains(which))
    return stored;
  TRY(checkRunnable(stored, /*isStored=*/true));
  runnable.insert(which);
  return stored;
}

} // namespace foldfuzz
