#include "lib/isolation/Executor.h"

#include "lib/isolation/Heap.h"

#include <csignal>
#include <cstring>
#include <execinfo.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldfuzz {

/// Asks a child for its stack before it is killed for taking too long.
constexpr int stackSignal = SIGUSR1;
/// The handler and the kernel's return from it come first in a stack.
constexpr int ownFrames = 2;

/// Signal handlers take no context. Only an executor's child sets this.
static Executor::State *dyingState = nullptr;

static void recordStack(int number, siginfo_t *info, void *) {
  dyingState->address = number == SIGSEGV ? info->si_addr : nullptr;
  dyingState->depth =
      backtrace(dyingState->stack.data(), dyingState->stack.size());
  raise(number);
}

static void catchDeaths(Executor::State &state) {
  dyingState = &state;
  // The handler needs a stack of its own when the fault is an overflow.
  static char spare[1 << 16];
  stack_t stack{.ss_sp = spare, .ss_size = sizeof(spare)};
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_sigaction = recordStack;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  for (int number :
       {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, stackSignal})
    sigaction(number, &action, nullptr);

  static constexpr auto outOfMemory = [] {
    dyingState->outOfMemory = true;
    abort();
  };
  std::set_new_handler(outOfMemory);
  llvm::remove_bad_alloc_error_handler();
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { outOfMemory(); });
}

static long peakKilobytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

std::string Death::describe() const {
  switch (cause) {
  case Cause::OutOfMemory:
    return "out of memory";
  case Cause::OutOfTime:
    return "out of time";
  case Cause::Exit:
    return "exit with status " + std::to_string(code);
  case Cause::Signal:
    break;
  }
  return code == SIGFPE ? "arithmetic exception (SIGFPE)"
                        : StringRef(strsignal(code)).lower();
}

Executor::Executor(Handler handler, unsigned memoryMegabytes)
    : handler(std::move(handler)), memoryMegabytes(memoryMegabytes) {
  // The first call loads the unwinder, which a signal handler could not do.
  backtrace(state->stack.data(), 1);
}

std::pair<TimeLimits, unsigned> Executor::currentLimits() {
  if (!dyingState)
    return {};
  return {dyingState->limits, dyingState->memoryMegabytes};
}

void Executor::relay(const Death &death) {
  if (!dyingState)
    llvm::reportFatalUsageError(Twine(death.describeFully()));
  llvm::errs() << '\n' << death.lastWords;
  if (death.phase == Phase::Oracle &&
      dyingState->progress.phase != Phase::Input)
    dyingState->progress.enter(Phase::Oracle);
  dyingState->relayed = {death.cause, death.code};
  dyingState->address = death.address;
  ArrayRef<void *> frames =
      ArrayRef(death.stack).take_front(dyingState->stack.size() - ownFrames);
  llvm::copy(frames, dyingState->stack.begin() + ownFrames);
  dyingState->depth = int(frames.size()) + ownFrames;
  _exit(1);
}

int Executor::serve(Channel &parent) {
  usersErrorStream();
  dup2(errorLog, STDERR_FILENO);
  dup2(errorLog, STDOUT_FILENO);
  catchDeaths(*state);
  shiftHeap(started);
  limitResources(memoryMegabytes);
  // Giving memory back to the kernel after each request, only to fault it in
  // again for the next, costs more than many a request.
  mallopt(M_TRIM_THRESHOLD, 256 << 20);
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  // A context never frees its attributes, so growth is normal.
  long wornAt = peakKilobytes() + std::min(memoryMegabytes / 3, 64U) * 1024L;
  while (std::optional<Channel::Message> request = parent.receive()) {
    std::string reply =
        handler(request->text, state->progress,
                [&](StringRef text) { parent.send(text, /*last=*/false); });
    state->worn = peakKilobytes() > wornAt;
    parent.send(reply);
  }
  return 0;
}

Error Executor::start() {
  ++started;
  errorLog = memfd_create("foldfuzz-stderr", MFD_CLOEXEC);
  state->depth = 0;
  state->address = nullptr;
  state->outOfMemory = state->worn = false;
  state->memoryMegabytes = memoryMegabytes;
  state->relayed.reset();
  child = TRY(Child::start([&](Channel &parent) { return serve(parent); }));
  return Error::success();
}

void Executor::stop() {
  child.reset();
  if (errorLog >= 0)
    close(errorLog);
  errorLog = -1;
  served = 0;
}

/// False if the child stays in one stretch of a phase for too long.
bool Executor::awaitData(TimeLimits limits) {
  constexpr int tick = 20;
  std::optional<uint64_t> beat;
  double since = 0;
  while (!child->channel.isReadable(tick)) {
    double now = processorSeconds(child->process);
    const Progress &progress = state->progress;
    if (beat != progress.beat) {
      beat = progress.beat;
      since = now;
    } else if (now - since > limits.of(progress.phase)) {
      return false;
    }
  }
  return true;
}

Death Executor::examine(bool outOfTime) {
  if (outOfTime) {
    kill(child->process, stackSignal);
    child->channel.isReadable(500);
  }
  int status = child->reap();
  const Progress &progress = state->progress;
  Death death{.phase = progress.phase,
              .site = progress.site,
              .rule = progress.rule.str().str(),
              .op = progress.op.str().str(),
              .pattern = progress.pattern.str().str(),
              .bystander = progress.bystander.str().str(),
              .lastWords = lastLineOf(errorLog),
              .address = state->address,
              .wasFresh = served == 0};
  death.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  death.cause = outOfTime             ? Death::Cause::OutOfTime
                : state->outOfMemory  ? Death::Cause::OutOfMemory
                : WIFSIGNALED(status) ? Death::Cause::Signal
                                      : Death::Cause::Exit;
  death.isRelayed = state->relayed.has_value();
  if (state->relayed)
    std::tie(death.cause, death.code) = *state->relayed;
  for (int i = ownFrames; i < std::min<int>(state->depth, state->stack.size());
       ++i)
    death.stack.push_back(state->stack[i]);
  stop();
  return death;
}

Expected<std::optional<Death>> Executor::call(StringRef request,
                                              TimeLimits limits, Send receive) {
  if (state->worn)
    stop();
  if (!child)
    TRY(start());
  state->limits = limits;
  state->progress.enter(Phase::Input);
  if (!child->channel.send(request))
    return examine(/*outOfTime=*/false);
  for (bool last = false; !last;) {
    if (std::optional<Channel::Message> message = child->channel.take()) {
      receive(message->text);
      last = message->last;
    } else if (!awaitData(limits)) {
      return examine(/*outOfTime=*/true);
    } else if (!child->channel.fill()) {
      return examine(/*outOfTime=*/false);
    }
  }
  ++served;
  return std::nullopt;
}

// The last character of a reply tells a result from an error.
IsolatedFunction::IsolatedFunction(
    std::function<Expected<std::string>(StringRef)> function,
    unsigned memoryMegabytes)
    : executor(
          [function](StringRef argument, Progress &, Executor::Send) {
            Expected<std::string> result = function(argument);
            return result ? *result + '+'
                          : llvm::toString(result.takeError()) + '-';
          },
          memoryMegabytes) {}

Expected<std::string> IsolatedFunction::operator()(StringRef argument,
                                                   double seconds) {
  std::string reply;
  if (std::optional<Death> death = TRY(executor.call(
          argument, {.other = seconds}, [&](StringRef text) { reply = text; })))
    return makeError(death->describeFully());
  bool succeeded = reply.back() == '+';
  reply.pop_back();
  return succeeded ? Expected<std::string>(reply) : makeError(reply);
}

} // namespace foldfuzz
