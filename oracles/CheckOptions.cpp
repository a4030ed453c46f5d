#include "oracles/CheckOptions.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/support/IR.h"

#include "llvm/Support/Format.h"

namespace foldfuzz {

std::vector<std::string> flagsOf(const CheckOptions &options,
                                 const TargetSpec &target) {
  std::vector<std::string> flags = options.plugins.flags();
  if (!target.opt.empty()) {
    flags.push_back("--opt=" + target.opt);
    for (const std::string &argument : options.target.optArguments)
      flags.push_back("--opt-arg=" + argument);
  }
  if (target.mode == Mode::Pipeline &&
      (target.opt.empty() || target.pipeline != canonicalizePipeline))
    flags.push_back("--pass-pipeline=" + target.pipeline);
  if (options.target.spec.allowUnregistered || target.allowUnregistered)
    flags.emplace_back("--allow-unregistered-dialect");
  if (target.mode == Mode::Pipeline && !options.findCores)
    flags.emplace_back("--no-cores");
  if (options.target.ruleSeconds != TargetOptions().ruleSeconds)
    flags.push_back(
        textOf(llvm::format("--rule-seconds=%g", options.target.ruleSeconds)));
  if (options.target.memoryMegabytes != TargetOptions().memoryMegabytes)
    flags.push_back("--memory-limit=" +
                    std::to_string(options.target.memoryMegabytes));
  if (options.strictEncodings)
    flags.emplace_back("--strict-encodings");
  if (options.refinement.index32)
    flags.emplace_back("--index32");
  if (options.refinement.unroll != RefinementLimits().unroll)
    flags.push_back("--unroll=" + std::to_string(options.refinement.unroll));
  if (!options.refinement.lowerWith.empty())
    flags.push_back("--lower-with=" + options.refinement.lowerWith);
  return flags;
}

} // namespace foldfuzz
