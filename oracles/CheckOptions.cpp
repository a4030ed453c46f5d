#include "oracles/CheckOptions.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/support/IR.h"

#include "llvm/Support/Format.h"

namespace foldfuzz {

DriverSettings CheckOptions::driver(StringRef recorded) const {
  DriverSettings settings{.allowUnregistered = allowUnregistered};
  if (!testsPipeline() && recorded.empty())
    return settings;
  settings.mode = Mode::Pipeline;
  settings.pipeline = recorded.empty() ? pipeline : recorded.str();
  if (settings.pipeline.empty())
    settings.pipeline = canonicalizePipeline;
  if (opt) {
    settings.opt = opt->name;
    settings.optVersion = opt->version;
  }
  return settings;
}

std::vector<std::string> flagsOf(const CheckOptions &options,
                                 const DriverSettings &driver) {
  std::vector<std::string> flags = options.plugins.flags();
  if (!driver.opt.empty()) {
    flags.push_back("--opt=" + driver.opt);
    for (const std::string &argument : options.optArguments)
      flags.push_back("--opt-arg=" + argument);
  }
  if (driver.mode == Mode::Pipeline &&
      (driver.opt.empty() || driver.pipeline != canonicalizePipeline))
    flags.push_back("--pass-pipeline=" + driver.pipeline);
  if (options.allowUnregistered || driver.allowUnregistered)
    flags.emplace_back("--allow-unregistered-dialect");
  if (driver.mode == Mode::Pipeline && !options.findCores)
    flags.emplace_back("--no-cores");
  if (options.ruleSeconds != CheckOptions().ruleSeconds)
    flags.push_back(
        textOf(llvm::format("--rule-seconds=%g", options.ruleSeconds)));
  if (options.memoryMegabytes != CheckOptions().memoryMegabytes)
    flags.push_back("--memory-limit=" +
                    std::to_string(options.memoryMegabytes));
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
