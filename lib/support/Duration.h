// Lengths of time as people write them.
#pragma once

#include "lib/support/LLVM.h"

#include <chrono>

namespace foldfuzz {

/// Reads a positive length such as "90s", "10m", "1.5h", or "90" for seconds.
Expected<std::chrono::milliseconds> parseDuration(StringRef text);

} // namespace foldfuzz
