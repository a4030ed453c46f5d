#include "lib/isolation/Interrupt.h"

#include <csignal>

namespace foldfuzz {

const std::atomic<bool> &catchInterrupts() {
  // A signal handler takes no context.
  static std::atomic<bool> interrupted = false;
  struct sigaction action = {};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = SA_RESTART;
  for (int number : {SIGINT, SIGTERM})
    sigaction(number, &action, nullptr);
  return interrupted;
}

} // namespace foldfuzz
