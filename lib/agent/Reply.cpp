#include "lib/agent/Worker.h"

#include "llvm/Support/ErrorHandling.h"

#include <cstdlib>
#include <execinfo.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

namespace foldfuzz::agent {

constexpr int tickMilliseconds = 10;
/// A request that takes no processor time for this long is taken to hang.
constexpr int secondsAsleep = 10;

/// Signal handlers take no context.
static Reply *onlyReply = nullptr;

template <typename T>
static StringRef bytesOf(const T &value) {
  return {reinterpret_cast<const char *>(&value), sizeof(value)};
}

static long residentPeak() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

Reply::Reply(Channel &channel, Interner &interner, const Optimizer &optimizer)
    : channel(channel), interner(interner), optimizer(optimizer),
      startKilobytes(residentPeak()) {
  onlyReply = this;
  // The handler needs a stack of its own when the fault is an overflow.
  static char spare[1 << 16];
  stack_t stack{.ss_sp = spare, .ss_size = sizeof(spare)};
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_sigaction = onSignal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  sigfillset(&action.sa_mask);
  for (int number :
       {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGPROF, SIGALRM})
    sigaction(number, &action, nullptr);
  timeval interval{0, 1000L * tickMilliseconds};
  itimerval timer{interval, interval};
  setitimer(ITIMER_PROF, &timer, nullptr);
  timer = {{secondsAsleep, 0}, {secondsAsleep, 0}};
  setitimer(ITIMER_REAL, &timer, nullptr);

  on_exit([](int code, void *) { onlyReply->die(Death::Cause::Exit, code); },
          nullptr);
  std::set_new_handler([] { onlyReply->die(Death::Cause::OutOfMemory); });
  llvm::remove_bad_alloc_error_handler();
  llvm::install_bad_alloc_error_handler([](void *, const char *, bool) {
    onlyReply->die(Death::Cause::OutOfMemory);
  });
}

void Reply::onSignal(int number, siginfo_t *info, void *) {
  if (number == SIGPROF)
    return onlyReply->tick();
  if (number == SIGALRM) {
    if (!onlyReply->hasWorked.exchange(false) && onlyReply->isOpen)
      onlyReply->die(Death::Cause::OutOfTime);
    return;
  }
  onlyReply->die(Death::Cause::Signal, number,
                 number == SIGSEGV ? info->si_addr : nullptr);
}

/// A limit on the address space would not do for a build with sanitizers.
void Reply::tick() {
  hasWorked = true;
  if (!isOpen)
    return;
  if (uint64_t(residentPeak() - startKilobytes) > limits.megabytes << 10)
    die(Death::Cause::OutOfMemory);
  uint64_t limit = running == Running::Rule   ? limits.ruleMilliseconds
                   : running == Running::Pass ? limits.passMilliseconds
                                              : limits.otherMilliseconds;
  stretchMilliseconds += tickMilliseconds;
  if (stretchMilliseconds > limit + tickMilliseconds)
    die(Death::Cause::OutOfTime);
}

void Reply::die(Death::Cause cause, int code, const void *address) {
  Death death{cause, running == Running::Agent, optimizer.overreadAt(address),
              code};
  death.depth = backtrace(death.stack.data(), death.stack.size());
  if (isOpen)
    sendWith(bytesOf(death));
  _exit(1);
}

void Reply::start(Limits requested) {
  limits = requested;
  enter(Running::Agent);
  hasWorked = isOpen = true;
}

bool Reply::sendWith(StringRef death) {
  isOpen = false;
  StringRef definitions = interner.definitions.bytes;
  ReplyHeader header{definitions.size(), wholeBytes};
  return channel.sendParts({bytesOf(header), definitions,
                            StringRef(events.bytes.data(), wholeBytes), death});
}

bool Reply::send() {
  bool isSent = sendWith("");
  wholeBytes = 0;
  events.bytes.clear();
  interner.definitions.bytes.clear();
  return isSent;
}

} // namespace foldfuzz::agent
