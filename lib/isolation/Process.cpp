#include "lib/isolation/Process.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <fstream>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldfuzz {

Expected<pid_t> spawn(Channel &channel, function_ref<int(Channel &)> body) {
  Channel childsEnd;
  if (Error error = Channel::connect(channel, childsEnd))
    return error;
  llvm::outs().flush();
  pid_t parent = getpid();
  pid_t child = fork();
  if (child < 0)
    return makeError("cannot start a process: " + llvm::sys::StrError());
  if (child > 0)
    return child;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(1);
  signal(SIGINT, SIG_IGN);
  signal(SIGTERM, SIG_IGN);
  channel.close();
  _exit(body(childsEnd));
}

int reap(pid_t child) {
  kill(child, SIGKILL);
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, child, &status, 0);
  return status;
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

unsigned availableCores() {
  return llvm::hardware_concurrency().compute_thread_count();
}

} // namespace foldfuzz
