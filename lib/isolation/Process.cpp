#include "lib/isolation/Process.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <cstring>
#include <fstream>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldfuzz {

Expected<std::unique_ptr<Child>>
Child::start(function_ref<int(Channel &)> body) {
  auto child = std::make_unique<Child>();
  Channel childsEnd;
  TRY(Channel::connect(child->channel, childsEnd));
  llvm::outs().flush();
  pid_t parent = getpid();
  child->process = fork();
  if (child->process < 0)
    return makeError("cannot start a process: " + llvm::sys::StrError());
  if (child->process > 0)
    return child;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(1);
  signal(SIGINT, SIG_IGN);
  signal(SIGTERM, SIG_IGN);
  child->channel.close();
  _exit(body(childsEnd));
}

bool Child::drain(function_ref<void(StringRef)> receive) {
  while (channel.isReadable(0)) {
    if (!channel.fill())
      return false;
    while (std::optional<Channel::Message> message = channel.take())
      receive(message->text);
  }
  return true;
}

int Child::reap() {
  int status = 0;
  if (process > 0 && kill(process, SIGKILL) == 0)
    llvm::sys::RetryAfterSignal(-1, waitpid, process, &status, 0);
  process = 0;
  return status;
}

std::optional<std::string> Child::failure() {
  int status = reap();
  if (WIFSIGNALED(status))
    return strsignal(WTERMSIG(status));
  if (WEXITSTATUS(status) != 0)
    return "exit status " + std::to_string(WEXITSTATUS(status));
  return std::nullopt;
}

std::atomic<bool> &catchInterrupts(bool onlyOnce) {
  // A signal handler takes no context.
  static std::atomic<bool> interrupted = false;
  struct sigaction action = {};
  action.sa_handler = [](int) { interrupted = true; };
  action.sa_flags = SA_RESTART | (onlyOnce ? SA_RESETHAND : 0);
  for (int number : {SIGINT, SIGTERM})
    sigaction(number, &action, nullptr);
  return interrupted;
}

void limitResources(unsigned megabytes) {
  rlim_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  rlimit memory{};
  getrlimit(RLIMIT_AS, &memory);
  memory.rlim_cur = std::min(memory.rlim_cur,
                             pages * getpagesize() + (rlim_t(megabytes) << 20));
  setrlimit(RLIMIT_AS, &memory);
  rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
}

double processorSeconds(pid_t process) {
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(process, &clock) == 0)
    clock_gettime(clock, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

std::string lastLineOf(int log) {
  char buffer[400];
  off_t size = lseek(log, 0, SEEK_END);
  ssize_t length = pread(log, buffer, sizeof(buffer),
                         std::max<off_t>(0, size - off_t(sizeof(buffer))));
  StringRef text = StringRef(buffer, std::max<ssize_t>(length, 0)).rtrim();
  return text.substr(text.rfind('\n') + 1).str();
}

unsigned availableCores() {
  return llvm::hardware_concurrency().compute_thread_count();
}

} // namespace foldfuzz
