// The process of an agent that serves one connection, and may die of it.
#pragma once

#include "lib/agent/Interner.h"
#include "lib/isolation/Channel.h"
#include "lib/tracing/LocalOptimizer.h"

#include <atomic>
#include <csignal>

namespace foldfuzz::agent {

/// What a request allows. Times are of the processor, for one stretch.
struct Limits {
  uint64_t ruleMilliseconds, passMilliseconds, otherMilliseconds;
  uint64_t megabytes;
};

/// The reply as it grows. Whatever ends the process, it is sent first.
class Reply {
public:
  /// A process may have only one, since it takes over the handlers of signals.
  Reply(Channel &channel, Interner &interner, const Optimizer &optimizer);

  void start(Limits requested);
  template <typename... Values>
  void add(Event event, const Values &...values) {
    events.add(event, values...);
    wholeBytes = events.bytes.size();
  }
  /// False if the other end is gone.
  bool send();

  /// Whose code runs next. Each call starts the clock anew.
  enum class Running : uint8_t { Agent, Rule, Pass, OtherMlir };
  void enter(Running next) {
    running = next;
    stretchMilliseconds = 0;
  }
  /// The same, but the clock goes on.
  void resume(Running next) { running = next; }

private:
  static void onSignal(int number, siginfo_t *info, void *);
  void tick();
  bool sendWith(StringRef death);
  [[noreturn]] void die(Death::Cause cause, int code = 0,
                        const void *address = nullptr);

  Channel &channel;
  Interner &interner;
  const Optimizer &optimizer;
  Writer events;
  Limits limits{};
  long startKilobytes;
  std::atomic<size_t> wholeBytes = 0;
  std::atomic<Running> running = Running::Agent;
  std::atomic<uint64_t> stretchMilliseconds = 0;
  std::atomic<bool> isOpen = false;
};

/// Answers requests until the other end is gone.
void serve(Channel &channel, MLIRContext &context, LocalOptimizer &optimizer);

} // namespace foldfuzz::agent
