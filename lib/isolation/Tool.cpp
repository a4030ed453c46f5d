#include "lib/isolation/Tool.h"

#include "lib/isolation/Process.h"
#include "lib/support/Printable.h"
#include "lib/support/Stopwatch.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldfuzz {

using End = ToolRun::End;

constexpr int notStarted = 127;
/// The status of timeout(1).
constexpr int timedOut = 124;
/// Beyond what the size of its input explains.
constexpr size_t mostOutput = size_t{32} << 20;
constexpr size_t mostErrors = size_t{16} << 20;
/// A program that mostly waits takes little processor time. It gets this many
/// times its limit on the clock, and half a minute at least.
constexpr double patience = 30;
/// The user hears of a program that has slept this long.
constexpr double secondsToNotice = 5;

namespace {

class Descriptor {
public:
  Descriptor() = default;
  Descriptor(const Descriptor &) = delete;
  Descriptor &operator=(const Descriptor &) = delete;
  ~Descriptor() { close(); }

  void close() { ::close(std::exchange(number, -1)); }
  bool become(int standard) const { return dup2(number, standard) >= 0; }

  int number = -1;
};

struct Pipe {
  Pipe() {
    if (int ends[2]; pipe2(ends, O_CLOEXEC) == 0)
      std::tie(reading.number, writing.number) = std::pair(ends[0], ends[1]);
  }
  bool isOpen() const { return reading.number >= 0; }

  Descriptor reading, writing;
};

/// A program's standard streams. Unlike files, pipes bound what it can write,
/// and work under any limit on the size of files.
struct Streams {
  Pipe in, out, errors;
  StringRef unsent;
  size_t outputLimit;

  /// Moves what is ready within a tick. Returns whether there was anything.
  bool pump(int milliseconds, ToolRun &run) {
    if (unsent.empty())
      in.writing.close();
    pollfd wanted[] = {{.fd = in.writing.number, .events = POLLOUT},
                       {.fd = out.reading.number, .events = POLLIN},
                       {.fd = errors.reading.number, .events = POLLIN}};
    bool isOpen = out.isOpen() || errors.isOpen();
    if (poll(wanted, std::size(wanted), isOpen ? milliseconds : 1) <= 0)
      return false;
    // We keep the other end open too, so this raises no SIGPIPE.
    if (wanted[0].revents)
      unsent = unsent.drop_front(std::max<ssize_t>(
          0, write(in.writing.number, unsent.data(), unsent.size())));
    if (wanted[1].revents)
      run.flooded = !take(out, run.output, outputLimit);
    if (wanted[2].revents)
      take(errors, run.errors, mostErrors);
    return true;
  }

  /// Returns false if what it read was dropped.
  static bool take(Pipe &pipe, std::string &text, size_t limit) {
    char buffer[1 << 16];
    ssize_t length = read(pipe.reading.number, buffer, sizeof(buffer));
    if (length == 0)
      pipe.reading.close();
    bool fits = length <= 0 || text.size() + length <= limit;
    if (length > 0 && fits)
      text.append(buffer, length);
    return fits;
  }
};

/// What a process and those under it use. The program may be a wrapper script.
struct Usage {
  double seconds = 0;
  uint64_t bytes = 0;
  bool isAnyAwake = false;

  void add(pid_t process) {
    std::string name = std::to_string(process), folder = "/proc/" + name;
    uint64_t size = 0, resident = 0;
    std::ifstream(folder + "/statm") >> size >> resident;
    // A guard shares its memory with us, so the sum would say too much.
    bytes = std::max(bytes, resident * getpagesize());
    seconds += processorSeconds(process);
    isAnyAwake = isAnyAwake || isAwake(process);
    std::ifstream children(folder + "/task/" + name + "/children");
    for (pid_t child = 0; children >> child;)
      add(child);
  }
};

} // namespace

static void becomeTool(const ToolLimits &limits, pid_t parent) {
  setpgid(0, 0);
  signal(SIGINT, SIG_DFL);
  signal(SIGTERM, SIG_DFL);
  signal(SIGXFSZ, SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(notStarted);
  auto limit = [](auto resource, rlim_t value) {
    rlimit both{};
    getrlimit(resource, &both);
    both.rlim_cur = std::min(both.rlim_max, value);
    setrlimit(resource, &both);
  };
  // An executor's own limit is not meant for the programs that it starts.
  limit(RLIMIT_AS, RLIM_INFINITY);
  if (limits.limitAllocation)
    limit(RLIMIT_DATA, limits.bytes);
  // This ends what a wrapper started, should we be killed first.
  limit(RLIMIT_CPU, 60 + patience * limits.seconds);
  limit(RLIMIT_CORE, 0);
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*overwrite=*/1);
}

static bool isScript(const std::string &program) {
  std::string start(2, ' ');
  std::ifstream(program).read(start.data(), 2);
  return start == "#!";
}

