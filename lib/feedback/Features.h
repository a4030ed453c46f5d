// What a run did that may be new, as numbers for libFuzzer.
#pragma once

#include "lib/support/LLVM.h"

#include "llvm/ADT/ArrayRef.h"

#include <array>
#include <cstdint>

namespace foldfuzz {

/// Features of rules come first, then edges.
constexpr uint32_t numRuleFeatures = 1 << 15;
constexpr uint32_t numEdgeFeatures = 1 << 17;
constexpr uint32_t numFeatures = numRuleFeatures + numEdgeFeatures;

enum class Feedback : uint8_t { None, Rules, Edges };

/// The features of one run. It can live in shared memory.
class FeatureList {
public:
  void clear() { size = 0; }
  void add(uint32_t feature) {
    if (size < features.size())
      features[size++] = feature;
  }
  ArrayRef<uint32_t> list() const {
    return {features.data(), std::min<size_t>(size, features.size())};
  }

private:
  uint32_t size;
  std::array<uint32_t, 1 << 15> features;
};

} // namespace foldfuzz
