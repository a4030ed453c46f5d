// Forking children that cannot outlive their parent.
#pragma once

#include "lib/isolation/Channel.h"

#include <atomic>
#include <sys/types.h>

namespace foldfuzz {

class Child {
public:
  /// Runs `body` in a child, which exits with its result and runs no
  /// destructors. The child ignores Ctrl-C, and is killed when the calling
  /// thread ends.
  static Expected<std::unique_ptr<Child>>
  start(function_ref<int(Channel &parent)> body);
  ~Child() { reap(); }

  /// Passes on the messages that have arrived, without waiting. Returns false
  /// once the child has ended.
  bool drain(function_ref<void(StringRef)> receive);
  /// Kills it if it still runs, and returns its wait status.
  int reap();
  /// The same, but says how it ended: nothing for a clean exit.
  std::optional<std::string> failure();

  Channel channel;
  pid_t process = 0;
};

/// From now on Ctrl-C and SIGTERM only set the flag that is returned.
std::atomic<bool> &catchInterrupts(bool onlyOnce = false);

/// Lets this process grow by at most this much, and dump no core.
void limitResources(unsigned megabytes);

/// The processor time that `process` has taken so far.
double processorSeconds(pid_t process);

/// Of the file that a child has printed to.
std::string lastLineOf(int log);

/// The cores that this process may run on.
unsigned availableCores();

} // namespace foldfuzz
