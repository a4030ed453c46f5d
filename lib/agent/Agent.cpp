#include "lib/agent/Agent.h"

#include "lib/agent/Descriptors.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <csignal>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

namespace foldfuzz::agent {

/// A build for debugging takes long to load every dialect.
constexpr int secondsToGreet = 25;

[[noreturn]] static void execute(std::vector<std::string> command, int socket,
                                 int errors) {
  // Ctrl-C is for foldfuzz, which still has findings to write up.
  setpgid(0, 0);
  fcntl(socket, F_SETFD, 0);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
  dup2(errors, STDERR_FILENO);
  // Or else each worker would look up the same symbols again.
  setenv("LD_BIND_NOW", "1", /*overwrite=*/1);
  // Or else a sanitizer would end a worker before that has sent its log.
  for (const char *name : {"ASAN_OPTIONS", "MSAN_OPTIONS", "UBSAN_OPTIONS"}) {
    const char *given = getenv(name);
    setenv(name,
           (Twine(given ? given : "") + ":abort_on_error=1:symbolize=0")
               .str()
               .c_str(),
           /*overwrite=*/1);
  }
  std::vector<char *> words;
  for (std::string &word : command)
    words.push_back(word.data());
  words.push_back(nullptr);
  execv(words[0], words.data());
  _exit(127);
}

Expected<std::shared_ptr<Agent>> Agent::start(const std::string &path,
                                              ArrayRef<std::string> arguments,
                                              ArrayRef<StringRef> common) {
  auto agent = std::make_shared<Agent>();
  Channel theirs;
  TRY(Channel::connect(agent->control, theirs));
  std::vector<std::string> command{path};
  llvm::append_range(command, arguments);
  command.emplace_back("--mlir-disable-threading");
  command.push_back(llvm::formatv(
      "--pass-pipeline=builtin.module({0}{{protocol={1} socket={2} "
      "common={3}})",
      passName, protocolVersion, theirs.descriptor(), llvm::join(common, ",")));
  int errors = memfd_create("foldfuzz-agent", MFD_CLOEXEC);
  llvm::scope_exit closer([&] { close(errors); });
  pid_t process = fork();
  if (process < 0)
    return makeError("cannot start a process: " + llvm::sys::StrError());
  if (process == 0)
    execute(std::move(command), theirs.descriptor(), errors);
  theirs.close();

  bool isInTime = agent->control.isReadable(1000 * secondsToGreet);
  if (auto greeting = isInTime ? agent->control.receive() : std::nullopt) {
    agent->greeting = Greeting::decode(greeting->text);
    return agent;
  }
  kill(-process, SIGKILL);
  int status = 0;
  waitpid(process, &status, 0);
  if (!isInTime)
    return makeError("its agent does not answer");
  auto log = llvm::MemoryBuffer::getOpenFileSlice(
      errors, "", std::min<off_t>(lseek(errors, 0, SEEK_END), 1 << 12), 0);
  StringRef said = log ? (*log)->getBuffer().trim() : "";
  if (said.contains("does not refer to a registered pass") &&
      !said.contains("Failed to load"))
    return nullptr;
  if (WIFSIGNALED(status) && WTERMSIG(status) != SIGKILL)
    return llvm::make_error<BrokenAgent>("its agent crashes as it starts");
  said = said.split('\n').first;
  said.consume_front("error: ");
  if (said.contains("agent speaks protocol"))
    return llvm::make_error<BrokenAgent>(said);
  return makeError("its agent does not start" +
                   Twine(said.empty() ? "" : ": ") + said);
}

Error Agent::connect(Channel &channel, int errors) const {
  Channel theirs;
  TRY(Channel::connect(channel, theirs));
  if (!DescriptorMessage().send(control.descriptor(),
                                {theirs.descriptor(), errors}))
    return makeError("the program under test has ended");
  return Error::success();
}

} // namespace foldfuzz::agent
