#include "fuzzers/commands/TargetFlags.h"

#include "lib/pipeline/Passes.h"
#include "lib/support/Version.h"

namespace foldfuzz {

TargetFlags::TargetFlags()
    : pipeline("pass-pipeline", cl::value_desc("PIPELINE"),
               cl::desc("Test these passes in place of canonicalization")),
      programs("opt", cl::value_desc("PROGRAM"),
               cl::desc("Test this mlir-opt-like program in place of the "
                        "built-in MLIR")),
      arguments("opt-arg", cl::value_desc("ARGUMENT"),
                cl::desc("An argument for each run of PROGRAM; may repeat")),
      noCores("no-cores", cl::desc("Name a finding of a whole pass by the pass "
                                   "alone, which is quicker")) {}

static Error ofFlag(StringRef flag, Error error) {
  return makeError(flag + ": " + llvm::toString(std::move(error)));
}

Error TargetFlags::addPrograms(CheckOptions options, TestSetup &setup) const {
  options.target.optArguments.assign(arguments.begin(), arguments.end());
  std::vector<std::string> passed = options.target.optArguments;
  if (options.target.spec.allowUnregistered)
    passed.emplace_back("--allow-unregistered-dialect");
  for (const std::string &name : programs) {
    if (Error error =
            OptProgram::find(name, passed).moveInto(options.target.opt))
      return error;
    // A plugin is built for one release, and a program may have it linked in.
    if (!options.plugins.empty() &&
        options.target.opt->version == mlirVersion()) {
      std::vector<std::string> with = options.plugins.flags();
      llvm::append_range(with, passed);
      if (auto loaded = llvm::expectedToOptional(OptProgram::find(name, with)))
        options.target.opt = loaded;
    }
    TargetSpec &spec = options.target.spec;
    spec.opt = name;
    spec.optVersion = options.target.opt->version;
    if (Error error = options.target.opt->checkPipeline(spec.pipeline))
      return error;
    setup.each.push_back(options);
  }
  return Error::success();
}

Expected<TestSetup> TargetFlags::prepare(const DialectRegistry &registry,
                                         bool takesSeveralPrograms) const {
  if (programs.size() > 1 && !takesSeveralPrograms)
    return makeError("--opt: only 'check' takes several programs");
  if (programs.empty() && !arguments.empty())
    return makeError("--opt-arg needs --opt");
  TestSetup setup;
  if (Error error = judging.makeContext(registry).moveInto(setup.context))
    return error;
  CheckOptions options = judging.options();
  options.findCores = !noCores;
  options.target.isPipelineGiven = pipeline.getNumOccurrences();
  if (options.target.isPipelineGiven || !programs.empty()) {
    Expected<Pipeline> parsed = Pipeline::parse(
        options.target.isPipelineGiven ? StringRef(pipeline)
                                       : StringRef(canonicalizePipeline));
    Error error = parsed.takeError();
    if (!error && programs.empty())
      error = checkOwnPipeline(*parsed, *setup.context);
    if (error)
      return ofFlag("--pass-pipeline", std::move(error));
    options.target.spec.mode = Mode::Pipeline;
    options.target.spec.pipeline = parsed->text;
  }
  if (programs.empty())
    setup.each.push_back(options);
  else if (Error error = addPrograms(options, setup))
    return ofFlag("--opt", std::move(error));
  return setup;
}

} // namespace foldfuzz
