// The counters on the edges of MLIR's own code, if this program has any.
#pragma once

#include "lib/feedback/Features.h"

namespace foldfuzz {

/// They come from BOLT, or from code that was compiled with
/// `-fsanitize-coverage=inline-8bit-counters`: in the program, or in a plugin
/// or another library that has been loaded.
class EdgeCounters {
public:
  EdgeCounters();

  size_t size() const;

  /// Adds the edges that ran since the last call, and zeroes their counters.
  void drain(FeatureList &features);
  /// Forgets them.
  void clear();

private:
  MutableArrayRef<uint64_t> bolt;
  SmallVector<MutableArrayRef<uint8_t>, 2> sanitizer;
};

/// Keeps BOLT's runtime from writing a profile when the program exits. Streams
/// are flushed, but no static object is destroyed.
void exitWithoutProfile();

} // namespace foldfuzz
