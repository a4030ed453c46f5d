// An opt program with the agent in it, as foldfuzz sees it.
#pragma once

#include "lib/agent/Greeting.h"
#include "lib/isolation/Channel.h"

#include <memory>

namespace foldfuzz::agent {

/// Starting failed in a way that a program without an agent never would.
struct BrokenAgent : llvm::ErrorInfo<BrokenAgent, llvm::StringError> {
  static inline char ID; // NOLINT(readability-identifier-naming)
  explicit BrokenAgent(const Twine &why)
      : ErrorInfo(why, llvm::inconvertibleErrorCode()) {}
};

/// The program ends when this process and all its forks have let go of it.
class Agent {
public:
  /// Starts the program at `path`, which has `common` dialects with us. Gives
  /// null if it has no agent.
  static Expected<std::shared_ptr<Agent>> start(const std::string &path,
                                                ArrayRef<std::string> arguments,
                                                ArrayRef<StringRef> common);

  /// Has it fork a worker, which talks to `channel`, an unused one, and prints
  /// to `errors`. Any fork of this process may call it.
  Error connect(Channel &channel, int errors) const;

  Greeting greeting;

private:
  Channel control;
};

} // namespace foldfuzz::agent
