// A worker of an agent, as foldfuzz sees it.
#pragma once

#include "lib/agent/Agent.h"
#include "lib/agent/Interner.h"
#include "lib/isolation/Executor.h"

namespace foldfuzz::agent {

class Connection {
public:
  Connection(const Agent &agent, MLIRContext &context);
  ~Connection();

  struct Answer {
    std::string events;
    /// It came after the events.
    std::optional<foldfuzz::Death> death;
  };
  /// Sends `request`, which was made with `interner`, and waits for the answer.
  Answer call(Request request, StringRef body, const TimeLimits &limits,
              unsigned megabytes);

  /// It is this process's own, has not died, and has not grown too much.
  bool isUsable() const;

  /// For the `address` of a death of the worker, which is no place of its own.
  static Overread overreadAt(const void *address);

  Interner interner;

private:
  foldfuzz::Death deathFrom(StringRef bytes) const;

  Channel channel;
  int errors;
  /// Why there is no worker, if there is none.
  std::string failure;
  pid_t owner;
  bool isDead = false;
  uint64_t bytesSent = 0;
};

} // namespace foldfuzz::agent
