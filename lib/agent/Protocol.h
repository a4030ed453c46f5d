// What foldfuzz and the agent inside another program say to each other.
//
// foldfuzz starts the program with the agent's pass, and a socket. The agent
// sends its Greeting there, and then forks a worker for each socket that it is
// passed. A worker answers each request with one reply, which is the log of all
// that happened. Requests stand alone: each brings its program along.
#pragma once

#include "lib/tracing/FencedConstants.h"

#include "llvm/Support/LEB128.h"

#include <array>
#include <string>

namespace foldfuzz::agent {

/// It rises with every change to what is sent, in any file of this folder.
constexpr unsigned protocolVersion = 2;
/// The pass takes the options `protocol`, `socket` and `common`. These names
/// never change, so that any two versions can tell that they differ.
constexpr StringLiteral passName = "foldfuzz-agent";

enum class Request : uint8_t {
  Locate,
  Parse,
  Print,
  Verify,
  Canonicalize,
  RunPasses
};

enum class Event : uint8_t {
  /// What has changed in the IR, as by Mirror.
  Change,
  /// What was to be printed, or located.
  Text,
  /// The request has ended well, or with an error.
  Done,
  Failed,
  /// The events of the greedy driver.
  Scan,
  Attempt,
  MatchFailure,
  /// Those of passes.
  Fold,
  Pattern,
  Stretch,
  Silence,
  /// It closes a scan, an enabled attempt, a fold, a pattern or a stretch.
  Result,
};

/// A reply has this, then the Interner's definitions, then the events, and then
/// a Death if the worker died.
struct ReplyHeader {
  uint64_t definitionBytes;
  uint64_t eventBytes;
};

/// A signal handler fills it in.
struct Death {
  enum class Cause : uint8_t { Signal, Exit, OutOfMemory, OutOfTime };
  Cause cause;
  /// The agent's own code was running, and not MLIR's.
  bool isInAgent;
  Overread overread;
  int32_t code;
  int32_t depth;
  std::array<void *, 64> stack;
};

/// JSON would cost more than the rewriting that a message tells of.
class Writer {
public:
  template <typename... Values>
  Writer &add(const Values &...values) {
    (write(values), ...);
    return *this;
  }

  std::string bytes;

private:
  template <typename T>
  void write(const T &value) {
    if constexpr (std::is_convertible_v<T, StringRef>) {
      write(StringRef(value).size());
      bytes += StringRef(value);
    } else {
      uint8_t buffer[10];
      bytes.append(buffer,
                   buffer + llvm::encodeULEB128(uint64_t(value), buffer));
    }
  }
};

/// A worker with a corrupted heap may send anything, so what is missing reads
/// as zero.
class Reader {
public:
  explicit Reader(StringRef bytes = "") : rest(bytes) {}

  template <typename T = uint64_t>
  T number() {
    unsigned size = 0;
    uint64_t value =
        llvm::decodeULEB128(rest.bytes_begin(), &size, rest.bytes_end());
    rest = rest.substr(std::max(size, 1U));
    return T(value);
  }
  /// How many items follow, each of at least a byte.
  size_t count() {
    size_t wanted = number();
    return std::min(wanted, rest.size());
  }
  StringRef text() {
    size_t size = count();
    return std::exchange(rest, rest.drop_front(size)).take_front(size);
  }
  bool empty() const { return rest.empty(); }

private:
  StringRef rest;
};

} // namespace foldfuzz::agent
