#include "oracles/CheckOptions.h"

namespace foldfuzz {

std::vector<std::string> flagsOf(const CheckOptions &options) {
  std::vector<std::string> flags;
  if (options.allowUnregistered)
    flags.emplace_back("--allow-unregistered-dialect");
  if (options.strictEncodings)
    flags.emplace_back("--strict-encodings");
  if (options.refinement.index32)
    flags.emplace_back("--index32");
  if (options.refinement.unroll != RefinementLimits().unroll)
    flags.push_back("--unroll=" + std::to_string(options.refinement.unroll));
  return flags;
}

} // namespace foldfuzz
