#include "lib/isolation/Tool.h"

#include "lib/isolation/Process.h"
#include "lib/support/Stopwatch.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/MemoryBuffer.h"

#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldfuzz {

using End = ToolRun::End;

constexpr int notStarted = 127;
/// The status of timeout(1).
constexpr int timedOut = 124;
constexpr size_t mostOutput = size_t{256} << 20;
constexpr size_t mostErrors = size_t{16} << 20;
/// A program that waits for ever takes no processor time. It gets this many
/// times its limit on the clock, and ten seconds at least.
constexpr double patience = 30;

namespace {

class Descriptor {
public:
  explicit Descriptor(int number) : number(number) {}
  Descriptor(const Descriptor &) = delete;
  Descriptor &operator=(const Descriptor &) = delete;
  ~Descriptor() { close(); }

  void close() { ::close(std::exchange(number, -1)); }
  bool become(int standard) const { return dup2(number, standard) >= 0; }

  int number;
};

/// What a process and those under it use. The program may be a wrapper script.
struct Usage {
  double seconds = 0;
  uint64_t bytes = 0;

  void add(pid_t process) {
    std::string name = std::to_string(process), folder = "/proc/" + name;
    uint64_t size = 0, resident = 0;
    std::ifstream(folder + "/statm") >> size >> resident;
    // A guard shares its memory with us, so the sum would say too much.
    bytes = std::max(bytes, resident * getpagesize());
    seconds += processorSeconds(process);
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
  limit(RLIMIT_FSIZE, mostOutput);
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

/// Reads `pipe` into `errors` until the child exits, or passes the limit that
/// is then returned.
static std::optional<End> watch(pid_t child, int pipe, const ToolLimits &limits,
                                std::string &errors) {
  constexpr int tickMilliseconds = 20;
  Stopwatch sinceLook, sinceBeat;
  double secondsAtBeat = 0;
  size_t searched = 0;
  for (bool isOpen = true;;) {
    pollfd wanted{.fd = isOpen ? pipe : -1, .events = POLLIN};
    if (poll(&wanted, 1, isOpen ? tickMilliseconds : 1) > 0) {
      char buffer[1 << 14];
      ssize_t length = read(pipe, buffer, sizeof(buffer));
      isOpen = length != 0;
      if (length > 0 && errors.size() < mostErrors)
        errors.append(buffer, length);
    } else if (hasExited(child)) {
      return std::nullopt;
    }
    if (sinceLook.seconds() * 1000 < tickMilliseconds)
      continue;
    sinceLook.lap();
    Usage usage;
    usage.add(child);
    if (!limits.heartbeat.empty() &&
        StringRef(errors).substr(searched).contains(limits.heartbeat)) {
      searched = errors.size();
      secondsAtBeat = usage.seconds;
      sinceBeat.lap();
    }
    if (usage.bytes > limits.bytes)
      return End::OutOfMemory;
    if (usage.seconds - secondsAtBeat > limits.seconds ||
        sinceBeat.seconds() > std::max(10.0, patience * limits.seconds))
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
    run.end = End::Failed;
}

ToolRun runTool(const std::string &program, ArrayRef<std::string> arguments,
                StringRef input, const ToolLimits &limits) {
  std::vector<char *> argv{const_cast<char *>(program.c_str())};
  for (const std::string &argument : arguments)
    argv.push_back(const_cast<char *>(argument.c_str()));
  argv.push_back(nullptr);
  // Files without names, which no kill can leave behind.
  Descriptor in(memfd_create("foldfuzz", MFD_CLOEXEC));
  Descriptor out(memfd_create("foldfuzz", MFD_CLOEXEC));
  int ends[2] = {-1, -1};
  bool isReady = pipe2(ends, O_CLOEXEC) == 0 &&
                 pwrite(in.number, input.data(), input.size(), 0) ==
                     static_cast<ssize_t>(input.size());
  Descriptor reading(ends[0]), writing(ends[1]);
  pid_t parent = getpid(), child = isReady ? fork() : -1;
  if (child < 0)
    return {};
  if (child == 0) {
    becomeTool(limits, parent);
    if (isScript(program))
      leaveGuard();
    if (in.become(STDIN_FILENO) && out.become(STDOUT_FILENO) &&
        writing.become(STDERR_FILENO))
      execv(argv[0], argv.data());
    _exit(notStarted);
  }
  writing.close();

  ToolRun run;
  std::optional<End> passed = watch(child, reading.number, limits, run.errors);
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
  int status = 0;
  rusage usage{};
  if (llvm::sys::RetryAfterSignal(-1, wait4, child, &status, 0, &usage) < 0)
    return {};
  for (timeval time : {usage.ru_utime, usage.ru_stime})
    run.processorSeconds += time.tv_sec + time.tv_usec / 1e6;
  if (auto buffer = llvm::MemoryBuffer::getOpenFile(out.number, "", -1))
    run.output = (*buffer)->getBuffer();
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
