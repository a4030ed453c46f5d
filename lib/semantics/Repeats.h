// Tells when a concrete or symbolic run is back in a state that it was in.
#pragma once

#include "lib/semantics/Memory.h"

namespace foldfuzz::semantics {

/// Brent's algorithm: each state is compared with one that is kept, and that
/// one is replaced at every power of two.
class Repeats {
public:
  explicit Repeats(Memory &memory) : memory(memory) {}

  /// Called once on each trip. `values` are all that the run can still read at
  /// `place`, besides memory.
  bool isBack(const void *place, function_ref<Vals()> values) {
    if (place == keptPlace && llvm::equal(values(), kept, isPlainlySame) &&
        memory.isUnchangedSince(keptTime))
      return true;
    ++trips;
    if (trips > 1 && llvm::isPowerOf2_32(trips)) {
      keptPlace = place;
      kept = values();
      keptTime = memory.now();
    }
    return false;
  }

private:
  Memory &memory;
  unsigned trips = 0;
  const void *keptPlace = nullptr;
  Vals kept;
  Memory::Time keptTime = 0;
};

} // namespace foldfuzz::semantics
