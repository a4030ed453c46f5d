#include "lib/pipeline/ActionLog.h"

#include "lib/tracing/RuleSet.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

#include <array>
#include <atomic>
#include <cstdlib>
#include <fcntl.h>
#include <poll.h>
#include <thread>
#include <unistd.h>

namespace foldfuzz {

/// Only patterns that undo each other write more of a small program.
constexpr size_t longestLog = 4 << 20;

/// Splits "Name<void (int)> (%0 = op)`" into the pattern's name and its op.
static std::pair<StringRef, StringRef> splitAttempt(StringRef text) {
  int depth = 0;
  for (auto [index, c] : llvm::enumerate(text)) {
    depth += (c == '<') - (c == '>');
    if (depth == 0 && text.substr(index).starts_with(" ("))
      return {text.take_front(index), text.substr(index)};
  }
  return {text, ""};
}

std::optional<ActionLog> ActionLog::parse(StringRef text) {
  if (!text.contains("`pass-execution`"))
    return std::nullopt;
  constexpr StringLiteral begins = "Action `apply-pattern pattern: ";
  ActionLog log;
  SmallVector<size_t> running;
  StringRef visited;
  unsigned numUnnamed = 0;
  for (StringRef line : llvm::split(text, '\n')) {
    if (!line.starts_with("[thread "))
      continue;
    log.isComplete = line.contains("] completed `pass-execution`");
    if (line.contains(begins)) {
      auto [name, op] = splitAttempt(line.split(begins).second);
      if (std::exchange(visited, op) != op)
        numUnnamed = 0;
      running.push_back(log.patterns.size());
      log.patterns.push_back(name.empty()
                                 ? "pattern#" + std::to_string(numUnnamed++)
                                 : shortPatternName(name));
    } else if (line.contains("] completed `apply-pattern`") &&
               !running.empty()) {
      running.pop_back();
    }
  }
  if (!running.empty())
    log.unfinished = running.back();
  return log;
}

/// What is written, during `run`, to the terminal whose path that gets. LLVM
/// buffers any other kind of file, so a crash would lose the end.
static std::string captureTerminal(function_ref<void(StringRef)> run) {
  int master = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  if (master < 0)
    return "";
  llvm::scope_exit closeMaster([&] { close(master); });
  std::array<char, 64> path{};
  if (grantpt(master) || unlockpt(master) ||
      ptsname_r(master, path.data(), path.size()))
    return "";
  // Reading fails once nobody has this end open, and all has been read.
  int held = open(path.data(), O_WRONLY | O_NOCTTY | O_CLOEXEC);
  if (held < 0)
    return "";
  std::string text;
  std::atomic<bool> hasEnded = false;
  std::thread reader([&] {
    std::array<char, 4096> buffer{};
    for (;;) {
      // A stray child of the program may keep the terminal open.
      bool isLast = hasEnded;
      pollfd wanted{master, POLLIN, 0};
      if (poll(&wanted, 1, /*timeout=*/200) <= 0) {
        if (isLast)
          return;
        continue;
      }
      ssize_t size = read(master, buffer.data(), buffer.size());
      if (size <= 0 || (isLast && text.size() >= longestLog))
        return;
      if (text.size() < longestLog)
        text.append(buffer.data(), size);
    }
  });
  run(path.data());
  close(held);
  hasEnded = true;
  reader.join();
  return text.size() < longestLog ? text : "";
}

OptProgram stoppingAfter(OptProgram program, size_t attempts) {
  program.arguments.push_back("--mlir-debug-counter=apply-pattern-count=" +
                              std::to_string(attempts));
  return program;
}

std::optional<ActionLog> ActionLog::record(const OptProgram &program,
                                           const std::string &input,
                                           const Compilation &task) {
  // The two cannot be used in one run.
  OptProgram counting = stoppingAfter(program, 0);
  counting.arguments.emplace_back("--mlir-print-debug-counter");
  if (!StringRef(counting.run(input, {.seconds = task.seconds}).front().errors)
           .contains("DebugCounter counters"))
    return std::nullopt;
  return parse(captureTerminal([&](StringRef path) {
    OptProgram logging = program;
    logging.arguments.push_back(("--log-actions-to=" + path).str());
    logging.run(input, task);
  }));
}

} // namespace foldfuzz
