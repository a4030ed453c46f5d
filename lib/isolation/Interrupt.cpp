#include "lib/isolation/Interrupt.h"

#include <csignal>

namespace foldfuzz {

std::atomic<bool> &catchInterrupts(bool onlyOnce) {
  // A signal handler takes no context.
  static std::atomic<bool> interrupted = false;
  struct sigaction action = {};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = SA_RESTART | (onlyOnce ? SA_RESETHAND : 0);
  for (int number : {SIGINT, SIGTERM})
    sigaction(number, &action, nullptr);
  return interrupted;
}

} // namespace foldfuzz
