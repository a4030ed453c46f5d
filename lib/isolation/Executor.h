// A child process that serves requests, and is replaced when it dies.
#pragma once

#include "lib/isolation/Process.h"
#include "lib/isolation/Progress.h"

#include <functional>
#include <vector>

namespace foldfuzz {

/// How an executor ended in the middle of a request.
struct Death {
  enum class Cause : uint8_t { Signal, Exit, OutOfMemory, OutOfTime };
  Cause cause = Cause::Exit;
  /// The signal, or the exit status.
  int code = 0;
  Phase phase = Phase::Input;
  TraceSite site;
  std::string rule;
  std::string op;
  std::string pattern;
  std::string bystander;
  /// The last line that it wrote to standard error.
  std::string lastWords;
  /// Return addresses. Unless it `isRelayed`, they are valid in the parent too.
  std::vector<void *> stack;
  /// For a segmentation fault: the address that it could not reach.
  const void *address = nullptr;
  /// No earlier request can have harmed it.
  bool wasFresh = false;
  /// It is that of another process, which worked for the executor.
  bool isRelayed = false;

  /// Such as "segmentation fault".
  std::string describe() const;
  /// The same, with its last words.
  std::string describeFully() const {
    return describe() + (lastWords.empty() ? "" : " (" + lastWords + ")");
  }
};

/// Processor seconds for one stretch of a phase. Time on the clock would make
/// hangs of a busy machine.
struct TimeLimits {
  /// For Phase::Rule.
  double rule = 2;
  /// For Phase::Solver.
  double solver = 30;
  /// For those that have no limit of their own.
  double other = 30;
  /// For Phase::Pass.
  double pass = 30;

  double of(Phase phase) const {
    return phase == Phase::Rule     ? rule
           : phase == Phase::Solver ? solver
           : phase == Phase::Pass   ? pass
                                    : other;
  }
};

class Executor {
public:
  using Send = function_ref<void(StringRef message)>;
  /// Runs in the child, on a copy of the parent's memory as it was at the fork,
  /// and returns the last message.
  using Handler =
      std::function<std::string(StringRef request, Progress &, Send)>;

  Executor(Handler handler, unsigned memoryMegabytes);
  ~Executor() { stop(); }

  /// Has the child handle `request`, passing each message to `receive`. Those
  /// that it sent before a death are not lost. An error means that no child
  /// could be started.
  Expected<std::optional<Death>> call(StringRef request, TimeLimits limits,
                                      Send receive);

  /// Ends the child. The next call forks another.
  void stop();
  /// How many children there have been.
  unsigned generation() const { return started; }

  /// For a handler that has another process do its work: the limits of the
  /// request in hand, and the memory that it may take.
  static std::pair<TimeLimits, unsigned> currentLimits();
  /// Ends that handler's executor, as if it had died like the other process. It
  /// keeps its phase, unless that of `death` is Phase::Oracle.
  [[noreturn]] static void relay(const Death &death);

  /// What the child leaves for its parent.
  struct State {
    Progress progress;
    std::array<void *, 64> stack;
    int depth;
    const void *address;
    bool outOfMemory;
    /// It has grown, and should be replaced.
    bool worn;
    TimeLimits limits;
    unsigned memoryMegabytes;
    /// The cause and the code of a death that is relayed.
    std::optional<std::pair<Death::Cause, int>> relayed;
  };

private:
  Error start();
  int serve(Channel &parent);
  bool awaitData(TimeLimits limits);
  Death examine(bool outOfTime);

  Handler handler;
  unsigned memoryMegabytes;
  Shared<State> state;
  std::unique_ptr<Child> child;
  int errorLog = -1;
  unsigned served = 0, started = 0;
};

/// A function from text to text that is called in an executor, where it may
/// crash or hang.
class IsolatedFunction {
public:
  IsolatedFunction(std::function<Expected<std::string>(StringRef)> function,
                   unsigned memoryMegabytes = 1024);
  /// A death is an error, which says how it came about.
  Expected<std::string> operator()(StringRef argument, double seconds = 30);

private:
  Executor executor;
};

} // namespace foldfuzz
