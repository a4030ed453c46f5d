// A child process that exchanges messages with its parent.
#pragma once

#include "lib/isolation/Channel.h"

#include <sys/types.h>

namespace foldfuzz {

class Child {
public:
  /// Forks. The child exits with the result of `body`.
  static Expected<std::unique_ptr<Child>>
  start(function_ref<int(Channel &)> body);
  /// Kills it if it still runs.
  ~Child();

  /// Passes on the messages that have arrived, without waiting. Returns false
  /// once the child has ended.
  bool drain(function_ref<void(StringRef)> receive);
  /// How it ended, once it has: nothing for a clean exit.
  std::optional<std::string> failure();

  Channel channel;

private:
  pid_t process = 0;
};

} // namespace foldfuzz
