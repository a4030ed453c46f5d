// Shrinks a program of any dialect while a predicate on its text holds.
#pragma once

#include "lib/reduce/Complexity.h"
#include "lib/reduce/Reduction.h"

#include "mlir/IR/OwningOpRef.h"
#include "llvm/ADT/DenseSet.h"

#include <atomic>
#include <chrono>
#include <functional>
#include <string>

namespace foldfuzz {

/// When to settle for the best result so far.
struct ReduceLimits {
  using Clock = std::chrono::steady_clock;
  Clock::time_point deadline = Clock::time_point::max();
  /// May be set from a signal handler.
  const std::atomic<bool> *stop = nullptr;

  bool reached() const { return (stop && *stop) || Clock::now() >= deadline; }
};

class Reducer {
public:
  /// It is asked only about text that parses, verifies and is simpler than the
  /// best so far, and never twice about the same. So each text that it accepts
  /// is an improvement, and it may keep that text at once.
  using Predicate = std::function<bool(StringRef text)>;

  /// The caller knows that the predicate holds of `text`. Fails if it is not a
  /// valid module.
  static Expected<Reducer> create(MLIRContext &context, StringRef text,
                                  Predicate predicate,
                                  const ReduceLimits &limits = {});

  /// A test of many candidates at once, for a predicate that is slow to start.
  /// It says of each whether the predicate may hold, and can stop at the first
  /// for which it may.
  using Sieve = std::function<std::vector<bool>(ArrayRef<std::string> texts)>;
  void siftWith(Sieve test) { sieve = std::move(test); }

  /// Makes `run` leave the expressions of affine maps as they are.
  void keepAffineMaps() { keepsMaps = true; }

  /// Tries to keep only one op of this name and those that feed it. Where the
  /// hint is right, this saves `run` most of its tests on large programs.
  void focusOn(StringRef opName);
  /// Reduces until no edit helps, or a limit is reached.
  void run();
  /// Tries a candidate from elsewhere. Returns whether it is now the best.
  bool offer(StringRef text);

  const std::string &best() const { return bestText; }
  const Complexity &complexity() const { return bestComplexity; }

private:
  enum class Pace : uint8_t { InChunks, OneByOne };

  Reducer(OwningOpRef<ModuleOp> module, StringRef text, Predicate predicate,
          const ReduceLimits &limits);

  bool apply(function_ref<Reduction> reduction, Pace pace);
  bool attempt(ModuleOp candidate);
  bool passesSieve(const std::string &text);

  OwningOpRef<ModuleOp> module;
  std::string bestText;
  Complexity bestComplexity;
  /// False while `bestText` is the caller's own, with comments and the like.
  bool isPrinted = false;
  bool keepsMaps = false;
  Predicate predicate;
  ReduceLimits limits;
  /// The hashes of the texts that have been tried.
  llvm::DenseSet<uint64_t> tried;
  Sieve sieve;
  /// The hashes of the texts that the sieve has let through.
  llvm::DenseSet<uint64_t> sifted;
};

} // namespace foldfuzz
