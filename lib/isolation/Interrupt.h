// Ctrl-C and SIGTERM, as a request to stop.
#pragma once

#include <atomic>

namespace foldfuzz {

/// From now on such a signal only sets the flag that is returned.
const std::atomic<bool> &catchInterrupts();

} // namespace foldfuzz
