#include "fuzzers/commands/SubjectFlags.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/support/Version.h"

namespace foldfuzz {

SubjectFlags::SubjectFlags()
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

Expected<std::vector<CheckOptions>>
SubjectFlags::each(CheckOptions options) const {
  options.findCores = !noCores;
  if (pipeline.getNumOccurrences()) {
    Expected<Pipeline> parsed = Pipeline::parse(pipeline);
    if (!parsed)
      return ofFlag("--pass-pipeline", parsed.takeError());
    options.pipeline = parsed->text;
  }
  if (programs.empty()) {
    if (!arguments.empty())
      return makeError("--opt-arg needs --opt");
    if (!options.pipeline.empty())
      if (Error error = checkOwnPipeline(options.pipeline))
        return ofFlag("--pass-pipeline", std::move(error));
    return std::vector{options};
  }

  options.optArguments.assign(arguments.begin(), arguments.end());
  std::vector<std::string> passed = options.optArguments;
  if (options.allowUnregistered)
    passed.emplace_back("--allow-unregistered-dialect");
  std::vector<CheckOptions> all;
  for (const std::string &name : programs) {
    if (Error error = OptProgram::find(name, passed).moveInto(options.opt))
      return ofFlag("--opt", std::move(error));
    // A plugin is built for one release, and a program may have it linked in.
    if (!options.plugins.empty() && options.opt->version == mlirVersion()) {
      std::vector<std::string> with = options.plugins.flags();
      llvm::append_range(with, passed);
      if (auto loaded = llvm::expectedToOptional(OptProgram::find(name, with)))
        options.opt = loaded;
    }
    if (Error error = options.opt->checkPipeline(options.driver().pipeline))
      return ofFlag("--opt", std::move(error));
    all.push_back(options);
  }
  return all;
}

Expected<CheckOptions> SubjectFlags::one(CheckOptions options) const {
  if (programs.size() > 1)
    return makeError("--opt: only 'check' takes several programs");
  Expected<std::vector<CheckOptions>> all = each(std::move(options));
  if (!all)
    return all.takeError();
  return all->front();
}

} // namespace foldfuzz
