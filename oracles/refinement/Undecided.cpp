// Decides nothing: every verdict is `unsupported`.
#include "oracles/refinement/Refinement.h"
namespace foldfuzz {
struct RefinementChecker::Impl {};
RefinementChecker::RefinementChecker(const RefinementLimits &) {}
RefinementChecker::~RefinementChecker() = default;
RefinementResult RefinementChecker::check(const RefinementQuery &) {
  return {};
}
} // namespace foldfuzz
