// Ctrl-C and SIGTERM, as a request to stop.
#pragma once

#include <atomic>

namespace foldfuzz {

/// From now on such a signal only sets the flag that is returned.
std::atomic<bool> &catchInterrupts(bool onlyOnce = false);

} // namespace foldfuzz
