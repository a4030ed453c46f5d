#include "lib/report/Tools.h"

#include "lib/support/Version.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <csignal>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// The build gives LLVM's tools folder. Without it, only PATH is searched.
#ifndef FOLDFUZZ_LLVM_TOOLS
#define FOLDFUZZ_LLVM_TOOLS ""
#endif

namespace foldfuzz {
namespace {

/// A file without a name, which no kill can leave behind.
class MemoryFile {
public:
  MemoryFile() : descriptor(memfd_create("foldfuzz", MFD_CLOEXEC)) {}
  MemoryFile(const MemoryFile &) = delete;
  MemoryFile &operator=(const MemoryFile &) = delete;
  ~MemoryFile() { close(descriptor); }

  bool write(StringRef text) const {
    return pwrite(descriptor, text.data(), text.size(), 0) ==
           static_cast<ssize_t>(text.size());
  }
  std::string read() const {
    auto buffer = llvm::MemoryBuffer::getOpenFile(descriptor, "", -1);
    return buffer ? (*buffer)->getBuffer().str() : "";
  }
  bool become(int standard) const { return dup2(descriptor, standard) >= 0; }

private:
  int descriptor;
};

constexpr int notStarted = 127;

} // namespace

static void limitThisProcess() {
  auto limit = [](auto resource, rlim_t value) {
    rlimit both{value, value};
    setrlimit(resource, &both);
  };
  // Processor time, unlike wall time, does not call a busy machine a hang.
  limit(RLIMIT_CPU, toolSeconds);
  limit(RLIMIT_DATA, toolBytes);
  limit(RLIMIT_FSIZE, toolBytes / 16);
  limit(RLIMIT_CORE, 0);
  alarm(30 * toolSeconds);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  setenv("LLVM_DISABLE_SYMBOLIZATION", "1", /*overwrite=*/1);
}

static ToolRun::End endOf(int status, const rusage &usage, StringRef errors) {
  using End = ToolRun::End;
  if (WIFEXITED(status)) {
    if (WEXITSTATUS(status) == notStarted)
      return End::Unknown;
    return WEXITSTATUS(status) == 0 ? End::Succeeded : End::Failed;
  }
  auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  // The kernel enforces the limit by a coarser clock than it reports.
  if (seconds(usage.ru_utime) + seconds(usage.ru_stime) > 0.75 * toolSeconds &&
      WTERMSIG(status) == SIGKILL)
    return End::OutOfTime;
  if (errors.contains("out of memory") || errors.contains("bad_alloc"))
    return End::OutOfMemory;
  return llvm::is_contained({SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP},
                            WTERMSIG(status))
             ? End::Crashed
             : End::Unknown;
}

ToolRun runTool(const std::string &program, ArrayRef<std::string> arguments,
                StringRef input) {
  std::vector<char *> argv{const_cast<char *>(program.c_str())};
  for (const std::string &argument : arguments)
    argv.push_back(const_cast<char *>(argument.c_str()));
  argv.push_back(nullptr);
  MemoryFile in, out, errors;
  pid_t child = in.write(input) ? fork() : -1;
  if (child == 0) {
    limitThisProcess();
    if (in.become(STDIN_FILENO) && out.become(STDOUT_FILENO) &&
        errors.become(STDERR_FILENO))
      execv(argv[0], argv.data());
    _exit(notStarted);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 ||
      llvm::sys::RetryAfterSignal(-1, wait4, child, &status, 0, &usage) < 0)
    return {};
  ToolRun run{.output = out.read(), .errors = errors.read()};
  run.end = endOf(status, usage, run.errors);
  return run;
}

std::string ToolRun::firstError() const {
  return StringRef(errors).split("error: ").second.split('\n').first.str();
}

static std::string findProgram(const std::string &name) {
  std::string version = mlirVersion();
  std::string numbered = name + "-" + version.substr(0, version.find('.'));
  for (const llvm::ErrorOr<std::string> &path :
       {llvm::sys::findProgramByName(name, {FOLDFUZZ_LLVM_TOOLS}),
        llvm::sys::findProgramByName(numbered),
        llvm::sys::findProgramByName(name)})
    if (path && StringRef(runTool(*path, {"--version"}, "").output)
                    .contains("version " + version))
      return *path;
  return "";
}

Tools findTools() {
  Tools tools{findProgram("mlir-opt"), findProgram("mlir-runner")};
  SmallString<128> runner;
  if (tools.runner.empty() || llvm::sys::fs::real_path(tools.runner, runner))
    return tools;
  using llvm::sys::path::parent_path;
  std::string library =
      (parent_path(parent_path(runner)) + "/lib/libmlir_c_runner_utils.so")
          .str();
  if (llvm::sys::fs::exists(library))
    tools.runnerLibrary = library;
  return tools;
}

} // namespace foldfuzz
