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

Error SubjectFlags::addPrograms(CheckOptions options, Subject &subject) const {
  options.optArguments.assign(arguments.begin(), arguments.end());
  std::vector<std::string> passed = options.optArguments;
  if (options.allowUnregistered)
    passed.emplace_back("--allow-unregistered-dialect");
  for (const std::string &name : programs) {
    if (Error error = OptProgram::find(name, passed).moveInto(options.opt))
      return error;
    // A plugin is built for one release, and a program may have it linked in.
    if (!options.plugins.empty() && options.opt->version == mlirVersion()) {
      std::vector<std::string> with = options.plugins.flags();
      llvm::append_range(with, passed);
      if (auto loaded = llvm::expectedToOptional(OptProgram::find(name, with)))
        options.opt = loaded;
    }
    if (Error error = options.opt->checkPipeline(options.driver().pipeline))
      return error;
    subject.each.push_back(options);
  }
  return Error::success();
}

Expected<Subject> SubjectFlags::prepare(const DialectRegistry &registry,
                                        bool takesSeveralPrograms) const {
  if (programs.size() > 1 && !takesSeveralPrograms)
    return makeError("--opt: only 'check' takes several programs");
  if (programs.empty() && !arguments.empty())
    return makeError("--opt-arg needs --opt");
  Subject subject;
  if (Error error = judging.makeContext(registry).moveInto(subject.context))
    return error;
  CheckOptions options = judging.options();
  options.findCores = !noCores;
  if (pipeline.getNumOccurrences()) {
    Expected<Pipeline> parsed = Pipeline::parse(pipeline);
    Error error = parsed.takeError();
    if (!error && programs.empty())
      error = checkOwnPipeline(*parsed, *subject.context);
    if (error)
      return ofFlag("--pass-pipeline", std::move(error));
    options.pipeline = parsed->text;
  }
  if (programs.empty())
    subject.each.push_back(options);
  else if (Error error = addPrograms(options, subject))
    return ofFlag("--opt", std::move(error));
  return subject;
}

} // namespace foldfuzz
