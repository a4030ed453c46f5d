// The counters on the edges of MLIR's own code, if this program has any.
#pragma once

#include "lib/feedback/Features.h"

namespace foldfuzz {

/// They come from BOLT, or from a static MLIR that was built with
/// `-fsanitize-coverage=inline-8bit-counters`.
class EdgeCounters {
public:
  EdgeCounters();

  size_t size() const { return bolt.size() + sanitizer.size(); }

  /// Adds the edges that ran since the last call, and zeroes their counters.
  void drain(FeatureList &features);

private:
  MutableArrayRef<uint64_t> bolt;
  MutableArrayRef<uint8_t> sanitizer;
};

/// Keeps BOLT's runtime from writing a profile when the program exits. Streams
/// are flushed, but no static object is destroyed.
void exitWithoutProfile();

} // namespace foldfuzz