/// Returns in a child, and stays behind to end the whole process group should
/// we be killed: the kernel would end only the script, not what it started.
static void leaveGuard() {
  signal(SIGTERM, [](int) { kill(0, SIGKILL); });
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  pid_t script = fork();
  if (script == 0)
    return;
  // The other end of the pipe learns of the script's exit by its closing.
  closefrom(0);
  int status = 0;
  if (script < 0 ||
      llvm::sys::RetryAfterSignal(-1, waitpid, script, &status, 0) < 0)
    _exit(notStarted);
  _exit(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

static bool hasExited(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid == child;
}

/// Serves the streams until the child exits, or passes a limit. Then it returns
/// how the run has ended.
static std::optional<End> watch(pid_t child, StringRef program,
                                Streams &streams, const ToolLimits &limits,
                                ToolRun &run) {
  constexpr int tickMilliseconds = 20;
  const double longestSleep =
      std::max(limits.seconds, std::clamp(10 * limits.seconds, 10.0, 20.0));
  Stopwatch sinceLook, sinceBeat, asleep;
  double secondsAtBeat = 0, secondsAtLook = 0, nextNotice = secondsToNotice;
  size_t searched = 0;
  for (bool hasEnded = false;;) {
    // What it wrote just before its exit is still to be read.
    if (!streams.pump(hasEnded ? 0 : tickMilliseconds, run)) {
      if (hasEnded || (hasExited(child) && !streams.out.isOpen() &&
                       !streams.errors.isOpen()))
        return std::nullopt;
      hasEnded = hasExited(child);
    }
    if (run.flooded) {
      run.cause =
          llvm::formatv("prints more than {0} MiB", streams.outputLimit >> 20);
      return End::Unknown;
    }
    if (sinceLook.seconds() * 1000 < tickMilliseconds)
      continue;
    sinceLook.lap();
    Usage usage;
    usage.add(child);
    bool beats =
        !limits.heartbeat.empty() &&
        StringRef(run.errors).substr(searched).contains(limits.heartbeat);
    if (beats) {
      searched = run.errors.size();
      secondsAtBeat = usage.seconds;
      sinceBeat.lap();
    }
    if (usage.seconds - std::exchange(secondsAtLook, usage.seconds) > 0.002 ||
        usage.isAnyAwake || beats) {
      asleep.lap();
      nextNotice = secondsToNotice;
    }
    if (usage.bytes > limits.bytes)
      return End::OutOfMemory;
    if (asleep.seconds() > longestSleep) {
      run.fellAsleep = true;
      run.cause = llvm::formatv("does not finish, and has slept for {0:f0} s",
                                longestSleep);
      return End::Unknown;
    }
    if (asleep.seconds() > nextNotice) {
      dprintf(usersErrorStream(),
              "foldfuzz: waiting for %s, which has slept for %.0f s\n",
              printable(program).c_str(), nextNotice);
      nextNotice += secondsToNotice;
    }
    if (usage.seconds - secondsAtBeat > limits.seconds ||
        sinceBeat.seconds() > std::max(30.0, patience * limits.seconds))
      return End::OutOfTime;
  }
}

static void settle(int status, ToolRun &run) {
  // A shell or Python passes on the death of its child as a status.
  int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  StringRef errors = run.errors;
  auto hasLine = [&](StringRef start) {
    return errors.starts_with(start) || errors.contains(("\n" + start).str());
  };
  for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
    if (code == 128 + number || code == 256 - number)
      run.signal = number;
  // Other wrappers hide it, but for what LLVM prints as it dies.
  bool showsDeath =
      hasLine("Stack dump") ||
      (code != 0 && (hasLine("LLVM ERROR: ") || hasLine("SUMMARY: ")));
  if (code == timedOut)
    run.end = End::OutOfTime;
  else if (code == 0 && !showsDeath)
    run.end = End::Succeeded;
  else if (run.signal || showsDeath)
    run.end = errors.contains("out of memory") || errors.contains("bad_alloc")
                  ? End::OutOfMemory
                  : End::Crashed;
  else if (code < notStarted || code == 255)
    std::tie(run.end, run.status) = std::pair(End::Failed, code);
  else if (code == notStarted)
    run.cause = "cannot be started";
  else if (int number = code - 128; number > 0 && number < NSIG)
    run.cause = llvm::formatv("is killed by signal {0} ({1})", number,
                              StringRef(strsignal(number)).lower());
  else
    run.cause = "exits with status " + std::to_string(code);
}

ToolRun runTool(const std::string &program, ArrayRef<std::string> arguments,
                StringRef input, const ToolLimits &limits) {
  std::vector<char *> argv{const_cast<char *>(program.c_str())};
  for (const std::string &argument : arguments)
    argv.push_back(const_cast<char *>(argument.c_str()));
  argv.push_back(nullptr);
  Streams streams{.unsent = input,
                  .outputLimit = mostOutput + 8 * input.size()};
  bool isReady = streams.in.isOpen() && streams.out.isOpen() &&
                 streams.errors.isOpen() &&
                 fcntl(streams.in.writing.number, F_SETFL, O_NONBLOCK) == 0;
  pid_t parent = getpid(), child = isReady ? fork() : -1;
  if (child < 0)
    return {.cause = "cannot be started: " + llvm::sys::StrError()};
  if (child == 0) {
    becomeTool(limits, parent);
    if (isScript(program))
      leaveGuard();
    if (streams.in.reading.become(STDIN_FILENO) &&
        streams.out.writing.become(STDOUT_FILENO) &&
        streams.errors.writing.become(STDERR_FILENO))
      execv(argv[0], argv.data());
    dprintf(STDERR_FILENO, "%s\n", strerror(errno));
    _exit(notStarted);
  }
  streams.out.writing.close();
  streams.errors.writing.close();

  ToolRun run;
  std::optional<End> passed = watch(child, program, streams, limits, run);
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  int status = 0;
  rusage usage{};
  if (llvm::sys::RetryAfterSignal(-1, wait4, child, &status, 0, &usage) < 0)
    return {.cause = "cannot be waited for: " + llvm::sys::StrError()};
  for (timeval time : {usage.ru_utime, usage.ru_stime})
    run.processorSeconds += time.tv_sec + time.tv_usec / 1e6;
  if (run.flooded)
    std::string().swap(run.output);
  if (passed)
    run.end = *passed;
  else
    settle(status, run);
  return run;
}

std::string ToolRun::firstError() const {
  return StringRef(errors).split("error: ").second.split('\n').first.str();
}

} // namespace foldfuzz
