// Forking children that cannot outlive their parent.
#pragma once

#include "lib/isolation/Channel.h"

#include <sys/types.h>

namespace foldfuzz {

/// Runs `body` in a child, which exits with its result and runs no destructors.
/// The child ignores Ctrl-C, and is killed when the calling thread ends.
/// `channel` is connected to the one that `body` is given.
Expected<pid_t> spawn(Channel &channel, function_ref<int(Channel &)> body);

/// Kills `child` if it still runs, and returns its wait status.
int reap(pid_t child);

/// Lets this process grow by at most this much, and dump no core.
void limitResources(unsigned megabytes);

/// The processor time that `process` has taken so far.
double processorSeconds(pid_t process);

/// The cores that this process may run on.
unsigned availableCores();

} // namespace foldfuzz
