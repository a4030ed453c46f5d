#include "oracles/CheckOptions.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/support/IR.h"

#include "llvm/Support/Format.h"

namespace foldfuzz {

std::vector<std::string> flagsOf(const CheckOptions &options,
                                 const TargetSpec &target) {
  std::vector<std::string> flags = options.plugins.flags();
  auto add = [&](bool isNeeded, const Twine &flag) {
    flags.insert(flags.end(), isNeeded, flag.str());
  };
  const CheckOptions plain;
  const RefinementLimits &limits = options.refinement;
  bool isOpt = !target.opt.empty(), isPipeline = target.mode == Mode::Pipeline;
  add(isOpt, "--opt=" + target.opt);
  for (const std::string &argument : options.target.optArguments)
    add(isOpt, "--opt-arg=" + argument);
  add(isOpt && options.target.agentFlag.has_value(),
      "--agent" + Twine(options.target.agentFlag == "" ? "" : "=") +
          options.target.agentFlag.value_or(""));
  add(isPipeline && (!isOpt || options.target.hasAgent() ||
                     target.pipeline != canonicalizePipeline),
      "--pass-pipeline=" + target.pipeline);
  add(target.mode == Mode::Claims, "--claims");
  add(options.target.spec.allowUnregistered || target.allowUnregistered,
      "--allow-unregistered-dialect");
  add(isPipeline && !options.findCores, "--no-cores");
  add(options.target.ruleSeconds != plain.target.ruleSeconds,
      textOf(llvm::format("--rule-seconds=%g", options.target.ruleSeconds)));
  add(options.target.memoryMegabytes != plain.target.memoryMegabytes,
      "--memory-limit=" + Twine(options.target.memoryMegabytes));
  add(options.strictEncodings, "--strict-encodings");
  add(limits.index32, "--index32");
  add(limits.unroll != plain.refinement.unroll,
      "--unroll=" + Twine(limits.unroll));
  add(!limits.lowerWith.empty(), "--lower-with=" + limits.lowerWith);
  return flags;
}

} // namespace foldfuzz
